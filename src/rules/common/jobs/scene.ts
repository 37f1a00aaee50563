import type { Context } from '../../core/context';
import type { Text } from '../../core/words';
import { targetOf, workDone, workInAll } from '../model/job';
import type { Job } from '../model/records';
import { isKnown } from '../model/secrecy';

export interface JobBar {
  name: Text;
  target: Text | null;
  worker: Text | null;
  percent: number;
  left: number;
}

export function jobBar(ctx: Context, job: Job): JobBar {
  return {
    name: job.name,
    target: (isKnown(ctx, job.targetId) && targetOf(ctx, job)?.name) || null,
    worker: ctx.store.find('character', job.workerId)?.name ?? null,
    percent: Math.floor((100 * workDone(ctx, job)) / (workInAll(ctx, job) || 1)),
    left: workInAll(ctx, job) - workDone(ctx, job),
  };
}
