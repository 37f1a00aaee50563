// What many trials of one fight add up to.
import { sum } from '../../core/prompts';
import { HOUR } from '../../core/time';
import type { Party } from '../model/tactic';
import type { Staged } from './stage';
import { ENDINGS, type Trial } from './trial';

const MOST_BARS = 20;
const BAR_WIDTHS = [1, 2, 5];

/** How many trials gave each value, in bars of one width. */
export interface Spread {
  mean: number;
  bars: { from: number; to: number; count: number }[];
}

/** In how many trials a person or ship ended each way. */
export type Fate = Pick<Party, 'who' | 'side'> & Record<Exclude<Party['state'], 'fighting'>, number>;

export interface Summary {
  trials: number;
  endings: { ending: Trial['ending']; count: number }[];
  rounds: Spread;
  /** On the crew's side. The `fallen` are down or dead. */
  deaths: Spread;
  fallen: Spread;
  /** Those who fall most often first. */
  fates: Fate[];
  /** Hours of air or hit points of hull, if any was at stake. */
  lost: Spread | null;
}

function barWidth(span: number): number {
  for (let scale = 1; ; scale *= 10) {
    const width = BAR_WIDTHS.find((each) => span < each * scale * MOST_BARS);
    if (width) return width * scale;
  }
}

/** A value counts in the bar of its whole part. The bars reach from `least` to at least `most`. */
function spreadOf(values: number[], least: number, most = least): Spread {
  const span = Math.floor(values.reduce((a, b) => Math.max(a, b), most)) - least;
  const width = barWidth(span);
  const byBar = Map.groupBy(values, (value) => Math.floor((value - least) / width));
  return {
    mean: sum(values) / values.length,
    bars: Array.from({ length: Math.floor(span / width) + 1 }, (_, bar) => ({
      from: least + bar * width,
      to: least + (bar + 1) * width - 1,
      count: byBar.get(bar)?.length ?? 0,
    })),
  };
}

/** Whoever was out of the fight before it was played is not counted. */
export function summarise({ parties, stake }: Staged, trials: Trial[]): Summary {
  const counted = parties.flatMap((party, index) => (party.state === 'fighting' ? { ...party, index } : []));
  const crew = counted.filter(({ side }) => side === 'crew');
  const crewEnding = (...ways: Party['state'][]): Spread =>
    spreadOf(
      trials.map(
        ({ states }) => crew.filter(({ index }) => ways.some((way) => way === states[index])).length,
      ),
      0,
      crew.length,
    );
  const fates = counted.map(({ who, side, index }): Fate => {
    const times = (state: Party['state']): number =>
      trials.filter(({ states }) => states[index] === state).length;
    return { who, side, down: times('down'), dead: times('dead'), fled: times('fled') };
  });
  const losses = trials.flatMap(({ lost }) => (lost === null ? [] : stake === 'air' ? lost / HOUR : lost));
  return {
    trials: trials.length,
    endings: ENDINGS.map((ending) => ({
      ending,
      count: trials.filter((each) => each.ending === ending).length,
    })),
    rounds: spreadOf(
      trials.map(({ rounds }) => rounds),
      1,
    ),
    deaths: crewEnding('dead'),
    fallen: crewEnding('down', 'dead'),
    fates: fates.toSorted((a, b) => b.down + b.dead - a.down - a.dead),
    lost: losses.length > 0 ? spreadOf(losses, 0) : null,
  };
}
