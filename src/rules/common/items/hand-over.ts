import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { anyHolder, getHolder } from '../model/lookup';
import type { Item } from '../model/records';
import { warnIfOverloaded } from '../stock/load';

export function stack(item: Item): Message {
  return message(item.quantity === 1 ? 'item.one' : 'item.several', { item, quantity: item.quantity });
}

export function hand(ctx: Context, item: Item, toId: number, roomId: number | null = null): { id: number } {
  const to = getHolder(ctx, toId);
  if (item.holderId === toId) reject('error.alreadyThere', { holder: to });
  ctx.store.update('item', item.id, { holderId: toId, roomId, equipped: false });
  ctx.log('event.item.given', { what: stack(item), from: anyHolder(ctx, item.holderId), to });
  warnIfOverloaded(ctx, toId);
  return { id: item.id };
}
