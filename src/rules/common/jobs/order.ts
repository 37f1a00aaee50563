import { z } from 'zod';
import type { Context } from '../../core/context';
import { idSchema } from '../../core/records';
import { momentSchema } from '../../core/time';
import { message, type Message } from '../../core/words';
import { destinationOf, isBreathableSpot, move, suitUp } from '../air/suit';
import { about, liveJobs, queueOf, targetOf, titleOf, worksiteOf } from '../model/job';
import { getCharacter, getHolder } from '../model/lookup';
import type { Character, Job, JobStep, Place } from '../model/records';
import { reserve } from '../stock/stock';

export type JobOrder = Pick<Job, 'name' | 'storeId'> &
  Partial<
    Pick<Job, 'targetId' | 'effect' | 'destroysTarget' | 'hired' | 'paid' | 'workerId' | 'autoRefill'>
  > & {
    whenBusy?: WhenBusy;
    goThere?: boolean;
  };
export type StepOrder = Pick<JobStep, 'seconds'> & Partial<Omit<JobStep, 'id' | 'jobId'>>;

export const whenBusySchema = z.enum(['queue', 'switch']);
type WhenBusy = z.output<typeof whenBusySchema>;

/** The input that every kind of own work shares. */
export const workerFields = {
  workerId: idSchema.nullable().default(null),
  autoRefill: z.boolean().default(false),
  whenBusy: whenBusySchema.optional(),
  /** The worker first goes to where the object is. */
  goThere: z.boolean().default(false),
};

export const deadlineField = { deadline: momentSchema.optional() };

/** One job a worker: a second one goes ahead of the others or behind them, as the GM says. */
function turnFor(ctx: Context, who: Character, job: Job, whenBusy: WhenBusy | undefined): number {
  const turns = liveJobs(ctx)
    .filter((other) => other.workerId === who.id && other.id !== job.id)
    .map((other) => other.turn);
  const current = queueOf(ctx, who.id).find((other) => other.id !== job.id);
  const choice =
    current &&
    (whenBusy ??
      ctx.ask<WhenBusy>({
        key: 'busy',
        reason: message('prompt.busy', { who, job: titleOf(ctx, current) }),
        choices: [
          { id: 'queue', label: message('prompt.busy.queue') },
          { id: 'switch', label: message('prompt.busy.switch') },
        ],
      }));
  return choice === 'switch' ? Math.min(0, ...turns) - 1 : Math.max(0, ...turns) + 1;
}

/** The work is done wherever the worker is, or is about to be, when it is given to them. */
export function assign(ctx: Context, job: Job, who: Character, whenBusy?: WhenBusy): Job {
  const { placeId, zone } = destinationOf(who);
  const turn =
    job.workerId === who.id && whenBusy === undefined ? job.turn : turnFor(ctx, who, job, whenBusy);
  return ctx.store.update('job', job.id, { workerId: who.id, turn, siteId: placeId, siteZone: zone });
}

/** The place where a job's object is, if that is not where the worker is. */
function distantSite(ctx: Context, who: Character, targetId: number | null): Place | undefined {
  const target = targetOf(ctx, { targetId });
  const place = ctx.store.find('place', target && worksiteOf(ctx, target));
  const carried = ctx.store.find('item', targetId)?.holderId === who.id;
  return carried || place?.id === destinationOf(who).placeId ? undefined : place;
}

/** What the GM should know about this worker and this job. */
export function staffingWarnings(ctx: Context, job: Job): Message[] {
  const who = ctx.store.find('character', job.workerId);
  if (!who) return [];
  const place = distantSite(ctx, who, job.targetId);
  return [
    ...(place ? [message('event.job.notThere', { who, place })] : []),
    ...(ctx.game.jobs?.workWarnings(ctx, job, who) ?? []),
  ];
}

/** Sends a worker to a job's object, in a suit if there is no air there or the job will let it out. */
function travel(ctx: Context, who: Character, job: Job): void {
  const place = distantSite(ctx, who, job.targetId);
  if (!place) return;
  const airless =
    !isBreathableSpot(ctx, place.id, 'inside') || (job.destroysTarget && job.targetId === place.id);
  if (airless) suitUp(ctx, who);
  move(ctx, getCharacter(ctx, who.id), place.id, airless ? 'outside' : 'inside');
}

/** Makes the job and its steps, and reserves its parts. Work begins when the rules next settle. */
export function placeOrder(
  ctx: Context,
  { whenBusy, goThere, workerId = null, ...order }: JobOrder,
  steps: StepOrder[],
): Job {
  getHolder(ctx, order.storeId);
  let job = ctx.store.create('job', {
    targetId: null,
    effect: null,
    destroysTarget: false,
    hired: false,
    paid: 0,
    autoRefill: false,
    ...order,
    workerId: null,
    turn: 0,
    siteId: null,
    siteZone: null,
    state: 'live',
    hold: null,
    waiting: null,
    stepsBegun: 0,
    stepsDone: 0,
    progress: 0,
    workingSince: null,
    orderedAt: ctx.now,
    endedAt: null,
  });
  if (workerId !== null && goThere) travel(ctx, getCharacter(ctx, workerId), job);
  if (workerId !== null) job = assign(ctx, job, getCharacter(ctx, workerId), whenBusy);
  addSteps(ctx, job, steps);
  return job;
}

export function addSteps(ctx: Context, job: Job, steps: StepOrder[]): void {
  const needed = new Map<string, number>();
  for (const fields of steps) {
    const { good, takes } = ctx.store.create('jobStep', {
      good: null,
      takes: 0,
      yields: 0,
      gain: 0,
      ...fields,
      jobId: job.id,
    });
    if (good !== null) needed.set(good, (needed.get(good) ?? 0) + takes);
  }
  for (const [good, quantity] of needed) reserve(ctx, job.storeId, good, quantity);
}

export function logOrder(ctx: Context, job: Job, sum: string, seconds: number): void {
  const params = { ...about(ctx, job), sum, span: { span: seconds, inHours: true } };
  ctx.log(sum === '' ? 'event.job.ordered' : 'event.job.orderedWithDice', params);
  ctx.title = ctx.events.at(-1)?.message;
  for (const warning of staffingWarnings(ctx, job)) ctx.emit('warning', warning);
}
