import { z } from 'zod';
import { onePiece } from '../common/items/item';
import { cancelJob, getLiveJob } from '../common/jobs/commands';
import {
  addSteps,
  deadlineField,
  logOrder,
  placeOrder,
  workerFields,
  type StepOrder,
} from '../common/jobs/order';
import { endJob } from '../common/jobs/progress';
import { quote, type JobPlan } from '../common/jobs/quote';
import { getWearable, type Wearable } from '../common/model/condition';
import { liveJobs, titleOf } from '../common/model/job';
import { inPlay } from '../common/model/lookup';
import { amountSchema, HIGHEST_CONDITION, type Job } from '../common/model/records';
import { logPayment } from '../common/repairs/model';
import { holding, moveGoods, reserve } from '../common/stock/stock';
import type { Context } from '../core/context';
import { writeSum } from '../core/formula';
import { sumOfDice } from '../core/odds';
import { command, query } from '../core/operation';
import { dice, sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { HOUR } from '../core/time';
import { content, message, type Message } from '../core/words';
import { hoursDie, nearbyHolders, partOf } from './parts';
import { HOLOS, houseRules, MACHINE_PARTS } from './stats';

const repairInput = z.strictObject({
  targetId: idSchema,
  points: z.int().min(1).max(HIGHEST_CONDITION).optional(),
  ...workerFields,
  paid: z.boolean().default(false),
  pricePerPoint: amountSchema.optional(),
  storeId: idSchema.optional(),
  replacesJobId: idSchema.optional(),
});
type RepairInput = z.output<typeof repairInput>;

interface RepairPlan extends JobPlan {
  points: number;
  pricePerPoint: number;
  parts: number;
  part: string;
}

/** The first point of a broken object takes as many parts as its maximum Condition; any other takes one. */
export function partsFor({ condition, conditionMax }: Wearable, points: number): number {
  return points + (condition === 0 ? (conditionMax ?? 1) - 1 : 0);
}

export function usualPointPrice(ctx: Context, part: string): number {
  const rules = houseRules(ctx);
  return part === MACHINE_PARTS ? rules.vehicleRepairPrice : rules.itemRepairPrice;
}

/** A step for each part. The last of them each bring a point. */
export function repairSteps(
  hours: number[],
  { points, unitSeconds, part }: { points: number; unitSeconds: number; part: string | null },
): StepOrder[] {
  return hours.map((face, index) => ({
    seconds: face * unitSeconds,
    gain: index >= hours.length - points ? 1 : 0,
    ...(part === null ? {} : { good: part, takes: 1 }),
  }));
}

export function logRepair(ctx: Context, job: Job, hours: number[], unitSeconds: number): void {
  logOrder(ctx, job, job.hired ? `(${writeSum(hours)}) ÷ 2` : writeSum(hours), sum(hours) * unitSeconds);
  logPayment(ctx, job);
}

function repairWarnings(ctx: Context, what: Wearable, points: number): Message[] {
  const warnings = liveJobs(ctx)
    .filter((job) => job.targetId === what.id)
    .map((job) => message('event.job.ring.alreadyWorkedOn', { job: titleOf(ctx, job) }));
  const capped = (what.condition ?? 0) + points > (what.conditionMax ?? 0);
  return capped
    ? [...warnings, message('event.job.ring.overMax', { what, max: what.conditionMax })]
    : warnings;
}

function planRepair(ctx: Context, input: RepairInput): RepairPlan {
  const { paid, workerId, autoRefill, whenBusy, goThere, walk, roomId } = input;
  const what = inPlay(getWearable(ctx, input.targetId));
  if ('destroyed' in what && what.destroyed) reject('error.destroyed', { what });
  if (what.condition === null || what.conditionMax === null) reject('error.noCondition', { what });

  const part = partOf(what);
  const pricePerPoint = input.pricePerPoint ?? ctx.pin('pricePerPoint', () => usualPointPrice(ctx, part));
  const good = paid ? HOLOS : part;
  const cost = (points: number): number => (paid ? points * pricePerPoint : partsFor(what, points));
  const free = (holderId: number): number => holding(ctx, holderId, good).free;

  // Left unsaid, the store is the nearest that has enough, and the points are as many as it can pay for.
  const nearby = nearbyHolders(ctx, what, workerId);
  const storeId =
    input.storeId ??
    ctx.pin(
      'storeId',
      () =>
        nearby.find((id) => free(id) >= cost(input.points ?? 1)) ??
        nearby.toSorted((a, b) => free(b) - free(a))[0] ??
        what.id,
    );
  const lost = what.conditionMax - what.condition;
  const points =
    input.points ??
    ctx.pin('points', () => {
      let affordable = Math.max(1, lost);
      while (affordable > 1 && cost(affordable) > free(storeId)) affordable--;
      return affordable;
    });

  const parts = partsFor(what, points);
  const sides = hoursDie(part);
  return {
    order: {
      name: content(paid ? 'ring.job.paidRepair' : 'ring.job.repair'),
      targetId: what.id,
      effect: 'condition',
      storeId,
      ...(paid
        ? { hired: true, paid: cost(points) }
        : { workerId, autoRefill, whenBusy, goThere, walk, roomId }),
    },
    needs: [{ good, quantity: cost(points) }],
    yields: [],
    length: sumOfDice(parts, sides),
    unitSeconds: paid ? HOUR / 2 : HOUR,
    dice: message(paid ? 'ring.hours.halved' : 'ring.hours.dice', { number: parts, sides }),
    warnings: repairWarnings(ctx, what, points),
    points,
    pricePerPoint,
    parts,
    part,
  };
}

function startRepair(ctx: Context, input: RepairInput): { id: number } {
  if (input.replacesJobId !== undefined) cancelJob(ctx, getLiveJob(ctx, input.replacesJobId));
  const { order, parts, part, points, unitSeconds, warnings } = planRepair(ctx, {
    ...input,
    targetId: onePiece(ctx, input.targetId).id,
  });
  const job = placeOrder(ctx, order, []);
  if (job.hired) {
    moveGoods(ctx, { good: HOLOS, quantity: job.paid, fromId: job.storeId, reason: 'paid', jobId: job.id });
  } else {
    // Held and let go, so that a shortage is told before any die is asked for.
    reserve(ctx, job.storeId, part, parts);
    reserve(ctx, job.storeId, part, -parts);
  }

  const reason = message('ring.prompt.hours', { job: titleOf(ctx, job) });
  const hours = ctx.roll({ key: 'hours', reason, dice: dice(parts, hoursDie(part)) });
  addSteps(ctx, job, repairSteps(hours, { points, unitSeconds, part: job.hired ? null : part }));
  logRepair(ctx, job, hours, unitSeconds);
  for (const warning of warnings) ctx.emit('warning', warning);
  return { id: job.id };
}

export const repairOperations = {
  'ring.repair': command({
    about:
      'Starts restoring `points` of Condition to an item, module or vessel, with parts from `storeId`; or, if `paid`, by a craftsman whom `storeId` pays. `replacesJobId` is cancelled first. Prompt: `hours`, one die a part. Result: `id`.',
    input: repairInput,
    run: startRepair,
  }),
  'ring.quoteRepair': query({
    about:
      'The quote for `ring.repair`, with the `points` and `pricePerPoint` that it assumes. See "Quotes".',
    input: repairInput.extend(deadlineField),
    run(ctx, { deadline, ...input }) {
      if (input.replacesJobId !== undefined) endJob(ctx, getLiveJob(ctx, input.replacesJobId), 'cancelled');
      ctx.settle();
      const plan = planRepair(ctx, input);
      return { ...quote(ctx, plan, deadline), points: plan.points, pricePerPoint: plan.pricePerPoint };
    },
  }),
};
