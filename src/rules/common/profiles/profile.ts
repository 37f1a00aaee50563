// A record's figures in words, for the prep pack and for exports to a forum.
import type { Context } from '../../core/context';
import { content, message, type Message, type Param, type Text } from '../../core/words';
import { stack } from '../items/hand-over';
import { rowsOf } from '../library/table';
import { writeRange } from '../library/table-ranges';
import type { Meter } from '../model/game';
import { itemsOf } from '../model/lookup';
import { metersOfPerson, metersOfPlace } from '../model/meters';
import type { Character, Item, Place } from '../model/records';
import { modulesOf, moduleState } from '../model/ship';
import { counted, holdings } from '../stock/stock';

/** `Body 10`. */
export function figure(label: Param, value: Param): Message {
  return message('profile.figure', { label, value });
}

export function figures<Field extends string>(
  fields: readonly Field[],
  value: (field: Field) => Param,
): Message[] {
  return fields.map((field) => figure({ field }, value(field)));
}

/** `Skills: one, two`, or nothing if there are none. */
export function listed(label: Param, entries: Param[]): Message[] {
  const present = entries.filter((entry) => entry !== '');
  return present.length > 0 ? [message('profile.list', { label, entries: present })] : [];
}

export function withDetails(what: Param, details: Param[]): Param {
  return details.length > 0 ? message('profile.details', { what, details }) : what;
}

export function meterText({ label, value, max }: Meter): Message {
  return figure(label, max === null ? value : message('profile.outOf', { value, max }));
}

function itemDetails(ctx: Context, item: Item): Param[] {
  const { ammo, ammoMax, condition, conditionMax } = item;
  return [
    ...ctx.game.profile.item(item),
    ...(ammo === null ? [] : [meterText({ label: content('field.ammo'), value: ammo, max: ammoMax })]),
    ...(condition === null
      ? []
      : [meterText({ label: content('field.condition'), value: condition, max: conditionMax })]),
  ];
}

function belongings(ctx: Context, holderId: number, label: Text): Message[] {
  return listed(label, [
    ...itemsOf(ctx, holderId).map((item) => withDetails(stack(item), itemDetails(ctx, item))),
    ...holdings(ctx, holderId).flatMap(({ good, quantity }) =>
      quantity > 0 ? counted(ctx, good, quantity) : [],
    ),
  ]);
}

function personLines(ctx: Context, who: Character): Param[] {
  const state = who.status === 'active' ? [] : [content(`status.${who.status}`)];
  return [
    [...metersOfPerson(ctx, who).map(meterText), ...state],
    ...ctx.game.profile.character(ctx, who),
    ...belongings(ctx, who.id, content('items.title')),
  ];
}

function placeLines(ctx: Context, place: Place): Param[] {
  const modules = modulesOf(ctx, place.id).map((module) => {
    const state = moduleState(ctx, module, place);
    return withDetails(module.name, state === 'running' ? [] : [content(`modules.state.${state}`)]);
  });
  return [
    place.description,
    ...(['atmosphere', 'gravity'] as const).flatMap((field) =>
      listed({ field }, [{ key: `${field}.${place[field]}` }]),
    ),
    metersOfPlace(ctx, place).map(meterText),
    ...((place.type !== 'site' && ctx.game.profile.vessel?.(ctx, place)) || []),
    ...listed(content('modules.title'), modules),
    ...belongings(ctx, place.id, content('stock.cargo')),
  ];
}

function linesOf(ctx: Context, id: number): Param[] {
  const { store } = ctx;
  switch (store.kindOf(id)) {
    case 'character':
      return personLines(ctx, store.get('character', id));
    case 'place':
      return placeLines(ctx, store.get('place', id));
    case 'item':
      return [itemDetails(ctx, store.get('item', id)), store.get('item', id).description];
    case 'rollTable':
      return [
        store.get('rollTable', id).dice,
        ...rowsOf(ctx, id).map((row) =>
          message('profile.list', { label: writeRange(row), entries: row.text }),
        ),
      ];
    default:
      return [];
  }
}

export function profileOf(ctx: Context, id: number): Param[] {
  return linesOf(ctx, id).filter((line) => line !== '' && !(Array.isArray(line) && line.length === 0));
}
