import { z } from 'zod';
import { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { seededDie } from '../../core/rehearsal';
import { reject } from '../../core/rejection';
import { message, NAME_LIMIT, nameSchema } from '../../core/words';
import { logEdit } from '../model/edit';
import { getPlace, nameOf } from '../model/lookup';
import { amountSchema, goodSchema } from '../model/records';
import { isKnown } from '../model/secrecy';
import { homeOf } from '../model/ship';
import { findTemplate } from '../model/templates';
import { SUPPLIES, tradeKinds } from '../model/trade-records';
import { createPlace } from '../ships/places';
import { cash } from '../stock/stock';
import {
  clearList,
  createPort,
  getPort,
  goodListing,
  listWares,
  portAt,
  pricedListings,
  randomListings,
  supplyListing,
  templateListing,
  type Listing,
} from './port';

const atPort = z.strictObject({ portId: idSchema });
const terms = tradeKinds.port
  .pick({ buyRate: true, sellRate: true, haggleWorth: true, haggle: true })
  .partial();
/** The sides of the die that seeds a generated list. */
const SEEDS = 1_000_000;

const priceInput = atPort.extend({
  good: goodSchema.optional(),
  supply: z.enum(SUPPLIES).optional(),
  template: z.string().max(NAME_LIMIT).optional(),
  name: nameSchema.optional(),
  price: amountSchema.optional(),
});

function listingAsked(ctx: Context, { good, supply, template, name }: z.output<typeof priceInput>): Listing {
  if ([good, supply, template, name].filter((each) => each !== undefined).length !== 1)
    reject('error.trade.oneThing', { fields: ['good', 'supply', 'template', 'name'] });
  if (good !== undefined) return goodListing(ctx, good);
  if (supply !== undefined) return supplyListing(ctx, supply);
  if (template !== undefined) return templateListing(template, findTemplate(ctx, 'items', template));
  return { type: 'item', code: null, name: name ?? '', price: 0 };
}

export const portOperations = {
  'port.create': command({
    about:
      'Makes a place, or a new site of this `name`, a port. With `here`, the new site is in the system of the crew’s ship. Unless it is `empty`, it lists the goods, fuel, food and templates at their usual prices. Result: `id` of the place, which is what every `portId` takes, and `marketId` of its `port` record.',
    input: terms
      .extend({
        placeId: idSchema.optional(),
        name: nameSchema.optional(),
        empty: z.boolean().default(false),
        here: z.boolean().optional(),
      })
      .strict(),
    run(ctx, { placeId, name, empty, here, ...rates }) {
      const place =
        placeId === undefined
          ? createPlace(ctx, {
              name: name ?? reject('error.input.missing', { field: { field: 'name' } }),
              type: 'site',
              ours: false,
              systemId: here ? homeOf(ctx).systemId : null,
            })
          : getPlace(ctx, placeId);
      if (portAt(ctx, place.id)) reject('error.port.already', { place });
      const port = ctx.store.update('port', createPort(ctx, place).id, rates);
      if (!empty) listWares(ctx, port, pricedListings(ctx));
      ctx.log('event.stock.port.opened', { place });
      return { id: place.id, marketId: port.id };
    },
  }),

  'port.edit': command({
    about:
      'Changes the percentages of a port: what the crew pays and gets of a listed price, what a successful haggle is worth, and the `haggle` that the next basket has.',
    input: atPort.extend(terms.shape),
    run(ctx, { portId, ...patch }) {
      const { port, place } = getPort(ctx, portId);
      const after = ctx.store.update('port', port.id, patch);
      logEdit(ctx, 'event.stock.edited', { ...port, ...nameOf(place) }, { ...after, ...nameOf(place) });
    },
  }),

  'port.remove': command({
    about: 'Ends the trade at a place, and drops its price list.',
    input: atPort,
    run(ctx, { portId }) {
      const { port, place } = getPort(ctx, portId);
      clearList(ctx, port);
      ctx.store.remove('port', port.id);
      ctx.log('event.stock.port.closed', { place });
    },
  }),

  'port.price': command({
    about:
      'Lists a `good`, a `supply`, a `template` or plain gear by `name`, at `price` or the usual one. What is listed already takes the new price. Result: `id` of the ware.',
    input: priceInput,
    run(ctx, input) {
      const { port, place } = getPort(ctx, input.portId);
      const { price: usual, ...listing } = listingAsked(ctx, input);
      const price = input.price ?? usual;
      const [ware] = listWares(ctx, port, [{ ...listing, price }]);
      ctx.log('event.stock.port.priced', { place, what: listing.name, price: cash(ctx, price) });
      return { id: ware?.id };
    },
  }),

  'port.reprice': command({
    about: 'Changes the price of a ware, or with `price: null` takes it off the list.',
    input: z.strictObject({ id: idSchema, price: amountSchema.nullable() }),
    run(ctx, { id, price }) {
      const { portId, name: what } = ctx.store.get('ware', id);
      const { place } = getPort(ctx, portId);
      if (price === null) {
        ctx.store.remove('ware', id);
        ctx.log('event.stock.port.unlisted', { place, what });
      } else {
        ctx.store.update('ware', id, { price });
        ctx.log('event.stock.port.priced', { place, what, price: cash(ctx, price) });
      }
    },
  }),

  'port.show': command({
    about:
      "Puts a port's list up on the players' screen in place of any other, which makes its place known, or with `shown: false` takes it down.",
    input: atPort.extend({ shown: z.boolean().default(true) }),
    run(ctx, { portId, shown }) {
      const { port, place } = getPort(ctx, portId);
      if (port.shown === shown) return;
      for (const { id } of ctx.store.all('port'))
        ctx.store.update('port', id, { shown: shown && id === port.id });
      if (shown && !isKnown(ctx, place.id))
        ctx.store.create('disclosure', { subjectId: place.id, presented: false });
      ctx.log(shown ? 'event.stock.port.shown' : 'event.stock.port.hidden', { what: place });
    },
  }),

  'generate.prices': command({
    verbatim: true,
    about:
      "Replaces a port's list with a random one: all goods, fuel and food and about two in three templates, at 80% to 130% of their usual prices.",
    input: atPort,
    run(ctx, { portId }) {
      const { port, place } = getPort(ctx, portId);
      const [seed = 1] = ctx.dialogue.roll(
        { key: 'prices', reason: message('prompt.pick'), dice: [SEEDS] },
        false,
      ).faces;
      clearList(ctx, port);
      const { length: count } = listWares(ctx, port, randomListings(ctx, seededDie(seed, 0)));
      ctx.log('event.stock.port.listed', { place, count });
    },
  }),
};
