import { z } from 'zod';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { chartKinds, MOST_SYSTEMS, type StarSystem } from '../model/chart-records';
import { editRecord, given } from '../model/edit';
import { hexAt, hexesBetween, hexLabel, type Hex } from '../model/hexes';
import { getPlace, inPlay, kindAmong } from '../model/lookup';
import type { Place } from '../model/records';
import { peopleAt } from '../model/rooms';
import { isOwn } from '../model/secrecy';
import { getSystem, positionOf, systemsOf } from '../model/voyage';
import { lanesAt } from './lanes';

type NewSystem = Pick<StarSystem, 'name' | 'column' | 'row'> & Partial<StarSystem>;

function checkFree(ctx: Context, hex: Hex, ownId?: number): void {
  const other = ctx.store
    .where('system', 'column', hex.column)
    .find(({ id, row, archived }) => row === hex.row && !archived && id !== ownId);
  if (other) reject('error.chart.hexTaken', { hex: hexLabel(hex), other });
}

export function checkRoomFor(ctx: Context, count: number): void {
  if (systemsOf(ctx).length + count > MOST_SYSTEMS) reject('error.chart.tooMany', { limit: MOST_SYSTEMS });
}

export function createSystem(
  ctx: Context,
  { name, column, row, factionId = null, known = false }: NewSystem,
): StarSystem {
  checkFree(ctx, { column, row });
  if (factionId !== null) inPlay(ctx.store.get('faction', factionId));
  return ctx.store.create('system', { name, column, row, factionId, known, visited: false, archived: false });
}

/** Its lanes go with it, and the places in it are taken off the chart. */
function removeSystem(ctx: Context, system: StarSystem): void {
  const { store } = ctx;
  const [leg] = [
    ...store.where('voyageLeg', 'fromId', system.id),
    ...store.where('voyageLeg', 'toId', system.id),
  ];
  if (leg)
    reject('error.chart.onRoute', {
      system,
      place: store.get('place', store.get('voyage', leg.voyageId).placeId),
    });
  for (const { id } of lanesAt(ctx, system.id)) store.remove('lane', id);
  for (const { id } of store.where('place', 'systemId', system.id))
    store.update('place', id, { systemId: null });
  store.update('system', system.id, { archived: true });
}

export function showSystems(ctx: Context, systems: StarSystem[], known: boolean): void {
  const changed = systems.filter((system) => system.known !== known);
  for (const { id } of changed) ctx.store.update('system', id, { known });
  const [what] = changed;
  if (changed.length > 1)
    ctx.log(known ? 'event.campaign.chart.shown' : 'event.campaign.chart.hidden', { count: changed.length });
  else if (what) ctx.log(known ? 'event.campaign.players.shown' : 'event.campaign.players.hidden', { what });
}

/** Whether the players see where it goes: it is theirs, or one of them is aboard. */
export function carriesPlayers(ctx: Context, { id }: Place): boolean {
  return isOwn(ctx, id) || peopleAt(ctx, id).some(({ type }) => type === 'player');
}

export function noteVisit(ctx: Context, place: Place, systemId: number | null): void {
  if (systemId !== null && !place.archived && carriesPlayers(ctx, place))
    ctx.store.update('system', systemId, { visited: true, known: true });
}

/** A place, or a person or thing in one, stands for its system. */
function hexOf(ctx: Context, id: number): Hex {
  if (kindAmong(ctx, ['system', 'place'], id) === 'system') return getSystem(ctx, id);
  const place = getPlace(ctx, id);
  const voyage = ctx.store.find('voyage', place.voyageId);
  const point = voyage && positionOf(ctx, voyage);
  return ctx.store.find('system', place.systemId) ?? hexAt(point ?? reject('error.chart.notOnIt', { place }));
}

const fields = chartKinds.system.pick({ name: true, column: true, row: true, factionId: true, known: true });

export const systemOperations = {
  'system.create': command({
    about: 'Puts a system on a free hex of the chart. Even columns sit half a hex lower. Result: `id`.',
    input: fields.partial({ factionId: true, known: true }).strict(),
    run(ctx, input) {
      checkRoomFor(ctx, 1);
      const system = createSystem(ctx, input);
      ctx.log('event.campaign.chart.added', { system, hex: hexLabel(system) });
      return { id: system.id };
    },
  }),

  'system.edit': command({
    about:
      'Renames a system, moves it or gives it a faction. Legs that were already plotted keep their time and fuel.',
    input: fields.partial().extend({ id: idSchema }).strict(),
    run(ctx, { id, ...patch }) {
      checkFree(ctx, { ...getSystem(ctx, id), ...given(patch) }, id);
      if (patch.factionId) inPlay(ctx.store.get('faction', patch.factionId));
      editRecord(ctx, 'event.campaign.edited', 'system', id, patch);
    },
  }),

  'system.remove': command({
    about:
      'Takes a system and its lanes off the chart, along with the places in it. No voyage may lead through it.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const system = getSystem(ctx, id);
      removeSystem(ctx, system);
      ctx.log('event.campaign.chart.removed', { system });
    },
  }),

  'chart.clear': command({
    about: 'Removes every system, as `system.remove` does.',
    input: z.strictObject({}),
    run(ctx) {
      const systems = systemsOf(ctx);
      for (const system of systems) removeSystem(ctx, system);
      if (systems.length > 0) ctx.log('event.campaign.chart.cleared');
    },
  }),

  'chart.show': command({
    about:
      'Shows the players every system and lane, or with `shown: false` hides all but the systems that they have visited.',
    input: z.strictObject({ shown: z.boolean().default(true) }),
    run(ctx, { shown }) {
      ctx.title = message(shown ? 'chart.showAll' : 'chart.hideAll');
      showSystems(
        ctx,
        systemsOf(ctx).filter(({ visited }) => shown || !visited),
        shown,
      );
      for (const { id } of ctx.store.all('lane')) ctx.store.update('lane', id, { known: shown });
    },
  }),

  'chart.distance': query({
    about: 'The straight distance between two systems, or the places in them. Result: `hexes`.',
    input: z.strictObject({ fromId: idSchema, toId: idSchema }),
    run: (ctx, { fromId, toId }) => ({ hexes: hexesBetween(hexOf(ctx, fromId), hexOf(ctx, toId)) }),
  }),
};
