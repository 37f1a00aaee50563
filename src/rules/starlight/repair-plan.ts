// The rules say nothing of repairs, so the hours and the parts are the GM's. These are only offered.
import { z } from 'zod';
import { onePiece } from '../common/items/item';
import { logOrder } from '../common/jobs/order';
import { nameOf } from '../common/model/lookup';
import type { Place } from '../common/model/records';
import { logPayment, orderRepair, targetSchema, type RepairModel, type Worn } from '../common/repairs/model';
import { repairPlanSchema, targetsOf } from '../common/repairs/plan';
import { ABOUT_DAMAGE, ABOUT_PLAN, damageOf, quoteRepairs, startRepairs } from '../common/repairs/planner';
import { getRepairable, levelOf, pointsFor, wornThings } from '../common/repairs/worn';
import { command, query } from '../core/operation';
import { HOUR } from '../core/time';
import { content } from '../core/words';
import { SPARES } from './stats';

/** For a point of Condition, or for so many of a hull's hundred. */
const USUAL = { hullPoints: 10, seconds: 3 * HOUR, price: 80 };

function hullOf({ integrity }: Place): Worn['level'] {
  return integrity === null ? null : { value: integrity, max: 100 };
}

const model: RepairModel = {
  worn: (ctx) => wornThings(ctx, hullOf),

  taskOf(ctx, { id, points: wanted, seconds, parts, paid = false, price }) {
    const what = getRepairable(ctx, id);
    const isHull = 'atmosphere' in what;
    const { points, bar } = pointsFor(ctx, what, isHull ? hullOf(what) : levelOf(what), {
      effect: isHull ? 'integrity' : 'condition',
      wanted,
    });
    const size = isHull ? Math.ceil(points / USUAL.hullPoints) : points;
    return {
      targetId: id,
      code: null,
      what: nameOf(what),
      points,
      seconds: seconds ?? size * USUAL.seconds,
      dice: [],
      unitSeconds: 1,
      good: SPARES,
      parts: parts ?? size,
      paid,
      price: price ?? size * USUAL.price,
      bar,
    };
  },

  start: (ctx, placed) =>
    placed.map((each) => {
      const { targetId, seconds, points, paid, good, parts } = each.task;
      const effect = ctx.store.kindOf(targetId) === 'place' ? 'integrity' : 'condition';
      const job = orderRepair(
        ctx,
        each,
        { name: content('repairs.job'), targetId: onePiece(ctx, targetId).id, effect },
        [{ seconds, gain: points, ...(!paid && { good, takes: parts }) }],
      );
      logOrder(ctx, job, '', seconds);
      logPayment(ctx, job);
      return job;
    }),
};

const input = repairPlanSchema
  .omit({ yardSeconds: true })
  .extend({ targets: targetsOf(targetSchema.omit({ code: true })) });

export const repairPlanOperations = {
  'starlight.worn': query({
    about: ABOUT_DAMAGE,
    input: z.strictObject({}),
    run: (ctx) => damageOf(ctx, model),
  }),

  'starlight.planRepairs': query({
    about: `${ABOUT_PLAN} A target takes the GM's \`seconds\` and \`parts\`, and a vessel's \`points\` are hundredths of its hull.`,
    input,
    run: (ctx, plan) => quoteRepairs(ctx, model, plan),
  }),

  'starlight.startRepairs': command({
    about: 'Starts the jobs of `starlight.planRepairs`. Result: `ids`, `jobs`, `skipped`.',
    input,
    run: (ctx, plan) => startRepairs(ctx, model, plan),
  }),
};
