import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import type { WordKey } from '../../core/vocabulary';
import { message, type Message, type Named } from '../../core/words';
import { PARTS_A_UNIT } from '../model/chart-records';
import { duesOf, type Due } from '../model/dues';
import { centreOf } from '../model/hexes';
import { nameOf } from '../model/lookup';
import type { Point } from '../model/outline';
import { playAhead } from '../model/play-ahead';
import type { Place } from '../model/records';
import { larderOf, savingOf, tankOf, unitsIn, type Supply } from '../model/supplies';
import { fareOf, setOff } from './flight';
import { plotItinerary, type VoyageOrder } from './itinerary';
import { bringAboard, stragglersOf } from './parting';

export interface VoyageQuote {
  hexes: number;
  /** What the gauge will lose, or would if it held enough. */
  fuel: number;
  seconds: number;
  arrives: number;
  /** The first meal on the way that cannot be served in full. */
  foodShortAt: number | null;
  /** When the ship will stop for want of fuel. `arrives` takes no account of that wait. */
  fuelShortAt: number | null;
  /** On arrival; `null` with no fuel gauge, or no larder. */
  fuelLeft: number | null;
  foodLeft: number | null;
  legs: { to: Named | null; hexes: number; seconds: number; byLane: boolean }[];
  path: Point[];
  savings: { supply: Supply; who: Named; percent: number }[];
  /** The jobs that finish on the way, and the payments and countdowns that fall due. */
  jobs: Due[];
  dues: Due[];
  warnings: Message[];
}

/** Flies the voyage on a fork, with everyone who would be asked about brought aboard. */
export function quoteVoyage(ctx: Context, order: VoyageOrder): VoyageQuote {
  const itinerary = plotItinerary(ctx, order);
  const { ship, hops, convoy } = itinerary;
  const seconds = sum(hops.map((hop) => hop.seconds));
  const arrives = ctx.now + seconds;
  const stragglers = Object.values(stragglersOf(ctx, convoy)).flat();

  const fork = ctx.fork();
  const present = (): Place => fork.store.get('place', ship.id);
  bringAboard(fork, ship, stragglers);
  const { id, owed } = setOff(fork, itinerary);
  fork.settle();
  const later = owed + sum(hops.slice(1).map(({ fuel }) => fareOf(fork, ship, fuel)));
  const [tank, paid] = [tankOf(ctx, ship), tankOf(fork, ship)];
  const fuel =
    tank && paid
      ? tank.value - paid.value + Math.max(0, Math.ceil((later - present().fuelSpare) / PARTS_A_UNIT))
      : 0;
  const savings = (['fuel', 'food'] as const).flatMap((supply) => {
    const saving = (supply === 'fuel' ? tank : larderOf(ctx, ship)) && savingOf(fork, ship, supply);
    return saving ? { supply, who: nameOf(saving.who), percent: saving.percent } : [];
  });
  const coming = duesOf(fork, ctx.now, arrives).filter(
    ({ routine, subject }) => !routine && subject.id !== ship.id,
  );

  playAhead(fork, {
    countdownsUntil: arrives,
    observe: () => (fork.timers.next()?.due ?? Infinity) > arrives,
  });
  const firstAt = (...codes: WordKey[]): number | null =>
    fork.events.find(({ message: { code }, subjects }) => codes.includes(code) && subjects.includes(ship.id))
      ?.at ?? null;
  const foodShortAt = firstAt('event.crew.larder.empty', 'event.crew.larder.hungry');
  const fuelShortAt = fork.store.find('voyage', id)
    ? firstAt('event.ship.voyage.dry', 'event.ship.voyage.dryIn')
    : null;
  const larder = larderOf(fork, present());

  return {
    hexes: sum(hops.map(({ hexes }) => hexes)),
    fuel,
    seconds,
    arrives,
    foodShortAt,
    fuelShortAt,
    fuelLeft: tankOf(fork, ship)?.value ?? null,
    foodLeft: larder ? unitsIn(larder) : null,
    legs: hops.map(({ toId, hexes, seconds: time, byLane }) => {
      const system = ctx.store.find('system', toId);
      return { to: system ? nameOf(system) : null, hexes, seconds: time, byLane };
    }),
    path: hops.flatMap(({ origin, toId }, index) => {
      const system = ctx.store.find('system', toId);
      return system ? [...(index === 0 ? [origin] : []), centreOf(system)] : [];
    }),
    savings,
    jobs: coming.filter(({ subject }) => subject.kind === 'job'),
    dues: coming.filter(({ subject }) => subject.kind !== 'job'),
    warnings: [
      ...(fuelShortAt === null ? [] : [message('voyage.fuelShort', { at: { moment: fuelShortAt } })]),
      ...(foodShortAt === null ? [] : [message('voyage.foodShort', { at: { moment: foodShortAt } })]),
      ...(stragglers.length === 0 ? [] : [message('voyage.notAboard', { people: stragglers })]),
    ],
  };
}
