import { z } from 'zod';
import type { Context } from '../../core/context';
import { isBlank } from '../../core/document';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { AUDIENCES } from '../../core/store';
import type { Feature, Unsettled } from '../model/feature';
import { campaignOf, nameOf, placesOf } from '../model/lookup';
import { isKnown, noteForPlayers } from '../model/secrecy';
import { tagsOf } from '../model/tags';
import { systemsOf } from '../model/voyage';
import { clusterOperations, freeSystemName } from './cluster';
import { drawChart, type ChartDrawing } from './drawing';
import { laneOperations, lanesAt } from './lanes';
import { noteVisit, systemOperations } from './systems';

function settleVisits(ctx: Context, { changes }: Unsettled): void {
  for (const { kind, before, after } of changes) {
    const placeId =
      kind === 'place' && after && (before?.systemId !== after.systemId || before.ours !== after.ours)
        ? after.id
        : kind === 'character' && after?.type === 'player' && before?.placeId !== after.placeId
          ? after.placeId
          : null;
    const place = ctx.store.find('place', placeId);
    if (place) noteVisit(ctx, place, place.systemId);
  }
}

function chartScene(ctx: Context): ChartDrawing & { upFront: boolean } {
  const { drawing } = drawChart(ctx, true);
  const isFlying = drawing.ships.some(({ voyage }) => voyage !== null);
  return { ...drawing, upFront: isFlying || (campaignOf(ctx).chartShown && drawing.systems.length > 0) };
}

const chartViews = {
  'view.chart': view({
    about: "The GM's chart, with the `ids` of its systems in the order in which they are drawn.",
    input: z.strictObject({}),
    run(ctx) {
      const { drawing, systems } = drawChart(ctx, false);
      return { ...drawing, ids: systems.map(({ id }) => id) };
    },
  }),

  'view.systems': view({
    about: 'Every system, by its hex.',
    input: z.strictObject({}),
    run: (ctx) => systemsOf(ctx).toSorted((a, b) => a.column - b.column || a.row - b.row),
  }),

  'view.systemName': view({
    about: 'A name that no system has.',
    input: z.strictObject({}),
    run: freeSystemName,
  }),

  'view.systemTags': view({
    about: 'The tags of the systems that have any.',
    input: z.strictObject({}),
    run(ctx) {
      const tags = Map.groupBy(ctx.store.all('tag'), ({ recordId }) => recordId);
      return systemsOf(ctx).flatMap(({ id }) =>
        tags.has(id) ? { id, tags: tags.get(id)?.map(({ text }) => text) ?? [] } : [],
      );
    },
  }),

  'view.system': view({
    about:
      'One system with its lanes, and the factions that it could have; or `null` if it is not on the chart.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const system = ctx.store.find('system', id);
      if (!system || system.archived) return null;
      return {
        ...system,
        lanes: lanesAt(ctx, id).map((lane) => ({
          ...lane,
          beyond: nameOf(ctx.store.get('system', lane.fromId === id ? lane.toId : lane.fromId)),
        })),
        factions: ctx.store.all('faction').flatMap((faction) => (faction.archived ? [] : nameOf(faction))),
      };
    },
  }),

  'view.sheet.chart': view({
    about: "The printed chart with its key: the players' copy, or the GM's.",
    input: z.strictObject({ forPlayers: z.boolean() }),
    run(ctx, { forPlayers }) {
      const { drawing, systems } = drawChart(ctx, forPlayers);
      const places = Map.groupBy(
        placesOf(ctx).filter(({ id }) => !forPlayers || isKnown(ctx, id)),
        ({ systemId }) => systemId,
      );
      const key = systems.map(({ id }) => ({
        places: places.get(id)?.map(({ name }) => name) ?? [],
        lanes: lanesAt(ctx, id).flatMap(({ fromId, toId, seconds, fuel, known }) => {
          const beyond = ctx.store.get('system', fromId === id ? toId : fromId);
          return forPlayers && !(known && beyond.known) ? [] : { to: beyond.name, seconds, fuel };
        }),
        tags: forPlayers ? [] : tagsOf(ctx, id),
        notes: (forPlayers
          ? [noteForPlayers(ctx, id)]
          : AUDIENCES.map((audience) => ctx.store.note(id, audience))
        ).filter((note) => !isBlank(note)),
      }));
      return { drawing, key };
    },
  }),
};

export const chartFeature = {
  operations: { ...systemOperations, ...laneOperations, ...clusterOperations, ...chartViews },
  settle: settleVisits,
  scene: (ctx) => ({ chart: chartScene(ctx) }),
} satisfies Feature;
