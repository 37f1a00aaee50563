import { Context } from '../../core/context';
import type { Gauge, Item } from '../model/records';
import { isFood } from '../model/ship';
import type { Port, Supply, Ware } from '../model/trade-records';
import { identityOf, waresOf, type Listing } from './port';

export interface Priced {
  total: number;
  /** `3 × 100 × 50% × 2/4`. */
  working: string;
}

interface Lot {
  sell: boolean;
  price: number;
  quantity: number;
  worn?: Pick<Item, 'condition' | 'conditionMax'>;
}

/** Fractions go to the port, so that no trade to and fro makes money out of rounding. */
export function priceOf(
  { buyRate, sellRate, haggle }: Pick<Port, 'buyRate' | 'sellRate' | 'haggle'>,
  { sell, price, quantity, worn }: Lot,
): Priced {
  const percents = sell ? [sellRate, 100 + haggle] : [buyRate, 100 - haggle];
  const whole = worn?.conditionMax ?? 1;
  const left = Math.min(whole, worn?.condition ?? 1);
  const top = [quantity, price, left, ...percents].reduce((product, each) => product * BigInt(each), 1n);
  const bottom = BigInt(whole) * 10_000n;
  return {
    total: Number((sell ? top : top + bottom - 1n) / bottom),
    working: [
      ...(quantity === 1 ? [] : [quantity]),
      price,
      ...percents.flatMap((percent) => (percent === 100 ? [] : `${percent}%`)),
      ...(left === whole ? [] : [`${left}/${whole}`]),
    ].join(' × '),
  };
}

export interface PriceList {
  find(listing: Listing): Ware | undefined;
  /** A thing is worth what the list says of its name, or else its own price. */
  worthOf(item: Item): number;
}

export function priceListOf(ctx: Context, port: Port): PriceList {
  const wares = waresOf(ctx, port);
  const byIdentity = new Map(wares.map((ware) => [identityOf(ware), ware]));
  const byName = new Map(
    wares.filter(({ type }) => type === 'item').map((ware) => [JSON.stringify(ware.name), ware]),
  );
  return {
    find: (listing) => byIdentity.get(identityOf(listing)),
    worthOf: ({ name, price }) => byName.get(JSON.stringify(name))?.price ?? price,
  };
}

export function supplyOf(ctx: Context, gauge: Gauge): Supply | undefined {
  return gauge.role === 'fuel' ? 'fuel' : isFood(ctx, gauge) ? 'food' : undefined;
}
