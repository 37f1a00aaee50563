import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { content } from '../../core/words';
import { hasOtherAir } from '../air/breathing';
import { airLeft } from '../air/tank';
import { fightOf } from '../model/combatants';
import {
  about,
  currentJobOf,
  fixtureOf,
  isAtSite,
  liveJobsWith,
  stepProgress,
  stepsOf,
  targetOf,
} from '../model/job';
import { campaignOf, isConscious } from '../model/lookup';
import type { Character, Job, Wait } from '../model/records';
import { counted } from '../stock/stock';
import { shiftAt } from './shift';
import { beginStep, finishStep, releaseParts } from './steps';
import { isOnTheWay, summon, WAITS_BEFORE_SETTING_OUT } from './summons';
import { ROUTINE_WAITS } from './waits';

export const JOB_TIMER = 'job';

/** Looks at the air as of this instant, so that no part is begun in the moment that a suit runs dry. */
function isOutOfAir(ctx: Context, worker: Character): boolean {
  const suit = ctx.store.find('item', worker.suitId);
  return (
    worker.suffocation !== null ||
    (suit !== undefined && airLeft(suit, ctx.now) === 0 && !hasOtherAir(ctx, worker))
  );
}

/** What keeps someone from any work at all. */
function hindranceOf(ctx: Context, worker: Character): Wait | null {
  if (isOutOfAir(ctx, worker) && worker.status !== 'dead') return 'noAir';
  if (!isConscious(worker)) return 'down';
  if (worker.resting !== null) return 'resting';
  return fightOf(ctx, worker.id) ? 'fighting' : null;
}

/** A worker's jobs, less those that are waiting their turn and will go on doing so. */
export function unsettledJobsOf(ctx: Context, workerId: number): Job[] {
  const jobs = liveJobsWith(ctx, 'workerId', workerId);
  if (jobs.length < 2 || hindranceOf(ctx, ctx.store.get('character', workerId))) return jobs;
  const current = currentJobOf(ctx, workerId);
  return jobs.filter((job) => job.waiting !== 'busy' || job === current);
}

function waitOf(ctx: Context, job: Job): Wait | null {
  if (job.hold !== null) return job.hold;
  if (job.hired) return null;
  const worker = ctx.store.find('character', job.workerId);
  if (!worker) return 'noWorker';
  const hindrance = hindranceOf(ctx, worker);
  if (hindrance) return hindrance;
  if (currentJobOf(ctx, worker.id)?.id !== job.id) return 'busy';
  if (worker.walkId !== null) return isOnTheWay(ctx, job, worker) ? 'walking' : 'away';
  if (worker.seal === 'donning') return 'donning';
  if (worker.refilling) return 'refilling';
  if (!isAtSite(ctx, job, worker)) return 'away';
  return shiftAt(campaignOf(ctx), ctx.now).working ? null : 'offShift';
}

export function endJob(ctx: Context, job: Job, state: 'done' | 'cancelled'): void {
  releaseParts(ctx, job);
  const progress = stepProgress(job, ctx.now);
  ctx.store.update('job', job.id, {
    state,
    progress,
    workingSince: null,
    waiting: null,
    hold: null,
    endedAt: ctx.now,
  });
  ctx.timers.set(JOB_TIMER, job.id, null);
}

function lostItsTarget(ctx: Context, job: Job): boolean {
  const fixture = fixtureOf(ctx, job);
  if (fixture) return fixture.archived || ('state' in fixture && fixture.state !== 'locked');
  const target = targetOf(ctx, job);
  if (!target || (job.destroysTarget && job.stepsBegun > 0)) return false;
  return target.archived || ('destroyed' in target && target.destroyed);
}

function wait(ctx: Context, job: Job, reason: Wait): void {
  const worker = ctx.store.find('character', job.workerId);
  const setsOut =
    worker?.walkId === null &&
    reason === 'away' &&
    job.siting === 'fixed' &&
    WAITS_BEFORE_SETTING_OUT.has(job.waiting);
  if (setsOut) summon(ctx, job, worker);
  const waiting = (setsOut && waitOf(ctx, job)) || reason;
  ctx.store.update('job', job.id, { waiting, progress: stepProgress(job, ctx.now), workingSince: null });
  ctx.timers.set(
    JOB_TIMER,
    job.id,
    waiting === 'offShift' ? shiftAt(campaignOf(ctx), ctx.now).changesAt : null,
  );
  if (waiting === job.waiting || waiting === 'paused' || ROUTINE_WAITS.has(waiting)) return;
  ctx.warn('event.job.waiting', { ...about(ctx, job), why: content(`wait.${waiting}`) });
}

function work(ctx: Context, job: Job, stepSeconds: number): void {
  const workingSince = job.workingSince ?? ctx.now;
  ctx.store.update('job', job.id, { waiting: null, workingSince });
  const shiftEnd = job.hired ? null : shiftAt(campaignOf(ctx), ctx.now).changesAt;
  ctx.timers.set(
    JOB_TIMER,
    job.id,
    Math.min(workingSince + stepSeconds - job.progress, shiftEnd ?? Infinity),
  );
}

/** Takes a job as far as it can go at this instant, then sets it working or waiting. */
export function settleJob(
  ctx: Context,
  id: number,
  { targetJustBroke = false, unhindered = false } = {},
): void {
  let job = ctx.store.get('job', id);
  if (job.state !== 'live') return;
  if (lostItsTarget(ctx, job)) {
    endJob(ctx, job, 'cancelled');
    const paid = counted(ctx, ctx.game.money, job.paid);
    ctx.warn(job.paid > 0 ? 'event.job.targetGonePaid' : 'event.job.targetGone', {
      ...about(ctx, job),
      paid,
    });
    return;
  }
  if (targetJustBroke && job.effect === 'condition') job = ctx.store.update('job', id, { hold: 'broke' });

  for (const step of stepsOf(ctx, job).slice(job.stepsDone)) {
    const begun = job.stepsBegun > job.stepsDone;
    if (!begun || stepProgress(job, ctx.now) < step.seconds) {
      const waiting = unhindered ? null : waitOf(ctx, job);
      if (waiting !== null) return wait(ctx, job, waiting);
      if (!begun) job = beginStep(ctx, job, step);
      if (step.seconds > 0) return work(ctx, job, step.seconds);
    }
    job = finishStep(ctx, job, step);
  }
  endJob(ctx, job, 'done');
  ctx.stop('event.job.finished', about(ctx, job));
}

/** First of all timers, so that work due at the instant a suit runs dry is finished. */
export const jobTimers: Record<string, TimerType> = {
  [JOB_TIMER]: { priority: 10, fire: (ctx, id) => settleJob(ctx, id) },
};
