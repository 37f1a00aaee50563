import { z } from 'zod';
import { view } from '../../core/operation';
import { spanSchema } from '../../core/time';
import { openEncounters } from '../encounters/encounter';
import { liveJobs } from '../jobs/job';
import { crewOf, placesOf } from '../lookup';
import { holding } from '../stock/stock';
import { sum } from '../../core/prompts';
import { countdownConcerns, crewConcerns, encounterConcerns, jobConcerns, placeConcerns } from './attention';
import { crewView } from './crew';
import { jobView } from './jobs';
import { outlook } from './outlook';
import { placeView } from './places';

export const bridgeViews = {
  'view.bridge': view({
    about: 'What needs attention, the crew, their vessels, and the timeline of the next `seconds`.',
    input: z.strictObject({ seconds: spanSchema }),
    run(ctx, { seconds }) {
      const { now } = ctx;
      const future = outlook(ctx, now + seconds);
      const crew = crewOf(ctx).map((person) => crewView(ctx, person));
      const jobs = liveJobs(ctx).map((job) => jobView(ctx, job, future.jobs.get(job.id)));
      const ours = placesOf(ctx).filter((place) => place.ours && !place.destroyed);
      const vessels = ours.filter((place) => place.type !== 'site').map((place) => placeView(ctx, place));
      const countdowns = ctx.store.all('countdown').toSorted((a, b) => a.due - b.due);
      const attention = [
        ...openEncounters(ctx).flatMap(encounterConcerns),
        ...crew.flatMap(crewConcerns),
        ...jobs.flatMap(jobConcerns),
        ...vessels.flatMap(placeConcerns),
        ...(ctx.game.concerns?.(ctx) ?? []),
        ...countdowns.flatMap((countdown) => countdownConcerns(countdown, now)),
      ].toSorted((a, b) => Number(b.urgent) - Number(a.urgent));
      const totals = ctx.game.goods.map(({ id: good }) => {
        const held = [...ours, ...crew].map((holder) => holding(ctx, holder.id, good));
        return {
          good,
          free: sum(held.map(({ free }) => free)),
          reserved: sum(held.map(({ reserved }) => reserved)),
        };
      });
      return { now, attention, crew, jobs, vessels, countdowns, totals, lanes: future.lanes };
    },
  }),
};
