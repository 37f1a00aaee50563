import { z } from 'zod';
import type { Context } from '../../core/context';
import { constant } from '../../core/odds';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { LONGEST_SPAN } from '../../core/time';
import { nameSchema } from '../../core/words';
import { getWearable } from '../model/condition';
import { getPlace, inPlay } from '../model/lookup';
import { goodSchema, JOB_EFFECTS, positiveSchema, signedSchema } from '../model/records';
import { homeOf } from '../model/ship';
import { getGood } from '../stock/stock';
import { deadlineField, logOrder, placeOrder, workerFields } from './order';
import { quote, type JobPlan } from './quote';

const goods = z
  .array(z.strictObject({ good: goodSchema, quantity: positiveSchema }))
  .max(20)
  .default([]);

const customJob = z.strictObject({
  name: nameSchema,
  seconds: z.int().min(1).max(LONGEST_SPAN),
  ...workerFields,
  hired: z.boolean().default(false),
  storeId: idSchema.optional(),
  takes: goods,
  yields: goods,
  effect: z.strictObject({ type: z.enum(JOB_EFFECTS), targetId: idSchema, amount: signedSchema }).optional(),
});
type CustomJob = z.output<typeof customJob>;

function checkEffect(ctx: Context, { type, targetId }: NonNullable<CustomJob['effect']>): void {
  if (type === 'gauge') {
    inPlay(ctx.store.get('gauge', targetId));
  } else if (type === 'integrity') {
    getPlace(ctx, targetId);
  } else {
    const what = inPlay(getWearable(ctx, targetId));
    if (what.condition === null) reject('error.noCondition', { what });
  }
}

function plan(
  ctx: Context,
  { name, seconds, hired, storeId, takes, yields, effect, ...worker }: CustomJob,
): JobPlan {
  if (effect) checkEffect(ctx, effect);
  for (const { good } of [...takes, ...yields]) getGood(ctx, good);
  return {
    order: {
      name,
      hired,
      ...(hired ? {} : worker),
      storeId: storeId ?? homeOf(ctx, effect?.targetId ?? worker.workerId).id,
      targetId: effect?.targetId ?? null,
      effect: effect?.type ?? null,
    },
    needs: takes,
    yields: yields.map(({ good, quantity }) => ({ good, least: quantity, most: quantity })),
    length: constant(seconds),
    unitSeconds: 1,
    dice: null,
    warnings: [],
  };
}

export const customJobOperations = {
  'job.create': command({
    about:
      "A job of the GM's own. It `takes` goods from `storeId` when work begins; at the end it `yields` goods there and has its `effect`. A `hired` job needs no worker and runs round the clock. Result: `id`.",
    input: customJob,
    run(ctx, input) {
      const job = placeOrder(ctx, plan(ctx, input).order, [
        ...input.takes.map(({ good, quantity }) => ({ seconds: 0, good, takes: quantity })),
        { seconds: input.seconds, gain: input.effect?.amount ?? 0 },
        ...input.yields.map(({ good, quantity }) => ({ seconds: 0, good, yields: quantity })),
      ]);
      logOrder(ctx, job, '', input.seconds);
      return { id: job.id };
    },
  }),
  'job.quote': query({
    about: 'The quote for `job.create`, with the chance of finishing by `deadline`. See "Quotes".',
    input: customJob.extend(deadlineField),
    run: (ctx, { deadline, ...input }) => quote(ctx, plan(ctx, input), deadline),
  }),
};
