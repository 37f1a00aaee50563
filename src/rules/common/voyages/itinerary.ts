import { z } from 'zod';
import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { LONGEST_SPAN } from '../../core/time';
import { fuelSchema, lengthSchema, PARTS_A_UNIT, type StarSystem, type Voyage } from '../model/chart-records';
import { centreOf, hexAt } from '../model/hexes';
import { getPlace, inPlay } from '../model/lookup';
import { rounded } from '../model/outline';
import type { Place } from '../model/records';
import { flownBy, legsOf, positionOf, systemsOf, travellersOf } from '../model/voyage';
import { quickestHops, reachNeeded, type Hop, type Standpoint } from './quickest';

export const voyageSchema = z.strictObject({
  placeId: idSchema,
  /** A system or a place. */
  toId: idSchema,
  seconds: lengthSchema.optional(),
  fuel: fuelSchema.optional(),
  /** The places that it carries or tows. */
  withIds: z.array(idSchema).max(100).optional(),
});

export type VoyageOrder = z.output<typeof voyageSchema>;

export interface Itinerary {
  ship: Place;
  to: StarSystem | Place;
  hops: Hop[];
  /** The ship, and all that travels with it. */
  convoy: Place[];
}

/** The voyage that a place makes under its own power. */
export function ownVoyage(ctx: Context, { id, voyageId }: Place): Voyage | undefined {
  const voyage = ctx.store.find('voyage', voyageId);
  return voyage?.placeId === id ? voyage : undefined;
}

export function standpointOf(ctx: Context, ship: Place): Standpoint | undefined {
  const voyage = ctx.store.find('voyage', ship.voyageId);
  const [leg] = voyage ? legsOf(ctx, voyage) : [];
  const flown = voyage ? flownBy(voyage, ctx.now) : 0;
  const within = leg && (flown === 0 || leg.fromId === leg.toId) ? leg.fromId : null;
  const system = ctx.store.find('system', ship.systemId ?? within);
  if (system)
    return {
      column: system.column,
      row: system.row,
      systemId: system.id,
      origin: rounded(centreOf(system)),
      exits: [],
    };

  const origin = voyage && positionOf(ctx, voyage);
  if (!origin || !leg) return undefined;
  const exit = (toId: number | null, seconds: number): Hop => ({
    ...leg,
    toId,
    seconds,
    fuel: Math.round((leg.fuel * seconds) / leg.seconds),
  });
  const exits =
    voyage.placeId === ship.id ? [exit(leg.toId, leg.seconds - flown), exit(leg.fromId, flown)] : [];
  return { ...hexAt(origin), systemId: null, origin, exits };
}

/** The same legs, with a new total shared among them as the old one was. */
export function rescaled(hops: Hop[], field: 'seconds' | 'fuel', total: number | undefined): Hop[] {
  if (total === undefined) return hops;
  const whole = sum(hops.map((hop) => hop[field]));
  let [before, shared] = [0, 0];
  return hops.map((hop) => {
    before += hop[field];
    const share = Math.round(whole === 0 ? total : total * (before / whole)) - shared;
    shared += share;
    return { ...hop, [field]: field === 'seconds' ? Math.max(1, share) : share };
  });
}

function hopsOf(ctx: Context, ship: Place, to: StarSystem | Place, isTimed: boolean): Hop[] {
  const start = standpointOf(ctx, ship);
  const goal = 'row' in to ? to : ctx.store.find('system', to.systemId);
  if (!('row' in to) && to.systemId === null && to.voyageId !== null)
    reject('error.voyage.movingGoal', { to });
  if (goal && !start) reject('error.chart.notOnIt', { place: ship });

  if (!goal || !start || goal.id === start.systemId) {
    if (start?.systemId === null) reject('error.chart.notOnIt', { place: to });
    if (!isTimed)
      reject('row' in to ? 'error.voyage.alreadyThere' : 'error.voyage.needsTime', { place: ship, to });
    const { systemId = null, origin = [0, 0] } = start ?? {};
    return [{ fromId: systemId, toId: systemId, origin, hexes: 0, seconds: 1, fuel: 0, byLane: false }];
  }
  const space = { systems: systemsOf(ctx), lanes: ctx.store.all('lane') };
  return (
    quickestHops(space, ship, start, goal.id) ??
    reject('error.voyage.outOfReach', {
      place: ship,
      to: goal,
      reach: ship.longestLeg,
      needed: reachNeeded(space, ship, start, goal),
    })
  );
}

export function convoyOf(ctx: Context, ship: Place, withIds?: number[]): Place[] {
  const voyage = ownVoyage(ctx, ship);
  const ids = withIds ?? (voyage ? travellersOf(ctx, voyage).map(({ id }) => id) : []);
  return [...new Set([ship.id, ...ids])].map((id) => getPlace(ctx, id));
}

/** The GM's own `seconds` and `fuel` replace those of the route. */
export function plotItinerary(
  ctx: Context,
  { placeId, toId, seconds, fuel, withIds }: VoyageOrder,
): Itinerary {
  const ship = getPlace(ctx, placeId);
  const to = inPlay(ctx.store.getAny(['system', 'place'], toId));
  const convoy = convoyOf(ctx, ship, withIds);
  if (convoy.some(({ id }) => id === toId)) reject('error.voyage.toItself', { to });
  const timed = rescaled(hopsOf(ctx, ship, to, seconds !== undefined), 'seconds', seconds);
  if (sum(timed.map((hop) => hop.seconds)) > LONGEST_SPAN)
    reject('error.time.tooLong', { limit: { span: LONGEST_SPAN } });
  return {
    ship,
    to,
    convoy,
    hops: rescaled(timed, 'fuel', fuel === undefined ? undefined : fuel * PARTS_A_UNIT),
  };
}
