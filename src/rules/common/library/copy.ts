// Copies a record from one campaign to another of the same game.
import type { Context } from '../../core/context';
import { inlinesOf, isDocument, mapInlines, type NoteBody } from '../../core/document';
import type { Kind } from '../../core/records';
import { AUDIENCES } from '../../core/store';
import type { Named } from '../../core/words';
import { airLeft } from '../air/tank';
import { campaignOf } from '../campaign';
import { createCharacter, homeOf, UNSUITED } from '../crew/character';
import { copyItem } from '../items/item';
import { itemsOf } from '../lookup';
import { kindsOf } from '../record-queries';
import { commonKinds, type Item } from '../records';
import { gaugesOf, modulesOf } from '../ships/ship';
import { moveGoods } from '../stock/stock';
import { linkTo, wordsOf } from './links';
import type { RollTable } from './records';
import { addTable, chainsFrom, rowsOf, tableCalled } from './table';
import { kindAmong, setTags, tagsOf } from './world';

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

function copyOneItem({ from, to }: Route, item: Item, holderId: number, carried: boolean): Item {
  const air = item.air === null ? null : airLeft(item, from.now);
  return copyItem(to, item, {
    holderId,
    air,
    archived: false,
    equipped: carried && item.equipped && item.role !== 'suit',
  });
}

function copyBelongings(route: Route, id: number, holderId: number): void {
  const { from, to } = route;
  for (const item of itemsOf(from, id)) copyOneItem(route, item, holderId, true);
  for (const { good, quantity } of from.store.where('stock', 'holderId', id))
    moveGoods(to, { good, quantity, toId: holderId, reason: 'found' });
}

/** The game's own records that are about this one and no other, with the time that they have left. */
function copyGameRecords(
  { from, to }: Route,
  field: 'characterId' | 'placeId',
  id: number,
  newId: number,
): void {
  const isAboutItAlone = (kind: Kind): boolean =>
    !(kind in commonKinds) &&
    Object.keys(from.game.kinds[kind]?.shape ?? {})
      .filter((each) => each.endsWith('Id'))
      .join() === field;
  for (const kind of kindsOf(from).filter(isAboutItAlone)) {
    for (const record of from.store.all(kind).filter((each) => Reflect.get(each, field) === id)) {
      const copy = to.store.create(kind, { ...record, [field]: newId });
      for (const { type, due } of from.store.where('timer', 'subjectId', record.id))
        to.timers.set(type, copy.id, to.now + due - from.now);
    }
  }
}

/** Takes along the tables that it calls, unless tables of those names are there already. */
function copyTable({ from, to }: Route, table: RollTable): Named {
  const called = [...chainsFrom(from, table).keys()].filter((id) => id !== table.id);
  const missing = called
    .map((id) => from.store.get('rollTable', id))
    .filter(({ name }) => !tableCalled(to, wordsOf(from, name)));
  const copy = (each: RollTable): RollTable => addTable(to, { ...each, rows: rowsOf(from, each.id) });
  missing.forEach(copy);
  return copy(table);
}

function copyFields(route: Route, id: number): Named {
  const { from, to } = route;
  const kind = kindAmong(from, COPIED_KINDS, id);
  switch (kind) {
    case 'character': {
      const original = from.store.get(kind, id);
      const type = original.type === 'foe' ? 'npc' : original.type;
      // Whatever had struck them down stays behind, with its timers.
      const health = Math.max(1, original.health);
      const fields = {
        ...UNSUITED,
        type,
        health,
        status: 'active',
        archived: false,
        placeId: undefined,
      } as const;
      const who = createCharacter(to, { ...original, ...fields });
      copyBelongings(route, id, who.id);
      copyGameRecords(route, 'characterId', id, who.id);
      return who;
    }
    case 'place': {
      const place = to.store.create(kind, { ...from.store.get(kind, id), archived: false });
      for (const module of modulesOf(from, id)) to.store.create('module', { ...module, placeId: place.id });
      for (const gauge of gaugesOf(from, id)) to.store.create('gauge', { ...gauge, placeId: place.id });
      copyBelongings(route, id, place.id);
      copyGameRecords(route, 'placeId', id, place.id);
      return place;
    }
    case 'item':
      return copyOneItem(route, from.store.get(kind, id), campaignOf(to).storeId, false);
    case 'module':
      return to.store.create(kind, {
        ...from.store.get(kind, id),
        placeId: homeOf(to).id,
        installed: false,
        archived: false,
      });
    case 'rollTable':
      return copyTable(route, from.store.get(kind, id));
    default:
      return to.store.create(kind, { ...from.store.get(kind, id), archived: false });
  }
}

/** A link would lead to some other record there, so it becomes the name that it shows here. */
function withoutLinks(from: Context, body: NoteBody): NoteBody {
  if (!isDocument(body)) return body;
  return mapInlines(body, (inline) =>
    inline.type === 'mention' ? inlinesOf(linkTo(from, inline.attrs.id)?.name ?? '') : [inline],
  );
}

/** Copies a record with all that is part of it. `from` is only read. */
export function copyRecord(from: Context, to: Context, id: number): Named {
  const what = copyFields({ from, to }, id);
  setTags(to, what.id, tagsOf(from, id));
  for (const audience of AUDIENCES)
    to.store.writeNote({
      recordId: what.id,
      audience,
      body: withoutLinks(from, from.store.note(id, audience)),
    });
  to.log('event.campaign.library.copied', { what, campaign: campaignOf(from).name });
  return what;
}
