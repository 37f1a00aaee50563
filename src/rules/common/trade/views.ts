import type { Text } from '../../core/words';
import { z } from 'zod';
import { Context } from '../../core/context';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { content } from '../../core/words';
import { anyHolder, itemsOf } from '../model/lookup';
import { areNear } from '../model/nearness';
import type { Item } from '../model/records';
import { homeOf } from '../model/ship';
import { SUPPLIES, type Port, type Ware } from '../model/trade-records';
import { getGood, holdings } from '../stock/stock';
import { gaugeFor, type BasketLine } from './basket';
import {
  getPort,
  goodListing,
  openPorts,
  pricedListings,
  supplyListing,
  waresOf,
  type Listing,
} from './port';
import { priceListOf, priceOf } from './pricing';

/** A price list as the players get it. */
export interface PublicPrices {
  name: Text;
  money: Text;
  /** What the port pays for what it does not list, as a percentage. */
  sellRate: number;
  wares: { name: Text; buy: number; sell: number }[];
}

function pricesOf(port: Port, { price }: Ware): { buy: number; sell: number } {
  const each = (sell: boolean): number => priceOf(port, { sell, price, quantity: 1 }).total;
  return { buy: each(false), sell: each(true) };
}

export function publicPrices(ctx: Context, port: Port, name: Text): PublicPrices {
  return {
    name,
    money: content(getGood(ctx, ctx.game.money).name),
    sellRate: port.sellRate,
    wares: waresOf(ctx, port).map((ware) => ({ name: ware.name, ...pricesOf(port, ware) })),
  };
}

/** Something that a holder could sell, as the line that would sell one piece of it. */
export interface Sellable {
  line: BasketLine;
  name: Text;
  has: number;
  offer: number;
  wear: string | null;
  /** It is worn or held ready. */
  inUse: boolean;
}

function sellablesOf(ctx: Context, port: Port, holderId: number): Sellable[] {
  const prices = priceListOf(ctx, port);
  const offer = (price: number, worn?: Item): number =>
    priceOf(port, { sell: true, price, quantity: 1, worn }).total;
  const loose = (listing: Listing, has: number, line: BasketLine): Sellable => ({
    line: { ...line, sell: true, holderId },
    name: listing.name,
    has,
    offer: offer((prices.find(listing) ?? listing).price),
    wear: null,
    inUse: false,
  });
  return [
    ...itemsOf(ctx, holderId)
      .filter((item) => ctx.game.items.isLoot(item))
      .map((item) => ({
        line: { itemId: item.id, sell: true, holderId },
        name: item.name,
        has: item.quantity,
        inUse: item.equipped || ctx.store.find('character', holderId)?.suitId === item.id,
        offer: offer(prices.worthOf(item), item),
        wear: item.condition === null ? null : `${item.condition}/${item.conditionMax}`,
      })),
    ...holdings(ctx, holderId).flatMap(({ good, free }) =>
      good === ctx.game.money ? [] : loose(goodListing(ctx, good), free, { good }),
    ),
    ...SUPPLIES.map((supply) =>
      loose(supplyListing(ctx, supply), gaugeFor(ctx, anyHolder(ctx, holderId), supply)?.value ?? 0, {
        supply,
      }),
    ),
  ].filter(({ has }) => has > 0);
}

export const tradeViews = {
  'view.ports': view({
    about: "The crew's ship, and every port with its place's name, those near the ship first.",
    input: z.strictObject({}),
    run(ctx) {
      const home = homeOf(ctx);
      const ports = openPorts(ctx).map(({ port, place }) => ({
        ...port,
        name: place.name,
        near: areNear(home, place),
      }));
      return { homeId: home.id, ports: ports.toSorted((a, b) => Number(b.near) - Number(a.near)) };
    },
  }),

  'view.market': view({
    about:
      "A port's list, what could be added to it, what `holderId` could sell there, and how much fuel and food `shipId` has room for.",
    input: z.strictObject({ portId: idSchema, holderId: idSchema, shipId: idSchema }),
    run(ctx, { portId, holderId, shipId }) {
      const { port } = getPort(ctx, portId);
      const prices = priceListOf(ctx, port);
      const roomFor = ({ type, code }: Ware): number | null => {
        const gauge = type === 'supply' ? gaugeFor(ctx, anyHolder(ctx, shipId), code) : undefined;
        return gauge?.max ? Math.max(0, gauge.max - gauge.value) : null;
      };
      return {
        wares: waresOf(ctx, port).map((ware) => ({ ...ware, ...pricesOf(port, ware), room: roomFor(ware) })),
        unlisted: pricedListings(ctx).filter((listing) => !prices.find(listing)),
        sellables: sellablesOf(ctx, port, holderId),
      };
    },
  }),

  'view.sheet.prices': view({
    about: "A port's printed price list.",
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const port = ctx.store.get('port', id);
      return publicPrices(ctx, { ...port, haggle: 0 }, ctx.store.get('place', port.placeId).name);
    },
  }),
};
