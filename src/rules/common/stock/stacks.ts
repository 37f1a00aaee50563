import type { Context } from '../../core/context';
import { isBlank } from '../../core/document';
import { sum } from '../../core/prompts';
import { reject } from '../../core/rejection';
import { AUDIENCES } from '../../core/store';
import { itemsOf } from '../model/lookup';
import { LARGEST_AMOUNT, type Item } from '../model/records';
import { isShown } from '../model/secrecy';

/** A copy of an item that nobody is wearing or breathing from. */
export function copyItem(ctx: Context, { id: _id, ...item }: Item, patch: Partial<Item>): Item {
  return ctx.store.create('item', { ...item, equipped: false, drainRate: 0, drainSince: null, ...patch });
}

/** Gives some pieces of a stack a record of their own; the whole stack is simply itself. */
export function splitOff(ctx: Context, item: Item, quantity: number): Item {
  if (quantity > item.quantity) reject('error.item.tooFew', { what: item, quantity: item.quantity });
  if (quantity === item.quantity) return item;
  ctx.store.update('item', item.id, { quantity: item.quantity - quantity });
  return copyItem(ctx, item, { quantity });
}

/** Nobody is using it or working on it, and nothing has been written or shown of it. */
function isAnonymous(ctx: Context, { id, equipped, drainRate }: Item): boolean {
  const { store } = ctx;
  return (
    !equipped &&
    drainRate === 0 &&
    !store.where('job', 'targetId', id).some(({ state }) => state === 'live') &&
    store.where('character', 'cableId', id).length + store.where('tag', 'recordId', id).length === 0 &&
    !isShown(ctx, id) &&
    AUDIENCES.every((audience) => isBlank(store.note(id, audience)))
  );
}

function likenessOf({ id: _id, quantity: _quantity, drainSince: _since, stats, ...fields }: Item): string {
  return JSON.stringify(
    [fields, stats].map((part) => Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1))),
  );
}

/** Adds things that have just arrived to any like stack that their holder has. */
export function joinStacks(ctx: Context, arrived: Item[]): void {
  for (const [holderId, newcomers] of Map.groupBy(new Set(arrived), (item) => item.holderId)) {
    const ids = new Set(newcomers.map(({ id }) => id));
    const all = [...itemsOf(ctx, holderId).filter(({ id }) => !ids.has(id)), ...newcomers];
    for (const alike of Map.groupBy(all, likenessOf).values()) {
      if (alike.length < 2 || !alike.some(({ id }) => ids.has(id))) continue;
      const [first, ...others] = alike.filter((item) => isAnonymous(ctx, item));
      const joining = others.filter(({ id }) => ids.has(id));
      const quantity = (first?.quantity ?? 0) + sum(joining.map((item) => item.quantity));
      if (!first || quantity > LARGEST_AMOUNT) continue;
      ctx.store.update('item', first.id, { quantity });
      for (const { id } of joining) ctx.store.update('item', id, { archived: true });
    }
  }
}
