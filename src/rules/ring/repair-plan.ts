import { z } from 'zod';
import { onePiece } from '../common/items/item';
import { nameOf } from '../common/model/lookup';
import { handfulLabel, orderRepair, targetSchema, type RepairModel } from '../common/repairs/model';
import { repairPlanSchema, targetsOf } from '../common/repairs/plan';
import { ABOUT_DAMAGE, ABOUT_PLAN, damageOf, quoteRepairs, startRepairs } from '../common/repairs/planner';
import { getRepairable, levelOf, pointsFor, wornThings } from '../common/repairs/worn';
import { command, query } from '../core/operation';
import { dice } from '../core/prompts';
import { HOUR } from '../core/time';
import { content, message } from '../core/words';
import { hoursDie, partOf } from './parts';
import { logRepair, partsFor, repairSteps, usualPointPrice } from './repair';

const model: RepairModel = {
  worn: (ctx) => wornThings(ctx, levelOf),

  taskOf(ctx, { id, points: wanted, paid = false, price }) {
    const what = getRepairable(ctx, id);
    const { points, bar } = pointsFor(ctx, what, levelOf(what), { effect: 'condition', wanted });
    const [good, parts] = [partOf(what), partsFor(what, points)];
    return {
      targetId: id,
      code: null,
      what: nameOf(what),
      points,
      seconds: 0,
      dice: dice(parts, hoursDie(good)),
      unitSeconds: paid ? HOUR / 2 : HOUR,
      good,
      parts,
      paid,
      price: price ?? points * usualPointPrice(ctx, good),
      bar,
    };
  },

  start(ctx, placed) {
    const roll = ctx.dialogue.roll({
      key: 'hours',
      reason: message('ring.prompt.planHours'),
      dice: placed.flatMap(({ task }) => task.dice),
      handfuls: () =>
        placed.map((each) => ({ label: handfulLabel(ctx, each), count: each.task.dice.length })),
    });
    let next = 0;
    return placed.map((each) => {
      const { targetId, parts, paid, good, points, unitSeconds } = each.task;
      const hours = ctx.report(roll, next, (next += parts));
      const job = orderRepair(
        ctx,
        each,
        {
          name: content(paid ? 'ring.job.paidRepair' : 'ring.job.repair'),
          targetId: onePiece(ctx, targetId).id,
          effect: 'condition',
        },
        repairSteps(hours, { points, unitSeconds, part: paid ? null : good }),
      );
      logRepair(ctx, job, hours, unitSeconds);
      return job;
    });
  },
};

const input = repairPlanSchema
  .omit({ yardSeconds: true })
  .extend({ targets: targetsOf(targetSchema.omit({ code: true, seconds: true, parts: true })) });

export const repairPlanOperations = {
  'ring.worn': query({ about: ABOUT_DAMAGE, input: z.strictObject({}), run: (ctx) => damageOf(ctx, model) }),

  'ring.planRepairs': query({
    about: `${ABOUT_PLAN} \`points\` are by default all that were lost.`,
    input,
    run: (ctx, plan) => quoteRepairs(ctx, model, plan),
  }),

  'ring.startRepairs': command({
    about:
      'Starts the jobs of `ring.planRepairs`. Prompt: `hours`, a die for each part of each job in turn. Result: `ids`, `jobs`, `skipped`.',
    input,
    run: (ctx, plan) => startRepairs(ctx, model, plan),
  }),
};
