import { createCountdown } from '../../common/countdowns';
import { z } from 'zod';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { LONGEST_SPAN } from '../../core/time';
import { content, message, nameSchema } from '../../core/words';
import { circumstances } from '../crew/check';
import { setShipStats } from '../stats';
import { rollTrial } from '../trial';
import { obstacleTo, shipTrial } from './roll';
import { getShip } from './state';
import { leaveFight } from './vessels';

export const jumpOperations = {
  'deep-sleep.jump': command({
    about:
      'A hyperjump: a Hypernavigation roll, whose margin is its `accuracy`, then a countdown of `seconds` to the arrival. The ship leaves any fight. Prompts: `jump`, `jump:reroll`. Result: `passed`, `accuracy`, `countdownId`.',
    input: circumstances.extend({
      placeId: idSchema,
      seconds: z.int().min(1).max(LONGEST_SPAN),
      destination: nameSchema.optional(),
    }),
    run(ctx, { placeId, seconds, destination, ...given }) {
      const ship = getShip(ctx, placeId);
      const obstacle = obstacleTo(ship, 'hypernavigation');
      if (obstacle) ctx.forbid('unable', obstacle);
      ctx.title = message('sleep.attempt.jump', { ship });
      const { passed, margin } = rollTrial(ctx, 'jump', {
        ...shipTrial(ctx, ship, 'hypernavigation', [], given),
        attempt: ctx.title,
      });
      // A natural 3 or 18 can fall on the wrong side of the target.
      const accuracy = passed ? Math.max(0, margin) : Math.min(-1, margin);
      const what = createCountdown(ctx, { name: destination ?? content('sleep.jump.arrival'), seconds });
      setShipStats(ctx, placeId, { jumpAccuracy: accuracy });
      leaveFight(ctx, placeId);
      const params = { ship, what, accuracy, due: { moment: what.due } };
      if (passed) ctx.log('event.ship.sleep.jump.true', params);
      else ctx.warn('event.ship.sleep.jump.astray', params);
      return { passed, accuracy, countdownId: what.id };
    },
  }),
};
