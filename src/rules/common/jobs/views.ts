import { z } from 'zod';
import type { Context } from '../../core/context';
import { view } from '../../core/operation';
import type { Message, Named } from '../../core/words';
import { countsAir } from '../air/need';
import type { Watch } from '../model/feature';
import { liveJobs, siteOf, stepsOf, titleOf, workDone, workInAll } from '../model/job';
import { anyHolder, nameOf } from '../model/lookup';
import type { Job, JobStep } from '../model/records';
import { describeSpot } from '../model/spots';
import { outlook, type JobOutlook, type Lane } from './outlook';

export interface JobView extends Job, JobOutlook {
  title: Message;
  worker: Named | null;
  /** Its worker is in a suit whose air is counted. */
  isSuited: boolean;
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
  const site = siteOf(job);
  return {
    ...job,
    ...future,
    title: titleOf(ctx, job),
    worker: worker ? nameOf(worker) : null,
    isSuited: Boolean(worker?.seal) && countsAir(ctx),
    store: nameOf(anyHolder(ctx, job.storeId)),
    site: site ? describeSpot(ctx, site) : null,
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

const foreseen = new WeakMap<Watch, { jobs: JobView[]; lanes: Lane[] }>();

/** The Bridge's timeline and its concerns share one play-ahead. */
export function watchedJobs(ctx: Context, watch: Watch): { jobs: JobView[]; lanes: Lane[] } {
  let found = foreseen.get(watch);
  if (!found) {
    const { jobs, lanes } = outlook(ctx, watch.until);
    found = { lanes, jobs: liveJobs(ctx).map((job) => jobView(ctx, job, jobs.get(job.id))) };
    foreseen.set(watch, found);
  }
  return found;
}
