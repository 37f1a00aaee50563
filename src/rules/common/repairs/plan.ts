import { z } from 'zod';
import { Context } from '../../core/context';
import { chance, type Chance } from '../../core/odds';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { DAY, LONGEST_SPAN, momentSchema } from '../../core/time';
import { message, type Message } from '../../core/words';
import { campaignOf, getCharacter, getHolder } from '../model/lookup';
import { isNear } from '../model/nearness';
import { homeOf } from '../model/ship';
import { holding } from '../stock/stock';
import { getPort, goodListing } from '../trade/port';
import { priceListOf, priceOf } from '../trade/pricing';
import { targetSchema, type Placed, type Reason, type RepairModel, type Target, type Task } from './model';
import { PlannedWorker, type Prospect } from './worker';
import { Workload } from './workload';

const MOST_TARGETS = 300;
const MOST_WORKERS = 100;
const MOST_DICE = 1000;

/** A game leaves out the fields of a target that it has no use for. */
export function targetsOf<Schema extends z.ZodType<Target>>(target: Schema): z.ZodArray<Schema> {
  return z.array(target).max(MOST_TARGETS);
}

export const repairPlanSchema = z.strictObject({
  targets: targetsOf(targetSchema),
  workerIds: z.array(idSchema).max(MOST_WORKERS),
  deadline: momentSchema,
  storeId: idSchema.optional(),
  portId: idSchema.optional(),
  walk: z.boolean().default(false),
  yardSeconds: z.int().min(1).max(LONGEST_SPAN).default(DAY),
});

export type PlanInput = Omit<z.output<typeof repairPlanSchema>, 'yardSeconds'> & { yardSeconds?: number };

type Described = Pick<Task, 'targetId' | 'code' | 'what' | 'points' | 'good' | 'parts' | 'paid' | 'price'> & {
  /** The likely length of its own work. */
  work: number;
};

export interface PlannedJob extends Described, Prospect {
  /** `null` for a craftsman. */
  workerId: number | null;
  warnings: Message[];
}

export interface Skipped extends Described {
  reason: Reason;
  why: Message;
}

type Hindrance = 'noWay' | 'noTools' | 'neverFree';

/** A worker who was not given a target that their turn had come for. */
export interface PassedOver {
  workerId: number;
  reason: Hindrance;
}

export interface Shortage {
  good: string;
  quantity: number;
  storeId: number;
  price: number;
  /** What a craftsman would charge for the targets that lack it. */
  craftsman: number;
}

export interface RepairPlan {
  jobs: PlannedJob[];
  skipped: Skipped[];
  passedOver: PassedOver[];
  shopping: Shortage[];
  /** What craftsmen or the yard are to be paid. */
  bill: number;
}

function described(task: Task): Described {
  const { targetId, code, what, points, good, parts, paid, price } = task;
  return { targetId, code, what, points, good, parts, paid, price, work: new Workload().add(task).likely };
}

function tasksOf(ctx: Context, model: RepairModel, { targets, yardSeconds = DAY }: PlanInput): Task[] {
  const seen = new Set<string>();
  const tasks = targets.map((target) => {
    const task = model.taskOf(ctx, target, { yardSeconds });
    const key = `${task.targetId} ${task.code}`;
    if (seen.has(key)) reject('error.repairs.twice', { what: task.what });
    if (target.paid && target.workerId !== undefined) reject('error.repairs.paidAndOwn', { what: task.what });
    seen.add(key);
    return task;
  });
  if (sum(tasks.map(({ dice }) => dice.length)) > MOST_DICE)
    reject('error.repairs.tooManyDice', { limit: MOST_DICE });
  return tasks;
}

/** Left unsaid, each good comes from whoever has the most of it: the ship, an owner, a worker or the home base. */
function storesOf(ctx: Context, { storeId, workerIds, targets }: PlanInput): Record<string, number> {
  const { goods } = ctx.game;
  if (storeId !== undefined)
    return Object.fromEntries(goods.map(({ id }) => [id, getHolder(ctx, storeId).id]));
  return ctx.pin('stores', () => {
    const owners = targets.map(
      ({ id }) => ctx.store.find('item', id)?.holderId ?? ctx.store.find('module', id)?.placeId ?? id,
    );
    const holderIds = [...new Set([homeOf(ctx).id, ...owners, ...workerIds, campaignOf(ctx).storeId])].filter(
      (id) => isNear(ctx, id, owners[0] ?? null),
    );
    const richest = (good: string): number =>
      holderIds.reduce((best, id) =>
        holding(ctx, id, good).free > holding(ctx, best, good).free ? id : best,
      );
    return Object.fromEntries(goods.map(({ id }) => [id, richest(id)]));
  });
}

/** The one who is likely to be free first among those who can do it, or why there is none. */
function pickWorker(
  crew: PlannedWorker[],
  task: Task,
  passOver: (worker: PlannedWorker, reason: Hindrance) => void,
): PlannedWorker | Reason {
  let first: Reason | undefined;
  for (const worker of crew) if (worker.freeAt === Infinity) passOver(worker, 'neverFree');
  for (const worker of crew
    .filter(({ freeAt }) => freeAt < Infinity)
    .toSorted((a, b) => a.freeAt - b.freeAt)) {
    const hindrance = worker.hindrance(task);
    if (!hindrance) return worker;
    passOver(worker, hindrance);
    first ??= hindrance;
  }
  return first ?? 'nobodyFree';
}

function both(a: Chance, b: Chance): Chance {
  const product = (index: number): bigint =>
    BigInt(a.fraction.split('/')[index] ?? 1) * BigInt(b.fraction.split('/')[index] ?? 1);
  return chance(product(0), product(1));
}

function priceAt(ctx: Context, portId: number | undefined, good: string, quantity: number): number {
  const listing = goodListing(ctx, good);
  if (portId === undefined) return listing.price * quantity;
  const { port } = getPort(ctx, portId);
  const { price } = priceListOf(ctx, port).find(listing) ?? listing;
  return priceOf(port, { sell: false, price, quantity }).total;
}

/** Deals the targets out in their order, and the parts with them. */
export function planRepairs(
  ctx: Context,
  model: RepairModel,
  input: PlanInput,
): RepairPlan & { placed: Placed[] } {
  const { deadline, walk, targets } = input;
  const { now } = ctx;
  if (deadline < now)
    reject('error.repairs.deadlinePast', { deadline: { moment: deadline }, now: { moment: now } });
  const tasks = tasksOf(ctx, model, input);
  const terms = { deadline, walk, mostWork: sum(tasks.map((task) => new Workload().add(task).most)) };
  const workers = new Map<number, PlannedWorker>();
  const workerOf = (id: number): PlannedWorker => {
    const worker = workers.get(id) ?? new PlannedWorker(ctx, getCharacter(ctx, id), terms);
    workers.set(id, worker);
    return worker;
  };
  const crew = [...new Set(input.workerIds)].map(workerOf);
  const stores = storesOf(ctx, input);
  const storeOf = (good: string): number => stores[good] ?? homeOf(ctx).id;
  const left = new Map(ctx.game.goods.map(({ id }) => [id, holding(ctx, storeOf(id), id).free]));

  const [jobs, skipped, placed]: [PlannedJob[], Skipped[], Placed[]] = [[], [], []];
  const skip = (task: Task, reason: Reason): void =>
    void skipped.push({ ...described(task), reason, why: message(`repairs.why.${reason}`) });

  const passedOver = new Map<string, PassedOver>();
  const passOver = ({ who }: PlannedWorker, reason: Hindrance): void =>
    void passedOver.set(`${who.id} ${reason}`, { workerId: who.id, reason });

  tasks.forEach((task, index) => {
    const chosenId = targets[index]?.workerId;
    const [good, needed] = task.paid ? [ctx.game.money, task.price] : [task.good, task.parts];
    const [storeId, free] = [storeOf(good), left.get(good) ?? 0];
    if (task.bar) return skip(task, task.bar);
    if (needed > free) return skip(task, task.paid ? 'noMoney' : 'noParts');
    const worker = task.paid
      ? null
      : chosenId === undefined
        ? pickWorker(crew, task, passOver)
        : workerOf(chosenId);
    if (typeof worker === 'string') return skip(task, worker);
    left.set(good, free - needed);
    if (worker === null) {
      const load = new Workload().add(task);
      const prospect = {
        likely: now + load.likely,
        byDeadline: load.chanceWithin(deadline - now),
        about: false,
      };
      jobs.push({ ...described(task), ...prospect, workerId: null, warnings: [] });
      placed.push({ task, order: { storeId } });
      return;
    }
    const warnings = worker.warningsAbout(task);
    const { order, byDeadline, ...prospect } = worker.take(task, storeId);
    const success = model.successOf?.(ctx, task, worker.who);
    jobs.push({
      ...described(task),
      ...prospect,
      byDeadline: success ? both(byDeadline, success) : byDeadline,
      workerId: worker.who.id,
      warnings,
    });
    placed.push({ task, order });
  });

  const lacking = Map.groupBy(
    skipped.filter(({ reason }) => reason === 'noParts'),
    ({ good }) => good,
  );
  const shopping = [...lacking].map(([good, all]) => {
    const quantity = sum(all.map(({ parts }) => parts)) - (left.get(good) ?? 0);
    return {
      good,
      quantity,
      storeId: storeOf(good),
      price: priceAt(ctx, input.portId, good, quantity),
      craftsman: sum(all.map(({ price }) => price)),
    };
  });
  return {
    jobs,
    skipped,
    passedOver: [...passedOver.values()],
    shopping,
    placed,
    bill: sum(jobs.map(({ paid, price }) => (paid ? price : 0))),
  };
}
