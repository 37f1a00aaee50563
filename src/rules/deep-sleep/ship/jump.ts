import { z } from 'zod';
import { createCountdown } from '../../common/countdowns/countdowns';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { LONGEST_SPAN } from '../../core/time';
import { content, message, nameSchema } from '../../core/words';
import { approach } from '../crew/approach';
import { setShipStats } from '../stats';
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

export const jumpOperations = {
  'deep-sleep.jump': command({
    about:
      'A hyperjump: a Hypernavigation roll, whose margin is its `accuracy`, then a countdown of `seconds` to the arrival. The ship leaves any fight. Prompts: `jump`, `jump:reroll`. Result: `passed`, `accuracy`, `countdownId`, `target`, `total`, `outcome`.',
    input: approach.extend({
      placeId: idSchema,
      seconds: z.int().min(1).max(LONGEST_SPAN),
      destination: nameSchema.optional(),
    }),
    run(ctx, { placeId, seconds, destination, ...given }) {
      const ship = getShip(ctx, placeId);
      const obstacle = obstacleTo(ship, 'hypernavigation');
      if (obstacle) ctx.forbid('unable', obstacle);
      const planned = planShipRoll(ctx, ship, 'hypernavigation', [], given);
      overrule(ctx, planned.objections);
      const outOfTurn = ctx.pin('outOfTurn', () => isOutOfTurn(ctx, placeId));
      ctx.title = message('sleep.attempt.jump', { ship });
      const { passed, margin, figures } = rollUnder(ctx, 'jump', { ...planned, attempt: ctx.title });
      // A natural 3 or 18 can fall on the wrong side of the target.
      const accuracy = passed ? Math.max(0, margin) : Math.min(-1, margin);
      const what = createCountdown(ctx, { name: destination ?? content('sleep.jump.arrival'), seconds });
      setShipStats(ctx, placeId, { jumpAccuracy: accuracy });
      leaveFight(ctx, placeId);
      const params = { ship, what, accuracy, due: { moment: what.due } };
      if (passed) ctx.log('event.ship.sleep.jump.true', params);
      else ctx.warn('event.ship.sleep.jump.astray', params);
      if (outOfTurn) ctx.warn('event.ship.sleep.jump.outOfTurn', { ship });
      return { passed, accuracy, countdownId: what.id, ...figures };
    },
  }),
};
