import { Context } from '../../core/context';
import type { Die } from '../../core/rehearsal';
import { reject } from '../../core/rejection';
import { content, message } from '../../core/words';
import { getCharacter, getPlace } from '../model/lookup';
import { LARGEST_AMOUNT, type Place } from '../model/records';
import type { ItemTemplate } from '../model/starter-content';
import { ownTemplates, withOwn } from '../model/templates';
import { SUPPLIES, type Port, type Supply, type Ware } from '../model/trade-records';
import { getGood } from '../stock/stock';

export const MOST_WARES = 2000;

export type Listing = Omit<Ware, 'id' | 'portId'>;

export function portAt(ctx: Context, placeId: number): Port | undefined {
  return ctx.store.where('port', 'placeId', placeId)[0];
}

/** A port goes by the id of its place, or by its own. */
export function getPort(ctx: Context, id: number): { port: Port; place: Place } {
  const place = getPlace(ctx, ctx.store.find('port', id)?.placeId ?? id);
  return { place, port: portAt(ctx, place.id) ?? reject('error.port.none', { place }) };
}

export function openPorts(ctx: Context): { port: Port; place: Place }[] {
  return ctx.store
    .all('port')
    .map((port) => ({ port, place: ctx.store.get('place', port.placeId) }))
    .filter(({ place }) => !place.archived);
}

export function createPort(ctx: Context, { id: placeId }: Place): Port {
  return ctx.store.create('port', {
    placeId,
    buyRate: 100,
    sellRate: 50,
    haggleWorth: 10,
    haggle: 0,
    shown: false,
  });
}

const TYPE_ORDER: Ware['type'][] = ['good', 'supply', 'item'];

export function waresOf(ctx: Context, { id }: Port): Ware[] {
  return ctx.store
    .where('ware', 'portId', id)
    .toSorted((a, b) => TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type));
}

export function goodListing(ctx: Context, code: string): Listing {
  const { name } = getGood(ctx, code);
  if (code === ctx.game.money) reject('error.port.money');
  return { type: 'good', code, name: content(name), price: ctx.game.prices[code] ?? 0 };
}

export function supplyListing(ctx: Context, code: Supply): Listing {
  return { type: 'supply', code, name: content(`content.${code}`), price: ctx.game.prices[code] ?? 0 };
}

export function templateListing(code: string, { name, price = 0 }: ItemTemplate): Listing {
  return { type: 'item', code, name, price };
}

/** The goods, fuel and food, and every item template, at their usual prices. */
export function usualListings(ctx: Context): Listing[] {
  const { goods, money } = ctx.game;
  return [
    ...goods.flatMap(({ id }) => (id === money ? [] : goodListing(ctx, id))),
    ...SUPPLIES.map((code) => supplyListing(ctx, code)),
    ...Object.entries(withOwn(ctx, ownTemplates(ctx)).items).map(([code, item]) =>
      templateListing(code, item),
    ),
  ];
}

/** Teeth and claws have no price. */
export function pricedListings(ctx: Context): Listing[] {
  return usualListings(ctx).filter(({ price }) => price > 0);
}

/** Two lines of one list never share it. */
export function identityOf({ type, code, name }: Listing): string {
  return JSON.stringify([type, code, code === null ? name : null]);
}

/** Adds lines to a list. One that is there already takes the new price. */
export function listWares(ctx: Context, port: Port, listings: Listing[]): Ware[] {
  const known = new Map(waresOf(ctx, port).map((ware) => [identityOf(ware), ware]));
  return listings.map((listing) => {
    const old = known.get(identityOf(listing));
    if (!old && known.size >= MOST_WARES) reject('error.port.tooManyWares', { limit: MOST_WARES });
    const ware = old
      ? ctx.store.update('ware', old.id, { price: listing.price })
      : ctx.store.create('ware', { ...listing, portId: port.id });
    known.set(identityOf(ware), ware);
    return ware;
  });
}

export function clearList(ctx: Context, port: Port): void {
  for (const { id } of waresOf(ctx, port)) ctx.store.remove('ware', id);
}

/** The least and the step of a generated price, as percentages of the usual one. */
const SPREAD = { least: 80, step: 10, steps: 6 };

/** All the goods and supplies, and two in three of the items, a little cheaper or dearer than usual. */
export function randomListings(ctx: Context, die: Die): Listing[] {
  return pricedListings(ctx)
    .filter(({ type }) => type !== 'item' || die(3) > 1)
    .map((listing) => {
      const percent = SPREAD.least + SPREAD.step * (die(SPREAD.steps) - 1);
      return {
        ...listing,
        price: Math.min(LARGEST_AMOUNT, Math.max(1, Math.round((listing.price * percent) / 100))),
      };
    });
}

/** `check` is the game's own. A failure leaves the prices as they are listed. */
export function haggleAt(
  ctx: Context,
  portId: number,
  characterId: number,
  check: () => boolean,
): { passed: boolean; haggle: number } {
  const { port, place } = getPort(ctx, portId);
  const [who, passed] = [getCharacter(ctx, characterId), check()];
  const { haggle } = ctx.store.update('port', port.id, { haggle: passed ? port.haggleWorth : 0 });
  ctx.title = message('port.haggles', { who, place });
  ctx.log(passed ? 'event.stock.haggled' : 'event.stock.haggledInVain', { who, place, percent: haggle });
  return { passed, haggle };
}
