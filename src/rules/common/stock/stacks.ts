import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import type { Item } from '../model/records';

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
