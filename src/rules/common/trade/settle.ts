import { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { sum } from '../../core/prompts';
import { reject, Rejection } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { createItem } from '../items/item';
import { getItem } from '../model/lookup';
import { checkNear, isNear } from '../model/nearness';
import { LARGEST_AMOUNT, type Item } from '../model/records';
import { warnIfOverloaded } from '../stock/load';
import { joinStacks, splitOff } from '../stock/stacks';
import { cash, counted, moveGoods } from '../stock/stock';
import {
  basketSchema,
  gainOf,
  gaugeFor,
  pursesOf,
  rationsFor,
  Till,
  type Basket,
  type Deal,
  type Purse,
} from './basket';
import type { Priced } from './pricing';

function goodsOf(ctx: Context, { listing: { type, code, name }, quantity }: Deal): Message {
  return type === 'good'
    ? counted(ctx, code ?? '', quantity)
    : message(quantity === 1 ? 'item.one' : 'item.several', { item: name, quantity });
}

/** A vessel that has had no gauge for it gets one. */
function shiftSupply(ctx: Context, { holder, listing: { code, name } }: Deal, change: number): void {
  const rations = change > 0 ? rationsFor(ctx, holder, code) : undefined;
  if (rations) {
    const quantity = rations.quantity + change;
    if (quantity > LARGEST_AMOUNT) reject('error.input.tooBig', { field: name, limit: LARGEST_AMOUNT });
    ctx.store.update('item', rations.id, { quantity });
    return;
  }
  const role = code === 'fuel' ? 'fuel' : 'food';
  const gauge =
    gaugeFor(ctx, holder, code) ??
    ctx.store.create('gauge', { name, placeId: holder.id, role, value: 0, max: null, archived: false });
  if (gauge.value + change > LARGEST_AMOUNT)
    reject('error.input.tooBig', { field: name, limit: LARGEST_AMOUNT });
  ctx.store.update('gauge', gauge.id, { value: gauge.value + change });
}

function sell(ctx: Context, deal: Deal): void {
  const { item, listing, holder, purse, quantity, total } = deal;
  const { money } = ctx.game;
  if (item)
    ctx.store.update('item', splitOff(ctx, getItem(ctx, item.id), quantity).id, {
      archived: true,
      equipped: false,
    });
  else if (listing.type === 'supply') shiftSupply(ctx, deal, -quantity);
  else moveGoods(ctx, { good: listing.code ?? '', quantity, fromId: holder.id, reason: 'sold' });
  moveGoods(ctx, { good: money, quantity: total, toId: purse.id, reason: 'sold', remark: listing.name });
  ctx.log('event.stock.sold', { holder, purse, goods: goodsOf(ctx, deal), price: cash(ctx, total) });
}

function buy(ctx: Context, deal: Deal): Item[] {
  const { listing, holder, purse, quantity, total } = deal;
  const { type, code, name, price } = listing;
  const { money } = ctx.game;
  moveGoods(ctx, { good: money, quantity: total, fromId: purse.id, reason: 'paid', remark: name });
  ctx.log('event.stock.bought', { holder, purse, goods: goodsOf(ctx, deal), price: cash(ctx, total) });
  if (type === 'item')
    return [
      createItem(ctx, holder.id, { quantity, ...(code === null ? { name, price } : { template: code }) }),
    ];
  if (type === 'supply') shiftSupply(ctx, deal, quantity);
  else moveGoods(ctx, { good: code ?? '', quantity, toId: holder.id, reason: 'bought' });
  return [];
}

function settle(ctx: Context, basket: Basket): { total: number } {
  if (basket.lines.length === 0) reject('error.trade.empty');
  const till = new Till(ctx, basket);
  const deals = basket.lines.map((line) => till.ring(line));

  for (const purse of pursesOf(ctx, deals))
    if (purse.after < 0)
      reject('error.trade.short', {
        purse,
        cost: cash(ctx, purse.before - purse.after),
        free: purse.before,
        short: -purse.after,
      });
  for (const [key, reason] of new Map(deals.flatMap(({ objections }) => objections))) ctx.forbid(key, reason);

  for (const { holder } of deals) checkNear(ctx, holder.id, till.place.id);

  // Sales come first, so that they help to pay.
  const [sales, purchases] = [deals.filter((deal) => deal.sell), deals.filter((deal) => !deal.sell)];
  for (const deal of sales) sell(ctx, deal);
  joinStacks(
    ctx,
    purchases.flatMap((deal) => buy(ctx, deal)),
  );
  ctx.store.update('port', till.port.id, { haggle: 0 });
  const total = sum(deals.map(gainOf));
  ctx.title = message(total > 0 ? 'event.stock.settledGain' : 'event.stock.settled', {
    place: till.place,
    price: cash(ctx, Math.abs(total)),
  });
  ctx.emit('info', ctx.title);
  for (const id of new Set(purchases.map(({ holder }) => holder.id))) warnIfOverloaded(ctx, id);
  return { total };
}

/** A line that cannot be traded has a `problem`, and counts for nothing. */
export interface QuotedLine extends Priced {
  problem: Message | null;
}

function quoteBasket(
  ctx: Context,
  basket: Basket,
): { lines: QuotedLine[]; total: number; purses: Purse[]; objections: Message[] } {
  const till = new Till(ctx, basket);
  const deals: Deal[] = [];
  const lines = basket.lines.map((line): QuotedLine => {
    try {
      const deal = till.ring(line);
      deals.push(deal);
      return { total: gainOf(deal), working: deal.working, problem: null };
    } catch (error) {
      if (error instanceof Rejection) return { total: 0, working: '', problem: error.reason };
      throw error;
    }
  });
  return {
    lines,
    total: sum(deals.map(gainOf)),
    purses: pursesOf(ctx, deals),
    objections: [
      ...(deals.some(({ holder }) => !isNear(ctx, holder.id, till.place.id))
        ? [message('basket.far', { place: till.place })]
        : []),
      ...new Map(deals.flatMap(({ objections }) => objections)).values(),
    ],
  };
}

export const basketOperations = {
  'trade.settle': command({
    about:
      "Settles a basket at the port whose place is `portId`. A line buys a `wareId` of its list, a `good`, a `supply` or a `template` for `holderId` (by default the crew's ship), or sells an `itemId` or, with `sell`, a good or supply. `price` replaces a line's total. The line's `purseId` pays and is paid, or else the basket's, or else the holder. `haggle` is by default the port's, which is used up. Result: `total`, what the crew has gained.",
    input: basketSchema,
    run: settle,
  }),

  'trade.quote': query({
    about:
      'For `trade.settle`: the `total`, `working` and any `problem` of each of the `lines`, the `total` of all, the `purses` with their money `before` and `after`, and `objections`.',
    input: basketSchema,
    run: quoteBasket,
  }),
};
