import { z } from 'zod';
import { view } from '../../core/operation';
import { spanSchema } from '../../core/time';
import { openEncounters } from '../encounters/encounter';
import { liveJobs } from '../jobs/job';
import { crewOf, placesOf } from '../lookup';
import { sum } from '../../core/prompts';
import { countdownConcerns, crewConcerns, encounterConcerns, jobConcerns, placeConcerns } from './attention';
import { crewView } from './crew';
import { jobView } from './jobs';
import { hasFuture, outlook } from './outlook';
import { placeView } from './places';

/** More NPCs than this with nothing going on would bury the crew. */
const MOST_IDLE_LISTED = 4;

export const bridgeViews = {
  'view.bridge': view({
    about:
      'What needs attention, the crew, their vessels, and the timeline of the next `seconds`. Many idle NPCs are only counted, unless `everyone` is asked for.',
    input: z.strictObject({ seconds: spanSchema, everyone: z.boolean().default(false) }),
    run(ctx, { seconds, everyone }) {
      const { now } = ctx;
      const future = outlook(ctx, now + seconds);
      const people = crewOf(ctx);
      const watched = people.filter(
        (who) => who.type === 'player' || who.status === 'down' || hasFuture(ctx, who),
      );
      const idle = people.length - watched.length;
      const folded = idle > MOST_IDLE_LISTED ? idle : 0;
      const crew = (folded > 0 && !everyone ? watched : people).map((person) => crewView(ctx, person));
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
      const holders = new Set([...ours, ...people].map(({ id }) => id));
      const stocks = ctx.store.all('stock').filter(({ holderId }) => holders.has(holderId));
      const totals = ctx.game.goods.map(({ id: good }) => {
        const held = stocks.filter((stock) => stock.good === good);
        return {
          good,
          free: sum(held.map(({ quantity, reserved }) => quantity - reserved)),
          reserved: sum(held.map(({ reserved }) => reserved)),
        };
      });
      return { now, attention, crew, folded, jobs, vessels, countdowns, totals, lanes: future.lanes };
    },
  }),
};
