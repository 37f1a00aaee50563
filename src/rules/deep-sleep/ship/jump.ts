import { createCountdown } from '../../common/countdowns/countdowns';
import { clearForDeparture, depart } from '../../common/voyages/commands';
import { plotItinerary, rescaled, voyageSchema, type Itinerary } from '../../common/voyages/itinerary';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { LONGEST_SPAN } from '../../core/time';
import { content, message, nameSchema } from '../../core/words';
import { approach } from '../crew/approach';
import { houseRules, setShipStats } from '../stats';
import { rollUnder } from '../under-roll';
import { obstacleTo, overrule, planShipRoll } from './roll';
import { getShip, leaveFight, vesselOf } from './vessels';

function isOutOfTurn(ctx: Context, placeId: number): boolean {
  const vessel = vesselOf(ctx, placeId);
  return (
    vessel !== undefined &&
    (vessel.acted || ctx.store.get('encounter', vessel.encounterId).turnId !== placeId)
  );
}

/** A good jump shortens the trip, and a bad one lengthens it. */
function withAccuracy(ctx: Context, itinerary: Itinerary, accuracy: number): Itinerary {
  const { jumpPercent, jumpMostPercent: most } = houseRules(ctx);
  const percent = 100 - Math.max(-most, Math.min(most, accuracy * jumpPercent));
  const seconds = Math.round((sum(itinerary.hops.map((hop) => hop.seconds)) * percent) / 100);
  return { ...itinerary, hops: rescaled(itinerary.hops, 'seconds', Math.min(LONGEST_SPAN, seconds)) };
}

export const jumpOperations = {
  'deep-sleep.jump': command({
    about:
      'A hyperjump: a Hypernavigation roll, whose margin is its `accuracy`, then a countdown of `seconds` to the arrival. With `toId` it is a voyage instead, as `voyage.start` makes it, whose time the accuracy changes; then the result has `arrives` and no countdown. The ship leaves any fight. Prompts: `jump`, `jump:reroll`. Result: `passed`, `accuracy`, `countdownId`, `target`, `total`, `outcome`.',
    input: approach.extend({
      placeId: idSchema,
      ...voyageSchema.omit({ placeId: true }).partial().shape,
      destination: nameSchema.optional(),
    }),
    run(ctx, { placeId, seconds, destination, toId, fuel, withIds, ...given }) {
      const ship = getShip(ctx, placeId);
      const trip =
        toId === undefined
          ? (seconds ?? reject('error.input.missing', { field: { field: 'seconds' } }))
          : plotItinerary(ctx, { placeId, toId, seconds, fuel, withIds });
      const obstacle = obstacleTo(ship, 'hypernavigation');
      if (obstacle) ctx.forbid('unable', obstacle);
      const planned = planShipRoll(ctx, ship, 'hypernavigation', [], given);
      overrule(ctx, planned.objections);
      if (typeof trip !== 'number') clearForDeparture(ctx, trip);
      const outOfTurn = ctx.pin('outOfTurn', () => isOutOfTurn(ctx, placeId));
      ctx.title = message('sleep.attempt.jump', { ship });
      const { passed, margin, figures } = rollUnder(ctx, 'jump', { ...planned, attempt: ctx.title });
      // A natural 3 or 18 can fall on the wrong side of the target.
      const accuracy = passed ? Math.max(0, margin) : Math.min(-1, margin);
      const flight = typeof trip === 'number' ? undefined : withAccuracy(ctx, trip, accuracy);
      const length = flight ? sum(flight.hops.map((hop) => hop.seconds)) : Number(trip);
      const what =
        flight?.to ??
        createCountdown(ctx, { name: destination ?? content('sleep.jump.arrival'), seconds: length });
      setShipStats(ctx, placeId, { jumpAccuracy: accuracy });
      leaveFight(ctx, placeId);
      const params = { ship, what, accuracy, due: { moment: ctx.now + length } };
      if (passed) ctx.log('event.ship.sleep.jump.true', params);
      else ctx.warn('event.ship.sleep.jump.astray', params);
      if (outOfTurn) ctx.warn('event.ship.sleep.jump.outOfTurn', { ship });
      return {
        passed,
        accuracy,
        ...(flight ? { arrives: depart(ctx, flight).arrives } : { countdownId: what.id }),
        ...figures,
      };
    },
  }),
};
