import { z } from 'zod';
import { view } from '../../core/operation';
import { sum } from '../../core/prompts';
import { spanSchema } from '../../core/time';
import { countdownsOf } from '../countdowns/countdowns';
import { crewView } from '../crew/views';
import { openDebts } from '../debts/debt';
import { hasFuture } from '../jobs/outlook';
import { watchedJobs } from '../jobs/views';
import type { Concern } from '../model/concerns';
import { crewOf, placesOf } from '../model/lookup';
import { isOwn } from '../model/secrecy';
import { ownVessels } from '../model/ship';
import { placeView } from '../ships/views';
import { voyageViews } from '../voyages/views';

/** More NPCs than this with nothing going on would bury the crew. */
const MOST_IDLE_LISTED = 4;

const ORDER: Concern['subject']['kind'][] = [
  'encounter',
  'room',
  'character',
  'job',
  'voyage',
  'place',
  'debt',
  'countdown',
];

export const bridgeViews = {
  'view.bridge': view({
    about:
      'What needs attention, the crew, their vessels, and the timeline of the next `seconds`. Many idle NPCs are only counted, unless `everyone` is asked for.',
    input: z.strictObject({ seconds: spanSchema, everyone: z.boolean().default(false) }),
    run(ctx, { seconds, everyone }) {
      const { now } = ctx;

      const people = crewOf(ctx);
      const present = people.filter(({ away }) => !away);
      const watched = present.filter(
        (who) => who.type === 'player' || who.status === 'down' || hasFuture(ctx, who),
      );
      const idle = present.length - watched.length;
      const folded = idle > MOST_IDLE_LISTED ? idle : 0;
      const listed = folded > 0 && !everyone ? watched : present;
      // Air runs out even for those who are away.
      const watch = {
        people: [
          ...listed,
          ...people.filter((who) => who.away && (who.seal === 'sealed' || who.suffocation)),
        ],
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
      const debts = openDebts(ctx);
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
        crew: listed.map((who) => crewView(ctx, who)),
        vessels: watch.vessels.map((place) => placeView(ctx, place)),
        countdowns: countdownsOf(ctx),
        debts,
        owed: sum(debts.map(({ debtorId, amount }) => (isOwn(ctx, debtorId) ? amount : 0))),
        voyages: voyageViews(ctx),
      };
    },
  }),
};
