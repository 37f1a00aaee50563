import { z } from 'zod';
import { advance } from '../../core/clock';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { noteVisit } from '../chart/systems';
import type { Voyage } from '../model/chart-records';
import { hexesBetween } from '../model/hexes';
import { getPlace } from '../model/lookup';
import { checkNear } from '../model/nearness';
import type { Place } from '../model/records';
import { arrivalTime, flownBy, legsOf, systemsOf } from '../model/voyage';
import { endVoyage, flyOn, holdVoyage, liftHalt, refundLeg, setOff } from './flight';
import {
  convoyOf,
  ownVoyage,
  plotItinerary,
  standpointOf,
  voyageSchema,
  type Itinerary,
  type VoyageOrder,
} from './itinerary';
import { askAboutStragglers, castOff, leaveExplored, setAdrift, stragglersOf } from './parting';
import { quoteVoyage } from './quote';

/** The questions that come before any dice of a game's own. */
export function clearForDeparture(ctx: Context, { ship, convoy }: Itinerary): void {
  if (ship.destroyed) ctx.forbid('destroyed', message('forbid.voyageDestroyed', { place: ship }));
  for (const { id } of convoy) checkNear(ctx, ship.id, id);
  askAboutStragglers(ctx, ship, convoy);
}

export function depart(ctx: Context, itinerary: Itinerary): { id: number; arrives: number } {
  const { ship: place, to, hops } = itinerary;
  const arrives = ctx.now + sum(hops.map(({ seconds }) => seconds));
  const said = message(ownVoyage(ctx, place) ? 'event.ship.voyage.diverted' : 'event.ship.voyage.began', {
    place,
    to,
    arrives: { moment: arrives },
  });
  ctx.emit('info', said);
  ctx.title ??= said;
  if (hops.some(({ toId }) => toId !== null && toId !== place.systemId))
    leaveExplored(ctx, place, itinerary.convoy);
  return { id: setOff(ctx, itinerary).id, arrives };
}

function start(ctx: Context, order: VoyageOrder): { id: number; arrives: number } {
  const itinerary = plotItinerary(ctx, order);
  clearForDeparture(ctx, itinerary);
  return depart(ctx, itinerary);
}

function getVoyage(ctx: Context, placeId: number): [Place, Voyage] {
  const place = getPlace(ctx, placeId);
  const voyage = ctx.store.find('voyage', place.voyageId) ?? reject('error.voyage.none', { place });
  return [ctx.store.get('place', voyage.placeId), voyage];
}

const NEARBY_HEXES = 2;

/** Throws a ship into a system close by, at once and for no fuel. Off the chart, nothing happens. */
export function flingNearby(ctx: Context, placeId: number): void {
  const place = ctx.store.get('place', placeId);
  const from = standpointOf(ctx, place);
  const others = from ? systemsOf(ctx).filter(({ id }) => id !== from.systemId) : [];
  if (!from || others.length === 0) return;
  const reach = Math.max(NEARBY_HEXES, Math.min(...others.map((system) => hexesBetween(from, system))));
  const system = ctx.dialogue.pick(
    'landing',
    others.filter((each) => hexesBetween(from, each) <= reach),
  );

  const voyage = ownVoyage(ctx, place);
  if (voyage) endVoyage(ctx, voyage, system.id);
  else {
    if (place.systemId !== null) setAdrift(ctx, place, stragglersOf(ctx, [place]).outside);
    castOff(ctx, [place]);
    ctx.store.update('place', placeId, { systemId: system.id, voyageId: null });
  }
  noteVisit(ctx, place, system.id);
  ctx.warn('event.ship.voyage.flung', { place, system });
}

const oneShip = z.strictObject({ placeId: idSchema });

export const voyageOperations = {
  'voyage.quote': query({
    about:
      'What `voyage.start` would come to, dice apart. Result: `hexes`, `fuel`, `seconds`, `arrives`, `foodShortAt` and `fuelShortAt` (or `null`), `fuelLeft`, `foodLeft`, the `legs`, the `jobs` that finish and the `dues` that fall on the way, and `warnings`.',
    input: voyageSchema,
    run: quoteVoyage,
  }),

  'voyage.start': command({
    about:
      "Sends a ship by the quickest route to the system or place `toId`, or diverts one that is under way. It pays for the first leg and moves no clock. `seconds` and `fuel` replace the route's, and within one system `seconds` is needed. The places `withIds` travel with it. Prompts: `behind`. Result: `id`, `arrives`.",
    input: voyageSchema,
    run: start,
  }),

  'voyage.go': command({
    about:
      '`voyage.start` and the advance to the arrival, as one undo step. Result: `id`, `arrives`, and as for `clock.advance`.',
    input: voyageSchema,
    run(ctx, order) {
      const started = start(ctx, order);
      const { title } = ctx;
      ctx.settle();
      const advanced = advance(ctx, started.arrives - ctx.now);
      ctx.title = title;
      return { ...started, ...advanced };
    },
  }),

  'voyage.halt': command({
    about:
      'Stops a ship where it is, until it resumes or is diverted. If it has not yet left its system, the voyage is called off and its fuel returned.',
    input: oneShip,
    run(ctx, { placeId }) {
      const [place, voyage] = getVoyage(ctx, placeId);
      const [leg] = legsOf(ctx, voyage);
      if (leg && flownBy(voyage, ctx.now) === 0 && (leg.fromId !== null || leg.toId === null)) {
        ctx.log('event.ship.voyage.calledOff', { place });
        refundLeg(ctx, voyage);
        endVoyage(ctx, voyage, leg.fromId);
      } else if (!voyage.hold) {
        holdVoyage(ctx, voyage, 'halted');
        ctx.log('event.ship.voyage.halted', { place });
      }
    },
  }),

  'voyage.resume': command({
    about:
      'Lets a ship fly on that was halted or ran dry. It pays what its leg still owes; if the tank falls short, it finishes that leg all the same. Prompts: `behind`. Result: `arrives`.',
    input: oneShip,
    run(ctx, { placeId }) {
      const [place, voyage] = getVoyage(ctx, placeId);
      const arrives = arrivalTime(ctx, voyage);
      if (!voyage.hold) return { arrives };
      const convoy = convoyOf(ctx, place);
      askAboutStragglers(ctx, place, convoy);
      ctx.title = message('event.ship.voyage.resumed', { place, arrives: { moment: arrives } });
      ctx.emit('info', ctx.title);
      castOff(ctx, convoy);
      if (voyage.hold === 'dry') flyOn(ctx, voyage);
      else liftHalt(ctx, voyage);
      return { arrives };
    },
  }),
};
