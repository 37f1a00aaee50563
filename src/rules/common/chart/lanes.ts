import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { chartKinds, MOST_LANES, type StarLane, type StarSystem } from '../model/chart-records';
import { describeChanges, given } from '../model/edit';
import { hexesBetween } from '../model/hexes';
import { USUAL_DRIVE } from '../model/records';
import { getSystem } from '../model/voyage';

export function lanesAt(ctx: Context, systemId: number): StarLane[] {
  return [...ctx.store.where('lane', 'fromId', systemId), ...ctx.store.where('lane', 'toId', systemId)];
}

export function laneBetween(ctx: Context, oneId: number, otherId: number): StarLane | undefined {
  return lanesAt(ctx, oneId).find(({ fromId, toId }) => fromId === otherId || toId === otherId);
}

/** Unless it is told otherwise, a lane takes half a usual ship's time, and half its fuel rounded up. */
export function createLane(
  ctx: Context,
  from: StarSystem,
  to: StarSystem,
  own: Partial<StarLane> = {},
): StarLane {
  if (from.id === to.id) reject('error.lane.toItself', { from });
  if (laneBetween(ctx, from.id, to.id)) reject('error.lane.already', { from, to });
  const hexes = hexesBetween(from, to);
  return ctx.store.create('lane', {
    fromId: from.id,
    toId: to.id,
    seconds: (hexes * USUAL_DRIVE.secondsPerHex) / 2,
    fuel: Math.ceil((hexes * USUAL_DRIVE.fuelPerHex) / 2),
    known: false,
    ...given(own),
  });
}

function endsOfLane(ctx: Context, { fromId, toId }: StarLane): { from: StarSystem; to: StarSystem } {
  return { from: ctx.store.get('system', fromId), to: ctx.store.get('system', toId) };
}

const figures = chartKinds.lane.pick({ seconds: true, fuel: true, known: true }).partial().strict();

export const laneOperations = {
  'lane.create': command({
    about:
      'Joins two systems by a lane, which takes its own `seconds` and `fuel` either way, whatever the ship and its reach. Result: `id`.',
    input: figures.extend({ fromId: idSchema, toId: idSchema }),
    run(ctx, { fromId, toId, ...own }) {
      if (ctx.store.all('lane').length >= MOST_LANES) reject('error.lane.tooMany', { limit: MOST_LANES });
      const lane = createLane(ctx, getSystem(ctx, fromId), getSystem(ctx, toId), own);
      ctx.log('event.campaign.chart.laneAdded', endsOfLane(ctx, lane));
      return { id: lane.id };
    },
  }),

  'lane.edit': command({
    about: 'Changes the time or fuel of a lane, or whether it is `known` to the players.',
    input: figures.extend({ id: idSchema }),
    run(ctx, { id, ...patch }) {
      const before = ctx.store.get('lane', id);
      const changes = describeChanges(before, ctx.store.update('lane', id, patch));
      if (changes.length > 0)
        ctx.log('event.campaign.chart.laneEdited', { ...endsOfLane(ctx, before), changes });
    },
  }),

  'lane.remove': command({
    about: 'Removes a lane. A voyage that was plotted along it goes on.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      ctx.log('event.campaign.chart.laneRemoved', endsOfLane(ctx, ctx.store.get('lane', id)));
      ctx.store.remove('lane', id);
    },
  }),
};
