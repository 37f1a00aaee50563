import type { Context } from '../../core/context';
import { mentions } from '../../core/words';
import { placeOfAirChange } from '../air/need';
import { justBroke } from '../model/condition';
import type { Due } from '../model/dues';
import type { Feature, Telling, Unsettled } from '../model/feature';
import { liveJobs, liveJobsWith, titleOf } from '../model/job';
import { isOwn } from '../model/secrecy';
import { ifOwn, tellEach } from '../model/telling';
import { jobOperations } from './commands';
import { jobConcerns } from './concerns';
import { customJobOperations } from './custom';
import { fixtureJobOperations } from './fixtures';
import { outlook } from './outlook';
import { jobTimers, settleJob, unsettledJobsOf } from './progress';
import { jobBar } from './scene';
import { jobViews, watchedJobs } from './views';

function settleJobs(ctx: Context, { changes, people }: Unsettled): void {
  const everything = changes.some(({ kind }) => kind === 'campaign');
  const touched = new Set(people);
  for (const change of changes)
    if (
      ['item', 'module', 'job', 'door', 'breach'].includes(change.kind) ||
      placeOfAirChange(change) !== undefined
    )
      touched.add(change.id);
  if (!everything && touched.size === 0) return;
  const broken = new Set<number | null>(changes.filter(justBroke).map(({ id }) => id));
  const concerned = everything
    ? liveJobs(ctx)
    : [...touched].flatMap((id) => [
        ...liveJobsWith(ctx, 'id', id),
        ...liveJobsWith(ctx, 'targetId', id),
        ...unsettledJobsOf(ctx, id),
      ]);
  for (const { id, targetId } of [...new Set(concerned)].toSorted(ctx.store.byCreation('job')))
    settleJob(ctx, id, { targetJustBroke: broken.has(targetId) });
}

/** It holds figures of the job's object. */
const ifOwnWork: Telling = ({ ctx, said }) =>
  mentions(said.params['job'] ?? null).every((id) => isOwn(ctx, id)) ? 'whole' : null;

export const jobFeature = {
  operations: { ...jobOperations, ...customJobOperations, ...fixtureJobOperations, ...jobViews },
  timers: jobTimers,
  watch(ctx, change) {
    if (change.kind === 'job') return [change.before?.workerId, change.after?.workerId];
    if (change.kind === 'walk') return ctx.store.where('character', 'walkId', change.id).map(({ id }) => id);
    // Where suits can be refilled may have changed for anyone at work.
    if (change.kind === 'door' || change.kind === 'compartment')
      return liveJobs(ctx).map(({ workerId }) => workerId);
    return placeOfAirChange(change) === undefined
      ? []
      : liveJobs(ctx).map((job) => (job.autoRefill ? job.workerId : null));
  },
  settle: settleJobs,
  dues: (ctx) => {
    const { jobs } = outlook(ctx, ctx.now);
    return liveJobs(ctx).flatMap((job): Due | [] => {
      const at = jobs.get(job.id)?.finish ?? null;
      return at === null
        ? []
        : { at, what: titleOf(ctx, job), subject: { kind: 'job', id: job.id }, payment: false };
    });
  },
  concerns: (ctx, watch) => watchedJobs(ctx, watch).jobs.flatMap(jobConcerns),
  tellings: {
    ...tellEach(ifOwn('job'), [
      'event.job.assigned',
      'event.job.cancelled',
      'event.job.destroyed',
      'event.job.finished',
      'event.job.left',
      'event.job.ordered',
      'event.job.orderedWithDice',
      'event.job.paused',
      'event.job.refunded',
      'event.job.resumed',
      'event.job.step',
      'event.job.waiting',
      'event.job.yielded',
    ]),
    ...tellEach(ifOwnWork, ['event.job.condition', 'event.job.gauge', 'event.job.integrity']),
  },
  scene: (ctx) => ({ jobs: liveJobs(ctx).flatMap((job) => (isOwn(ctx, job.id) ? jobBar(ctx, job) : [])) }),
} satisfies Feature;
