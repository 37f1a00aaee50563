import type { Context } from '../../core/context';
import type { Records } from '../../core/records';
import { reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { anyHolder } from '../model/lookup';
import type { LedgerEntry } from '../model/records';
import type { Good } from '../model/starter-content';

export interface Holding {
  good: string;
  quantity: number;
  reserved: number;
  free: number;
}

export function getGood(ctx: Context, id: string): Good {
  const { goods } = ctx.game;
  return (
    goods.find((good) => good.id === id) ??
    reject('error.input.notOneOf', { field: 'good', options: goods.map((good) => good.id) })
  );
}

/** "3 machine parts". */
export function counted(ctx: Context, good: string, count: number): Message {
  return message(getGood(ctx, good).counted, { count });
}

/** "30 holos". */
export function cash(ctx: Context, count: number): Message {
  return counted(ctx, ctx.game.money, count);
}

function findStock(ctx: Context, holderId: number, good: string): Records['stock'] | undefined {
  return ctx.store.where('stock', 'holderId', holderId).find((stock) => stock.good === good);
}

export function holding(ctx: Context, holderId: number, good: string): Holding {
  const { quantity = 0, reserved = 0 } = findStock(ctx, holderId, good) ?? {};
  return { good, quantity, reserved, free: quantity - reserved };
}

export function holdings(ctx: Context, holderId: number): Holding[] {
  return ctx.game.goods.map((good) => holding(ctx, holderId, good.id));
}

/** Stock can never go negative, and what is promised to a job cannot be taken for anything else. */
function shift(
  ctx: Context,
  holderId: number,
  good: string,
  by: { quantity?: number; reserved?: number },
): void {
  const stock =
    findStock(ctx, holderId, good) ?? ctx.store.create('stock', { holderId, good, quantity: 0, reserved: 0 });
  const quantity = stock.quantity + (by.quantity ?? 0);
  const reserved = stock.reserved + (by.reserved ?? 0);
  if (quantity < reserved) {
    const free = stock.quantity - stock.reserved;
    reject(stock.reserved > 0 ? 'error.stock.shortReserved' : 'error.stock.short', {
      holder: anyHolder(ctx, holderId),
      needed: counted(ctx, good, free + reserved - quantity),
      free,
      reserved: stock.reserved,
    });
  }
  ctx.store.update('stock', stock.id, { quantity, reserved });
}

/** Promises free goods to a job, or with a negative quantity frees them. */
export function reserve(ctx: Context, holderId: number, good: string, quantity: number): void {
  if (quantity !== 0) shift(ctx, holderId, good, { reserved: quantity });
}

type Movement = Pick<LedgerEntry, 'good' | 'quantity' | 'reason'> &
  Partial<Pick<LedgerEntry, 'fromId' | 'toId' | 'jobId' | 'remark'>>;

function carry(
  ctx: Context,
  { good, fromId, toId }: Pick<LedgerEntry, 'good' | 'fromId' | 'toId'>,
  quantity: number,
): void {
  if (fromId !== null) shift(ctx, fromId, good, { quantity: -quantity });
  if (toId !== null) shift(ctx, toId, good, { quantity });
}

/** A quantity changes only here and in `repeatMovement`, so the ledger always adds up to the stock. */
export function moveGoods(ctx: Context, movement: Movement): void {
  const { good, quantity, reason, fromId = null, toId = null, jobId = null, remark = '' } = movement;
  getGood(ctx, good);
  if (quantity === 0) return;
  carry(ctx, { good, fromId, toId }, quantity);
  ctx.store.create('ledgerEntry', { at: ctx.now, good, quantity, fromId, toId, reason, jobId, remark });
}

/** Moves more in the same way, under the same line of the ledger. */
export function repeatMovement(ctx: Context, entry: LedgerEntry, quantity: number): void {
  if (quantity === 0) return;
  carry(ctx, entry, quantity);
  ctx.store.update('ledgerEntry', entry.id, { at: ctx.now, quantity: entry.quantity + quantity });
}

/** Adds goods to a holder, or with a negative change takes them away. */
export function changeGoods(
  ctx: Context,
  holderId: number,
  change: number,
  movement: Omit<Movement, 'quantity' | 'fromId' | 'toId'>,
): void {
  moveGoods(ctx, {
    ...movement,
    quantity: Math.abs(change),
    ...(change < 0 ? { fromId: holderId } : { toId: holderId }),
  });
}
