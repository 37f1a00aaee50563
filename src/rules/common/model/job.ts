import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import { message, type Message } from '../../core/words';
import type { Wearable } from './condition';
import type { Breach, Door } from './deck-records';
import type { JobParams } from './game';
import { campaignOf } from './lookup';
import type { Character, Gauge, Job, JobStep } from './records';
import { describeBreach, describeDoor } from './rooms';
import { isSameSpot, located, type Spot } from './spots';

export function liveJobs(ctx: Context): Job[] {
  return ctx.store.where('job', 'state', 'live');
}

export function liveJobsWith(ctx: Context, field: 'id' | 'workerId' | 'targetId', id: number): Job[] {
  return ctx.store.whereAmong('job', ['state', 'live'], field, id);
}

/** A worker's jobs that are not held, in the order that they will be done. */
export function queueOf(ctx: Context, workerId: number): Job[] {
  return liveJobsWith(ctx, 'workerId', workerId)
    .filter((job) => job.hold === null)
    .toSorted((a, b) => a.turn - b.turn);
}

export function currentJobOf(ctx: Context, workerId: number): Job | undefined {
  let first: Job | undefined;
  for (const job of liveJobsWith(ctx, 'workerId', workerId))
    if (job.hold === null && job.turn < (first?.turn ?? Infinity)) first = job;
  return first;
}

export function stepsOf(ctx: Context, job: Job): JobStep[] {
  return ctx.store.where('jobStep', 'jobId', job.id);
}

/** The breach or door that a job is on. */
export function fixtureOf(
  ctx: Context,
  { targetId, effect }: Pick<Job, 'targetId' | 'effect'>,
): Breach | Door | undefined {
  return effect === 'patch' || effect === 'cut'
    ? ctx.store.find(effect === 'cut' ? 'door' : 'breach', targetId)
    : undefined;
}

/** The object of any other job. */
export function targetOf(ctx: Context, job: Pick<Job, 'targetId' | 'effect'>): Wearable | Gauge | null {
  return job.targetId === null || fixtureOf(ctx, job)
    ? null
    : ctx.store.getAny(['item', 'module', 'place', 'gauge'], job.targetId);
}

export function siteOf({ siteId, siteRoomId, siteZone }: Job): Spot | undefined {
  return siteId === null || siteZone === null
    ? undefined
    : { placeId: siteId, roomId: siteRoomId, zone: siteZone };
}

export function isAtSite(ctx: Context, job: Job, worker: Character): boolean {
  const site = siteOf(job);
  if (!site) return false;
  // For a script that knows nothing of rooms, a place has one inside.
  const isAnyRoom = job.siting === null && !worker.byRoom && worker.roomId !== null;
  const present = located(ctx, site);
  return (
    isSameSpot(present, worker) || (isAnyRoom && present.roomId !== null && site.placeId === worker.placeId)
  );
}

/** The place where an object is. Things in the home base are to hand anywhere. */
export function worksiteOf(ctx: Context, target: Wearable | Gauge): number | null {
  const ownerId = 'holderId' in target ? target.holderId : 'placeId' in target ? target.placeId : target.id;
  const placeId = ctx.store.find('character', ownerId)?.placeId ?? ownerId;
  return placeId === campaignOf(ctx).storeId ? null : placeId;
}

export function titleOf(ctx: Context, job: Job): Message {
  const fixture = fixtureOf(ctx, job);
  const target = fixture
    ? 'size' in fixture
      ? describeBreach(ctx, fixture)
      : describeDoor(ctx, fixture)
    : targetOf(ctx, job);
  return message(target ? 'job.titleWithTarget' : 'job.title', { job, target });
}

/** The parameters that tie an event to a job and to its worker. */
export function about(ctx: Context, job: Job): JobParams {
  return { job: titleOf(ctx, job), who: ctx.store.find('character', job.workerId) ?? null };
}

/** Seconds put into the present step, as of now. */
export function stepProgress(job: Job, now: number): number {
  return job.progress + now - (job.workingSince ?? now);
}

export function workDone(ctx: Context, job: Job): number {
  const finished = stepsOf(ctx, job).slice(0, job.stepsDone);
  return sum(finished.map((step) => step.seconds)) + stepProgress(job, ctx.now);
}

export function workInAll(ctx: Context, job: Job): number {
  return sum(stepsOf(ctx, job).map((step) => step.seconds));
}
