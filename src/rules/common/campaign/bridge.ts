import { z } from 'zod';
import { view } from '../../core/operation';
import { sum } from '../../core/prompts';
import { spanSchema } from '../../core/time';
import { countdownsOf } from '../countdowns/countdowns';
import { crewView } from '../crew/views';
import { hasFuture } from '../jobs/outlook';
import { watchedJobs } from '../jobs/views';
import type { Concern } from '../model/concerns';
import { crewOf, placesOf } from '../model/lookup';
import { ownVessels } from '../model/ship';
import { placeView } from '../ships/views';

/** More NPCs than this with nothing going on would bury the crew. */
const MOST_IDLE_LISTED = 4;

const ORDER: Concern['subject']['kind'][] = ['encounter', 'room', 'character', 'job', 'place', 'countdown'];

export const bridgeViews = {
  'view.bridge': view({
    about:
      'What needs attention, the crew, their vessels, and the timeline of the next `seconds`. Many idle NPCs are only counted, unless `everyone` is asked for.',
    input: z.strictObject({ seconds: spanSchema, everyone: z.boolean().default(false) }),
    run(ctx, { seconds, everyone }) {
      const { now } = ctx;

      const people = crewOf(ctx);
      const watched = people.filter(
        (who) => who.type === 'player' || who.status === 'down' || hasFuture(ctx, who),
      );
      const idle = people.length - watched.length;
      const folded = idle > MOST_IDLE_LISTED ? idle : 0;
      const watch = {
        people: folded > 0 && !everyone ? watched : people,
        vessels: ownVessels(ctx),
        until: now + seconds,
      };
      const attention = ctx.game.features
        .flatMap((feature) => feature.concerns?.(ctx, watch) ?? [])
        .toSorted(
          (a, b) =>
            Number(b.urgent) - Number(a.urgent) ||
            ORDER.indexOf(a.subject.kind) - ORDER.indexOf(b.subject.kind),
        );
      const ours = placesOf(ctx).filter((place) => place.ours && !place.destroyed);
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
      return {
        now,
        attention,
        folded,
        totals,
        ...watchedJobs(ctx, watch),
        crew: watch.people.map((who) => crewView(ctx, who)),
        vessels: watch.vessels.map((place) => placeView(ctx, place)),
        countdowns: countdownsOf(ctx),
      };
    },
  }),
};
