import { z } from 'zod';
import type { Context } from '../../core/context';
import { view } from '../../core/operation';
import type { Message, Named } from '../../core/words';
import { describeSpot } from '../air/suit';
import { liveJobs, stepsOf, titleOf, workDone, workInAll } from '../jobs/job';
import { anyHolder, nameOf } from '../lookup';
import type { Job, JobStep } from '../records';
import { outlook, type JobOutlook } from './outlook';

export interface JobView extends Job, JobOutlook {
  title: Message;
  worker: Named | null;
  store: Named;
  site: Message | null;
  steps: JobStep[];
  done: number;
  total: number;
}

export function jobView(
  ctx: Context,
  job: Job,
  future: JobOutlook = { finish: null, outOfAirAt: null },
): JobView {
  const worker = ctx.store.find('character', job.workerId);
  const site = ctx.store.find('place', job.siteId);
  return {
    ...job,
    ...future,
    title: titleOf(ctx, job),
    worker: worker ? nameOf(worker) : null,
    store: nameOf(anyHolder(ctx, job.storeId)),
    site: site && job.siteZone ? describeSpot(site, job.siteZone) : null,
    steps: stepsOf(ctx, job),
    done: workDone(ctx, job),
    total: workInAll(ctx, job),
  };
}

export const jobViews = {
  'view.jobs': view({
    about: 'Jobs under way, with when they will finish.',
    input: z.strictObject({}),
    run(ctx) {
      const { jobs } = outlook(ctx, ctx.now);
      return { live: liveJobs(ctx).map((job) => jobView(ctx, job, jobs.get(job.id))) };
    },
  }),
};
