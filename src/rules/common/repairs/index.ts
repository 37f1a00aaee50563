import { z } from 'zod';
import { Context } from '../../core/context';
import { view } from '../../core/operation';
import { sum } from '../../core/prompts';
import { message, type Message, type Text } from '../../core/words';
import { outlook } from '../jobs/outlook';
import { jobBar } from '../jobs/scene';
import type { Feature } from '../model/feature';
import { liveJobs, stepsOf } from '../model/job';
import { isOwn } from '../model/secrecy';
import { counted } from '../stock/stock';

export interface OrderedWork {
  title: Message;
  details: Message[];
  /** `null` for a craftsman. */
  worker: Text | null;
  parts: Message[];
  steps: { seconds: number; done: boolean }[];
  finish: number | null;
}

/** The work that the players do or pay for, by worker and in turn. An NPC's is the GM's secret. */
function workOrder(ctx: Context): OrderedWork[] {
  const { jobs: future } = outlook(ctx, ctx.now);
  const theirs = liveJobs(ctx).filter(({ id }) => isOwn(ctx, id));
  const byWorker = Map.groupBy(theirs, ({ hired, workerId }) => (hired ? 'hired' : workerId));
  return [...byWorker.values()]
    .flatMap((jobs) => jobs.toSorted((a, b) => a.turn - b.turn))
    .map((job) => {
      const { name, target, worker } = jobBar(ctx, job);
      const steps = stepsOf(ctx, job);
      const taken = Map.groupBy(
        steps.filter(({ takes }) => takes > 0),
        ({ good }) => good ?? '',
      );

      return {
        title: message(target ? 'job.titleWithTarget' : 'job.title', { job: name, target }),
        details: (isOwn(ctx, job.targetId) && ctx.game.jobs?.detailsOf?.(ctx, job)) || [],
        worker,
        parts: [...taken].map(([good, all]) => counted(ctx, good, sum(all.map(({ takes }) => takes)))),
        steps: steps.flatMap(({ seconds }, index) =>
          seconds > 0 ? { seconds, done: index < job.stepsDone } : [],
        ),
        finish: future.get(job.id)?.finish ?? null,
      };
    });
}

export const repairFeature = {
  operations: {
    'view.sheet.work': view({ about: 'The printed work order.', input: z.strictObject({}), run: workOrder }),
  },
} satisfies Feature;
