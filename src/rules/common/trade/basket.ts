import { z } from 'zod';
import { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message, NAME_LIMIT, type Message, type Named } from '../../core/words';
import { titleOf } from '../model/job';
import { anyHolder, getHolder, getItem, nameOf, type Holder } from '../model/lookup';
import {
  amountSchema,
  goodSchema,
  LARGEST_AMOUNT,
  positiveSchema,
  type Gauge,
  type Item,
  type Place,
} from '../model/records';
import { gaugesOf, homeOf } from '../model/ship';
import { findTemplate } from '../model/templates';
import { haggleSchema, SUPPLIES, type Port } from '../model/trade-records';
import { holding } from '../stock/stock';
import { getPort, goodListing, supplyListing, templateListing, type Listing } from './port';
import { priceListOf, priceOf, supplyOf, type Priced, type PriceList } from './pricing';

const MOST_LINES = 500;
const SUBJECTS = ['wareId', 'good', 'supply', 'template', 'itemId'] as const;

const lineSchema = z.strictObject({
  wareId: idSchema.optional(),
  good: goodSchema.optional(),
  supply: z.enum(SUPPLIES).optional(),
  template: z.string().max(NAME_LIMIT).optional(),
  itemId: idSchema.optional(),
  sell: z.boolean().optional(),
  quantity: positiveSchema.optional(),
  holderId: idSchema.optional(),
  purseId: idSchema.optional(),
  price: amountSchema.optional(),
});

export const basketSchema = z.strictObject({
  portId: idSchema,
  lines: z.array(lineSchema).max(MOST_LINES),
  purseId: idSchema.optional(),
  haggle: haggleSchema.optional(),
});

export type BasketLine = z.output<typeof lineSchema>;
export type Basket = z.output<typeof basketSchema>;

/** A line of a basket, with all that was left unsaid worked out. */
export interface Deal extends Priced {
  sell: boolean;
  listing: Listing;
  /** What is sold, if it is a thing. */
  item: Item | undefined;
  quantity: number;
  holder: Holder;
  purse: Holder;
  /** What the rules have against it, by the key of its prompt. */
  objections: [key: string, reason: Message][];
}

export interface Purse extends Named {
  before: number;
  /** Below 0, the basket cannot be paid. */
  after: number;
}

export function gaugeFor(ctx: Context, holder: Holder, code: string | null): Gauge | undefined {
  const larder =
    code === 'food' && 'larderId' in holder ? ctx.store.find('gauge', holder.larderId) : undefined;
  return larder ?? gaugesOf(ctx, holder.id).find((gauge) => supplyOf(ctx, gauge) === code);
}

/** The stack that a ship eats from, where it has one in place of a gauge. Food that is bought joins it. */
export function rationsFor(ctx: Context, holder: Holder, code: string | null): Item | undefined {
  return code === 'food' && 'larderId' in holder ? ctx.store.find('item', holder.larderId) : undefined;
}

function listingOf(ctx: Context, port: Port, { wareId, good, supply, template = '' }: BasketLine): Listing {
  if (good !== undefined) return goodListing(ctx, good);
  if (supply !== undefined) return supplyListing(ctx, supply);
  if (wareId === undefined) return templateListing(template, findTemplate(ctx, 'items', template));
  const ware = ctx.store.find('ware', wareId);
  return ware?.portId === port.id ? ware : reject('error.trade.offTheList');
}

function objectionsToSelling(ctx: Context, what: Item): Deal['objections'] {
  const job = ctx.store.where('job', 'targetId', what.id).find(({ state }) => state === 'live');
  const who = ctx.store.find('character', what.holderId);
  const objections: Deal['objections'] = [];
  if (job)
    objections.push([
      `repairing:${what.id}`,
      message('forbid.trade.repairing', { what, job: titleOf(ctx, job) }),
    ]);
  if (who?.suitId === what.id)
    objections.push([`worn:${what.id}`, message('forbid.trade.worn', { what, who })]);
  return objections;
}

/** Prices the lines of one basket in turn, keeping count of what the earlier ones have taken and brought. */
export class Till {
  readonly port: Port;
  readonly place: Place;
  private readonly ctx: Context;
  private readonly purseId: number | undefined;
  private readonly prices: PriceList;
  private readonly sold = new Map<string, number>();
  private readonly bought = new Map<number, number>();
  private readonly homeId: number;

  constructor(ctx: Context, { portId, purseId, haggle }: Basket) {
    const { port, place } = getPort(ctx, portId);
    this.ctx = ctx;
    this.port = { ...port, haggle: haggle ?? port.haggle };
    this.place = place;
    this.purseId = purseId;
    this.prices = priceListOf(ctx, port);
    this.homeId = ctx.pin('holderId', () => homeOf(ctx).id);
  }

  ring(line: BasketLine): Deal {
    const { ctx, prices, place } = this;
    if (SUBJECTS.filter((field) => line[field] !== undefined).length !== 1)
      reject('error.trade.oneThing', { fields: [...SUBJECTS] });
    const item = line.itemId === undefined ? undefined : getItem(ctx, line.itemId);
    const sell = line.sell ?? item !== undefined;
    const usual: Listing = item
      ? { type: 'item', code: null, name: item.name, price: prices.worthOf(item) }
      : listingOf(ctx, this.port, line);
    if (usual.type === 'item' && sell !== Boolean(item))
      reject('error.trade.wrongSide', { what: usual.name });
    const listed = item ? usual : prices.find(usual);
    const listing = listed ?? usual;
    const quantity = line.quantity ?? item?.quantity ?? 1;
    const holder = getHolder(ctx, item?.holderId ?? line.holderId ?? this.homeId);
    const priced =
      line.price === undefined
        ? priceOf(this.port, { sell, price: listing.price, quantity, worn: item })
        : { total: line.price, working: '' };
    if (priced.total > LARGEST_AMOUNT)
      reject('error.input.tooBig', { field: { field: 'price' }, limit: LARGEST_AMOUNT });
    const deal: Deal = {
      ...priced,
      sell,
      listing,
      item,
      quantity,
      holder,
      purse: getHolder(ctx, line.purseId ?? this.purseId ?? holder.id),
      objections: item ? objectionsToSelling(ctx, item) : [],
    };
    if (!listed && !sell && line.price === undefined)
      deal.objections.push([
        `unlisted:${listing.code}`,
        message('forbid.trade.unlisted', { place, what: listing.name }),
      ]);
    if (listing.type === 'supply' && 'health' in holder)
      reject('error.trade.supplyToPerson', { what: listing.name, holder });
    if (sell) this.take(deal);
    else if (listing.type === 'supply') this.fill(deal);
    return deal;
  }

  private take({ item, listing: { type, code, name }, holder, quantity }: Deal): void {
    const { ctx, sold } = this;
    const held = type === 'good' ? holding(ctx, holder.id, code ?? '') : undefined;
    const has = item?.quantity ?? held?.free ?? gaugeFor(ctx, holder, code)?.value ?? 0;
    const source = `${item?.id ?? holder.id} ${code}`;
    const wanted = (sold.get(source) ?? 0) + quantity;
    if (wanted > has)
      reject(held?.reserved ? 'error.trade.reserved' : 'error.trade.tooFew', {
        holder,
        what: name,
        wanted,
        has,
        reserved: held?.reserved ?? 0,
      });
    sold.set(source, wanted);
  }

  private fill({ listing, holder, quantity, objections }: Deal): void {
    const what = gaugeFor(this.ctx, holder, listing.code);
    if (!what || rationsFor(this.ctx, holder, listing.code)) return;
    const value = (this.bought.get(what.id) ?? what.value) + quantity;
    this.bought.set(what.id, value);
    if (what.max !== null && value > what.max)
      objections.push([
        `overfill:${what.id}`,
        message('forbid.trade.overfill', { holder, what, value, max: what.max }),
      ]);
  }
}

/** What the crew gains by a deal; a purchase is below 0. */
export function gainOf({ sell, total }: Pick<Deal, 'sell' | 'total'>): number {
  return sell ? total : 0 - total;
}

export function pursesOf(ctx: Context, deals: Deal[]): Purse[] {
  return [...Map.groupBy(deals, ({ purse }) => purse.id)].map(([id, own]) => {
    const before = holding(ctx, id, ctx.game.money).free;
    return { ...nameOf(anyHolder(ctx, id)), before, after: before + sum(own.map(gainOf)) };
  });
}
