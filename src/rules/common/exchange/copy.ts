// Copies a record from one campaign to another of the same game.
import type { Context } from '../../core/context';
import { AUDIENCES } from '../../core/store';
import type { Named } from '../../core/words';
import { airLeft } from '../air/tank';
import type { RollTable } from '../library/records';
import { addTable, rowsOf } from '../library/table';
import { TableCalls } from '../library/table-calls';
import { withoutLinks, wordsOf } from '../model/links';
import { campaignOf, itemsOf, kindAmong } from '../model/lookup';
import { UNCHARTED, type Item, type Place } from '../model/records';
import { roomsOf } from '../model/rooms';
import { gaugesOf, homeOf, modulesOf } from '../model/ship';
import { setTags, tagsOf } from '../model/tags';
import { packPlan, unpackPlan } from '../rooms/packed-plan';
import { copyItem } from '../stock/stacks';
import { holdings, moveGoods } from '../stock/stock';
import { packCharacter, unpackCharacter } from './character-file';

const COPIED_KINDS = [
  'character',
  'place',
  'item',
  'module',
  'page',
  'faction',
  'rollTable',
  'template',
] as const;

interface Route {
  from: Context;
  to: Context;
}

function copyOneItem({ from, to }: Route, item: Item, holderId: number, roomId: number | null = null): Item {
  const air = item.air === null ? null : airLeft(item, from.now);
  return copyItem(to, item, { holderId, roomId, air, archived: false });
}

function copyNotes({ from, to }: Route, id: number, copyId: number): void {
  for (const audience of AUDIENCES)
    to.store.writeNote({
      recordId: copyId,
      audience,
      body: withoutLinks(from, from.store.note(id, audience)),
    });
}

function copyPlace({ from, to }: Route, original: Place): Place {
  const { id } = original;
  const place = to.store.create('place', {
    ...original,
    airStarted: false,
    searchTableId: null,
    ...UNCHARTED,
    archived: false,
  });
  const copies = unpackPlan(to, place, packPlan(from, id));
  const rooms = new Map<number | null, number>(
    roomsOf(from, id).map((room, index) => [room.id, copies[index]?.id ?? 0]),
  );
  for (const [roomId, copyId] of rooms) copyNotes({ from, to }, roomId ?? 0, copyId);
  for (const backdrop of from.store.where('backdrop', 'placeId', id))
    to.store.create('backdrop', { ...backdrop, placeId: place.id });
  for (const module of modulesOf(from, id))
    to.store.create('module', { ...module, placeId: place.id, roomId: rooms.get(module.roomId) ?? null });
  for (const gauge of gaugesOf(from, id)) to.store.create('gauge', { ...gauge, placeId: place.id });
  for (const item of itemsOf(from, id)) copyOneItem({ from, to }, item, place.id, rooms.get(item.roomId));
  for (const { good, quantity } of holdings(from, id))
    moveGoods(to, { good, quantity, toId: place.id, reason: 'found' });
  return place;
}

/** Takes along the tables that it calls, unless tables of those names are there already. */
function copyTable({ from, to }: Route, table: RollTable): RollTable {
  const there = new TableCalls(to);
  const called = [...new TableCalls(from).reachedFrom(table).keys()].filter((id) => id !== table.id);
  const missing = called
    .map((id) => from.store.get('rollTable', id))
    .filter(({ name }) => !there.called(wordsOf(from, name)));
  const copy = (each: RollTable): RollTable => addTable(to, { ...each, rows: rowsOf(from, each.id) });
  missing.forEach(copy);
  return copy(table);
}

function copyFields(route: Route, id: number): Named {
  const { from, to } = route;
  const kind = kindAmong(from, COPIED_KINDS, id);
  switch (kind) {
    case 'character': {
      const [who] = unpackCharacter(to, packCharacter(from, id), undefined).created;
      return to.store.get(kind, who?.id ?? 0);
    }
    case 'place':
      return copyPlace(route, from.store.get(kind, id));
    case 'item':
      return copyOneItem(route, from.store.get(kind, id), campaignOf(to).storeId);
    case 'module':
      return to.store.create(kind, {
        ...from.store.get(kind, id),
        placeId: homeOf(to).id,
        roomId: null,
        installed: false,
        archived: false,
      });
    case 'rollTable':
      return copyTable(route, from.store.get(kind, id));
    default:
      return to.store.create(kind, { ...from.store.get(kind, id), archived: false });
  }
}

/** Copies a record with all that is part of it. `from` is only read. */
export function copyRecord(from: Context, to: Context, id: number): Named {
  const what = copyFields({ from, to }, id);
  setTags(to, what.id, tagsOf(from, id));
  copyNotes({ from, to }, id, what.id);
  to.log('event.campaign.library.copied', { what, campaign: campaignOf(from).name });
  to.title = to.events.at(-1)?.message;
  return what;
}
