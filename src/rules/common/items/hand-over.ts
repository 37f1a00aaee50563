import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { anyHolder, getHolder } from '../model/lookup';
import { checkNear } from '../model/nearness';
import type { Item } from '../model/records';
import { warnIfOverloaded } from '../stock/load';
import { counted, holdings, moveGoods } from '../stock/stock';

export function stack(item: Item): Message {
  return message(item.quantity === 1 ? 'item.one' : 'item.several', { item, quantity: item.quantity });
}

export function hand(ctx: Context, item: Item, toId: number, roomId: number | null = null): { id: number } {
  const to = getHolder(ctx, toId);
  if (item.holderId === toId) reject('error.alreadyThere', { holder: to });
  checkNear(ctx, item.holderId, toId);
  ctx.store.update('item', item.id, { holderId: toId, roomId, equipped: false });
  ctx.log('event.item.given', { what: stack(item), from: anyHolder(ctx, item.holderId), to });
  warnIfOverloaded(ctx, toId);
  return { id: item.id };
}

export function handGoods(ctx: Context, fromId: number, toId: number): void {
  const [from, to] = [getHolder(ctx, fromId), getHolder(ctx, toId)];
  checkNear(ctx, fromId, toId);
  for (const { good, free } of holdings(ctx, fromId).filter((held) => held.free > 0 && fromId !== toId)) {
    moveGoods(ctx, { good, quantity: free, fromId, toId, reason: 'moved' });
    ctx.log('event.stock.moved', { from, to, goods: counted(ctx, good, free) });
  }
  warnIfOverloaded(ctx, toId);
}
