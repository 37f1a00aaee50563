import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { spanSchema } from '../../core/time';
import { message } from '../../core/words';
import { about, siteOf, stepProgress, stepsOf, titleOf } from '../model/job';
import { getCharacter } from '../model/lookup';
import type { Job } from '../model/records';
import { describeSpot, isSameSpot } from '../model/spots';
import { counted, moveGoods } from '../stock/stock';
import { assign, checkReach, staffingWarnings, whenBusySchema } from './order';
import { endJob, settleJob } from './progress';

const oneJob = z.strictObject({ id: idSchema });

export function getLiveJob(ctx: Context, id: number): Job {
  const job = ctx.store.get('job', id);
  return job.state === 'live' ? job : reject('error.job.over', { job: titleOf(ctx, job) });
}

/** Whether a craftsman returns the money for unfinished work is for the GM to say. */
function offerRefund(ctx: Context, job: Job): void {
  const gains = stepsOf(ctx, job).map((step) => step.gain);
  const quantity = Math.floor((job.paid * sum(gains.slice(job.stepsDone))) / (sum(gains) || 1));
  if (quantity <= 0) return;
  const { money } = ctx.game;
  const refund = counted(ctx, money, quantity);
  const choice = ctx.ask({
    key: 'refund',
    reason: message('prompt.refund', { job: titleOf(ctx, job) }),
    choices: [
      { id: 'refund', label: message('prompt.refund.yes', { refund }) },
      { id: 'keep', label: message('prompt.refund.no') },
    ],
  });
  if (choice === 'keep') return;
  moveGoods(ctx, { good: money, quantity, toId: job.storeId, reason: 'refunded', jobId: job.id });
  ctx.log('event.job.refunded', { ...about(ctx, job), refund });
}

function checkNotBroken(ctx: Context, job: Job): void {
  if (job.hold === 'broke') ctx.forbid('broke', message('forbid.brokeMidJob', { job: titleOf(ctx, job) }));
}

export function cancelJob(ctx: Context, job: Job): void {
  ctx.log('event.job.cancelled', about(ctx, job));
  offerRefund(ctx, job);
  endJob(ctx, job, 'cancelled');
}

export const jobOperations = {
  'job.pause': command({
    about: 'Pauses a job, keeping its progress and reserved parts, or with `paused: false` lets it go on.',
    input: oneJob.extend({ paused: z.boolean().default(true) }),
    run(ctx, { id, paused }) {
      const job = getLiveJob(ctx, id);
      if ((job.hold !== null) === paused) return;
      checkNotBroken(ctx, job);
      if (!paused) checkReach(ctx, job);
      ctx.store.update('job', id, { hold: paused ? 'paused' : null });
      ctx.log(paused ? 'event.job.paused' : 'event.job.resumed', about(ctx, job));
    },
  }),
  'job.assign': command({
    about:
      'Hands a job to a worker, who does it from where they are, or walks to its room; `workerId: null` leaves it without one. For a busy worker, `whenBusy` spares the question.',
    input: oneJob.extend({ workerId: idSchema.nullable(), whenBusy: whenBusySchema.optional() }),
    run(ctx, { id, workerId, whenBusy }) {
      const before = getLiveJob(ctx, id);
      if (before.hired) reject('error.job.hired', { job: titleOf(ctx, before) });
      if (workerId === null) {
        if (before.workerId !== null) ctx.log('event.job.left', about(ctx, before));
        ctx.store.update('job', id, { workerId });
        return;
      }
      checkReach(ctx, { ...before, workerId, siteId: before.siting === 'fixed' ? before.siteId : null });
      const job = assign(ctx, before, getCharacter(ctx, workerId), whenBusy);
      if (job === before) return;
      ctx.log('event.job.assigned', about(ctx, job));
      for (const warning of staffingWarnings(ctx, job)) ctx.emit('warning', warning);
      const [was, site] = [siteOf(before), siteOf(job)];
      const isAlike =
        was &&
        site &&
        (job.siting === null && site.roomId !== null
          ? was.placeId === site.placeId && was.roomId !== null
          : isSameSpot(was, site));
      if (was && site && !isAlike)
        ctx.warn('event.job.siteMoved', { ...about(ctx, job), spot: describeSpot(ctx, site) });
    },
  }),
  'job.autoRefill': command({
    about: "Sets whether a job's worker goes to refill by themselves at the suit's last stage.",
    input: oneJob.extend({ on: z.boolean() }),
    run(ctx, { id, on }) {
      const job = getLiveJob(ctx, id);
      if (job.autoRefill === on) return;
      ctx.store.update('job', id, { autoRefill: on });
      ctx.log(on ? 'event.job.autoRefillOn' : 'event.job.autoRefillOff', about(ctx, job));
    },
  }),
  'job.addWork': command({
    about:
      "The GM's ruling on a job's pace: counts `seconds` of work as done, at once. Enough of them finish it.",
    input: oneJob.extend({ seconds: spanSchema }),
    run(ctx, { id, seconds }) {
      const before = getLiveJob(ctx, id);
      checkNotBroken(ctx, before);
      ctx.log('event.job.workAdded', { ...about(ctx, before), span: { span: seconds } });

      for (let left = seconds; left > 0;) {
        settleJob(ctx, id, { unhindered: true });
        const job = ctx.store.get('job', id);
        const step = stepsOf(ctx, job)[job.stepsDone];
        if (job.state !== 'live' || !step) break;
        const added = Math.min(left, step.seconds - stepProgress(job, ctx.now));
        ctx.store.update('job', id, { progress: job.progress + added });
        left -= added;
      }
    },
  }),
  'job.cancel': command({
    about:
      'Ends a job. Parts whose work has not begun are freed; for a paid job the GM is asked about a refund.',
    input: oneJob,
    run: (ctx, { id }) => cancelJob(ctx, getLiveJob(ctx, id)),
  }),
};
