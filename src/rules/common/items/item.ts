import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { FULL_SUIT } from '../air/tank';
import { getWearable, NO_CONDITION, pairCondition, type Wearable } from '../model/condition';
import { given, mergeStats } from '../model/edit';
import { anyHolder } from '../model/lookup';
import type { Character, Item } from '../model/records';
import { askedSpot, outsideOf } from '../model/spots';
import type { ItemTemplate } from '../model/starter-content';
import { findTemplate, starterKey } from '../model/templates';
import { splitOff } from '../stock/stacks';
import { getGood } from '../stock/stock';

export function getTemplate<Template>(templates: Record<string, Template>, key: string): Template {
  const template = Object.hasOwn(templates, key) ? templates[key] : undefined;
  return template ?? reject('error.input.notOneOf', { field: 'template', options: Object.keys(templates) });
}

/** Makes an item's fields agree with each other: a suit has a tank, ammunition has a maximum. */
export function harmonise(ctx: Context, before: Omit<Item, 'id'>, patch: Partial<Item>): Omit<Item, 'id'> {
  const item = { ...before, ...given(patch), ...pairCondition(before, patch) };
  if (item.part !== null) getGood(ctx, item.part);
  if (patch.roomId)
    askedSpot(ctx, { roomId: patch.roomId, placeId: item.holderId }, outsideOf(item.holderId));

  const holdsAir = item.role === 'suit' || item.role === 'lifeSupport';
  const airMax = holdsAir ? (item.airMax ?? FULL_SUIT) : null;
  // A smaller tank cannot keep the old air, though the GM may overfill it outright.
  const kept =
    patch.air === undefined && airMax !== before.airMax
      ? Math.min(item.air ?? Infinity, airMax ?? 0)
      : item.air;
  const air = airMax === null ? null : (kept ?? airMax);

  const ammoMax =
    patch.ammoMax === null ? null : (item.ammoMax ?? (item.ammo === null ? null : Math.max(1, item.ammo)));
  const ammo = ammoMax === null ? null : (item.ammo ?? ammoMax);
  return { ...item, air, airMax, ammo, ammoMax, stats: mergeStats(ctx, 'item', before.stats, patch.stats) };
}

export function createItem(
  ctx: Context,
  holderId: number,
  fields: Partial<ItemTemplate> & { template?: string },
): Item {
  const template = fields.template === undefined ? undefined : findTemplate(ctx, 'items', fields.template);
  const blank: Omit<Item, 'id'> = {
    name: fields.name ?? template?.name ?? reject('error.input.missing', { field: { field: 'name' } }),
    description: '',
    holderId,
    roomId: null,
    role: 'gear',
    quantity: 1,
    slots: 1,
    price: 0,
    equipped: false,
    ammo: null,
    ammoMax: null,
    ...NO_CONDITION,
    air: null,
    airMax: null,
    drainRate: 0,
    drainSince: null,
    donningSeconds: 0,
    leaking: false,
    foamUsed: false,
    template: null,
    destroyed: false,
    archived: false,
    stats: {},
  };
  return ctx.store.create(
    'item',
    harmonise(ctx, harmonise(ctx, blank, template ?? {}), {
      ...fields,
      template: starterKey(fields.template),
    }),
  );
}

/** Wear and work befall one piece of a stack, not all of it. */
export function onePiece(ctx: Context, id: number): Wearable {
  const whole = getWearable(ctx, id);
  return 'quantity' in whole && whole.quantity > 1 ? splitOff(ctx, whole, 1) : whole;
}

/** For a weapon that the GM names, which may be anybody's. */
export function warnIfNotHeld(ctx: Context, who: Character, what: Item | null): void {
  if (what && what.holderId !== who.id)
    ctx.warn('event.item.notHeld', { who, what, holder: anyHolder(ctx, what.holderId) });
}

/** One piece of a stack fires. It keeps the stack's record, so that the next shot comes from it too. */
export function fireOne(ctx: Context, weapon: Item): void {
  if (!weapon.ammo) return;
  if (weapon.quantity > 1) splitOff(ctx, weapon, weapon.quantity - 1);
  ctx.store.update('item', weapon.id, { ammo: weapon.ammo - 1 });
}
