import { z } from 'zod';
import { Context } from '../../core/context';
import type { Chance } from '../../core/odds';
import { idSchema } from '../../core/records';
import { LONGEST_SPAN } from '../../core/time';
import { message, NAME_LIMIT, type Message, type Named, type Param } from '../../core/words';
import { placeOrder, type JobOrder, type StepOrder } from '../jobs/order';
import { anyHolder } from '../model/lookup';
import { amountSchema, type Character, type Job } from '../model/records';
import { cash, moveGoods } from '../stock/stock';

export const targetSchema = z.strictObject({
  id: idSchema,
  /** Which of a ship's faults. */
  code: z.string().max(NAME_LIMIT).optional(),
  points: z.int().min(1).max(100).optional(),
  seconds: z.int().min(1).max(LONGEST_SPAN).optional(),
  parts: amountSchema.optional(),
  workerId: idSchema.optional(),
  paid: z.boolean().optional(),
  /** The craftsman's, in all. */
  price: amountSchema.optional(),
});

export type Target = z.output<typeof targetSchema>;

/** One target as a piece of work. It takes `seconds`, and `unitSeconds` for each pip of its `dice`. */
export interface Task {
  targetId: number;
  code: string | null;
  what: Param;
  points: number;
  seconds: number;
  dice: number[];
  unitSeconds: number;
  /** The parts that it takes as own work. */
  good: string;
  parts: number;
  paid: boolean;
  price: number;
  /** Why it is left out, whoever is free and whatever is in store. */
  bar?: Reason;
}

export type Reason =
  'whole' | 'underWay' | 'yardOnly' | 'noParts' | 'noMoney' | 'noTools' | 'noWay' | 'nobodyFree';

/** A task that is to be done, with the part of its job's order that the plan has settled. */
export interface Placed {
  task: Task;
  order: Pick<JobOrder, 'storeId' | 'workerId' | 'whenBusy' | 'autoRefill' | 'site'>;
}

/** Something that needs repair. */
export interface Worn {
  id: number;
  code: string | null;
  what: Param;
  holder: Named | null;
  level: { value: number; max: number } | null;
}

/** How a game repairs things, as far as a plan has to know. */
export interface RepairModel {
  /** The most vital first. */
  worn(ctx: Context): Worn[];
  taskOf(ctx: Context, target: Target, terms: { yardSeconds: number }): Task;
  /** Whether it is their trade, in a game where that tells. */
  isMechanic?(who: Character): boolean;
  /** The chance that work which is finished has mended anything. */
  successOf?(ctx: Context, task: Task, who: Character): Chance;
  /** Rolls all the dice together and orders the jobs. It gives the job of each. */
  start(ctx: Context, placed: Placed[]): Job[];
}

/** Own work takes parts, and a craftsman money in advance. */
export function orderRepair(
  ctx: Context,
  { task, order }: Placed,
  job: Pick<JobOrder, 'name' | 'targetId' | 'effect'>,
  steps: StepOrder[],
): Job {
  const { paid, price } = task;
  const ordered = placeOrder(ctx, { ...job, ...order, ...(paid && { hired: true, paid: price }) }, steps);
  if (paid)
    moveGoods(ctx, {
      good: ctx.game.money,
      quantity: price,
      fromId: order.storeId,
      reason: 'paid',
      jobId: ordered.id,
    });
  return ordered;
}

export function logPayment(ctx: Context, { hired, storeId, paid }: Job): void {
  if (hired) ctx.log('event.stock.paid', { purse: anyHolder(ctx, storeId), price: cash(ctx, paid) });
}

/** Names one job's dice among those of a plan. */
export function handfulLabel(ctx: Context, { task: { what }, order }: Placed): Message {
  const who = ctx.store.find('character', order.workerId ?? null);
  return who ? message('repairs.handful', { who, what }) : message('repairs.handful.paid', { what });
}
