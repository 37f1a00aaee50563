// One fight played to its end.
import type { Context } from '../../core/context';
import type { Game } from '../../core/game';
import { sum } from '../../core/prompts';
import { Rehearsal, type Die } from '../../core/rehearsal';
import type { Source } from '../../core/store';
import { countsAir } from '../air/need';
import { airLeft, breathesThroughSuit } from '../air/tank';
import { getEncounter } from '../encounters/encounter';
import { combatantsOf } from '../model/combatants';
import type { Encounter, Fighter } from '../model/records';
import type { Party } from '../model/tactic';

export const TRIALS = 2000;
/** A fight that outlasts this many rounds is cut off. */
export const MOST_ROUNDS = 100;
/** More steps than this for each party in one round are a bug in a tactic, and should not hang the thread. */
const MOST_STEPS_EACH = 10;

export const ENDINGS = ['crew', 'enemy', 'nobody', 'cutOff'] as const;

export interface Trial {
  /** The side left standing, if there is one. */
  ending: (typeof ENDINGS)[number];
  rounds: number;
  /** What became of each of the tactic's parties, in their order. */
  states: Party['state'][];
  /** Seconds of air, or hit points of hull, that the crew's side lost. `null` where it had none at stake. */
  lost: number | null;
}

export function stands(parties: Party[], side: Fighter['side']): boolean {
  return parties.some((each) => each.side === side && each.state === 'fighting');
}

/** The suits that the crew's side is breathing from. */
function suitsAtStake(ctx: Context, encounter: Encounter): number[] {
  if (!countsAir(ctx)) return [];
  return combatantsOf(ctx, encounter).flatMap(({ who, fighter }) =>
    fighter.side === 'crew' && breathesThroughSuit(ctx, who) ? (who.suitId ?? []) : [],
  );
}

/** Plays the running encounter of `source`, which is only read. */
export function playTrial(game: Game, source: Source, die: Die): Trial {
  const [opening] = source.where('encounter', 'state', 'running');
  if (!opening) throw new Error('no encounter is running');
  const tactic = game.tactic(opening);
  const ctx = new Rehearsal(game, source, die, tactic.answers);
  const suits = suitsAtStake(ctx, opening);
  const atStake = (): number =>
    tactic.hull?.(ctx, opening) ?? sum(suits.map((id) => airLeft(ctx.store.get('item', id), ctx.now)));
  const before = atStake();
  const roundsBefore = Math.max(0, opening.round - 1);

  let encounter = opening;
  let parties = tactic.parties(ctx, encounter);
  let stepsLeft = MOST_ROUNDS * MOST_STEPS_EACH * parties.length;
  let rounds = 0;
  while (
    stands(parties, 'crew') &&
    stands(parties, 'enemy') &&
    encounter.round - roundsBefore <= MOST_ROUNDS
  ) {
    if (stepsLeft-- === 0) throw new Error('the tactic does not get through its rounds');
    // A turn that wins the fight may hand on to a new round, which is then not fought.
    rounds = Math.max(1, encounter.round - roundsBefore);
    tactic.step(ctx, encounter);
    ctx.settle();
    encounter = getEncounter(ctx, opening.id);
    parties = tactic.parties(ctx, encounter);
  }
  const [crew, enemy] = [stands(parties, 'crew'), stands(parties, 'enemy')];
  return {
    ending: crew ? (enemy ? 'cutOff' : 'crew') : enemy ? 'enemy' : 'nobody',
    rounds,
    states: parties.map(({ state }) => state),
    lost: tactic.hull || suits.length > 0 ? Math.max(0, before - atStake()) : null,
  };
}
