// Copies a record from one campaign to another of the same game.
import type { Context } from '../../core/context';
import { AUDIENCES } from '../../core/store';
import type { Named } from '../../core/words';
import { airLeft } from '../air/tank';
import type { RollTable } from '../library/records';
import { addTable, chainsFrom, rowsOf, tableCalled } from '../library/table';
import { withoutLinks, wordsOf } from '../model/links';
import { campaignOf, itemsOf, kindAmong } from '../model/lookup';
import type { Item, Place } from '../model/records';
import { gaugesOf, homeOf, modulesOf } from '../model/ship';
import { setTags, tagsOf } from '../model/tags';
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

function copyOneItem({ from, to }: Route, item: Item, holderId: number): Item {
  const air = item.air === null ? null : airLeft(item, from.now);
  return copyItem(to, item, { holderId, air, archived: false });
}

function copyPlace({ from, to }: Route, original: Place): Place {
  const { id } = original;
  const place = to.store.create('place', { ...original, archived: false });
  for (const module of modulesOf(from, id)) to.store.create('module', { ...module, placeId: place.id });
  for (const gauge of gaugesOf(from, id)) to.store.create('gauge', { ...gauge, placeId: place.id });
  for (const item of itemsOf(from, id)) copyOneItem({ from, to }, item, place.id);
  for (const { good, quantity } of holdings(from, id))
    moveGoods(to, { good, quantity, toId: place.id, reason: 'found' });
  return place;
}

/** Takes along the tables that it calls, unless tables of those names are there already. */
function copyTable({ from, to }: Route, table: RollTable): RollTable {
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
  for (const audience of AUDIENCES)
    to.store.writeNote({
      recordId: what.id,
      audience,
      body: withoutLinks(from, from.store.note(id, audience)),
    });
  to.log('event.campaign.library.copied', { what, campaign: campaignOf(from).name });
  to.title = to.events.at(-1)?.message;
  return what;
}
