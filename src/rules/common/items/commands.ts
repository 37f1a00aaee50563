import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { suitUp, takeOffSuit } from '../air/suit';
import { setAir } from '../air/tank';
import { editRecord } from '../model/edit';
import { anyHolder, campaignOf, getCharacter, getHolder, getItem } from '../model/lookup';
import { amountSchema, commonKinds, positiveSchema, type Item } from '../model/records';
import { warnAbout, warningOfChanges } from '../model/warnings';
import { warnIfOverloaded } from '../stock/load';
import { splitOff } from '../stock/stacks';
import { counted, moveGoods } from '../stock/stock';
import { hand, stack } from './hand-over';
import { createItem, harmonise } from './item';

const editable = commonKinds.item
  .omit({
    id: true,
    holderId: true,
    equipped: true,
    drainRate: true,
    drainSince: true,
    template: true,
    destroyed: true,
    archived: true,
  })
  .partial()
  .strict();

const pieces = z.strictObject({ id: idSchema, quantity: positiveSchema.optional() });

function take(ctx: Context, { id, quantity }: z.output<typeof pieces>): Item {
  const item = getItem(ctx, id);
  return splitOff(ctx, item, quantity ?? item.quantity);
}

export const itemOperations = {
  'item.add': command({
    about:
      'Gives a person or place (by default the home base) a new item, from a `template` or from its fields. With `paid`, the holder or `purseId` pays that much. Result: `id`.',
    input: editable.extend({
      holderId: idSchema.optional(),
      template: z.string().optional(),
      paid: amountSchema.default(0),
      purseId: idSchema.optional(),
    }),
    run(ctx, { holderId = campaignOf(ctx).storeId, paid, purseId = holderId, ...fields }) {
      const [holder, purse] = [getHolder(ctx, holderId), getHolder(ctx, purseId)];
      const item = createItem(ctx, holderId, fields);
      const { money } = ctx.game;
      moveGoods(ctx, { good: money, quantity: paid, fromId: purseId, reason: 'paid', remark: item.name });
      if (paid > 0)
        ctx.log('event.stock.bought', {
          holder,
          purse,
          goods: stack(item),
          price: counted(ctx, money, paid),
        });
      else ctx.log('event.item.added', { holder, what: stack(item) });
      warnAbout(ctx, item.id);
      warnIfOverloaded(ctx, holderId);
      return { id: item.id };
    },
  }),
  'item.edit': command({
    about: 'Changes any fields of an item. `air` is in seconds.',
    input: editable.extend({ id: idSchema }),
    run(ctx, { id, ...patch }) {
      getItem(ctx, id);
      // Brings the stored air up to now, so that the journal shows the change that the GM saw.
      if (patch.air !== undefined || patch.airMax !== undefined) setAir(ctx, id, (air) => air);
      const before = getItem(ctx, id);
      const after = warningOfChanges(ctx, id, () =>
        editRecord(ctx, 'event.item.edited', 'item', id, harmonise(ctx, before, patch)),
      );
      if (after.slots * after.quantity > before.slots * before.quantity)
        warnIfOverloaded(ctx, after.holderId);
    },
  }),
  'item.give': command({
    about: 'Moves an item, or some pieces of a stack, to a person or place. Result: `id` of what was moved.',
    input: pieces.extend({ toId: idSchema }),
    run: (ctx, { toId, ...which }) => hand(ctx, take(ctx, which), toId),
  }),
  'item.drop': command({
    about:
      'Leaves a carried item at the place, and in the room, where its carrier is. Result: `id` of what was dropped.',
    input: pieces,
    run(ctx, which) {
      const item = take(ctx, which);
      const carrier =
        ctx.store.find('character', item.holderId) ?? reject('error.item.notCarried', { what: item });
      return hand(ctx, item, carrier.placeId, carrier.roomId);
    },
  }),
  'item.equip': command({
    about: 'Equips or puts away a carried item. Equipping a suit starts donning it.',
    input: z.strictObject({ id: idSchema, equipped: z.boolean().default(true) }),
    run(ctx, { id, equipped }) {
      const item = getItem(ctx, id);
      if (ctx.store.kindOf(item.holderId) !== 'character') reject('error.item.notCarried', { what: item });
      const who = getCharacter(ctx, item.holderId);
      if (item.role === 'suit') {
        if (equipped) suitUp(ctx, who, item);
        else if (who.suitId === id) takeOffSuit(ctx, who);
      } else if (item.equipped !== equipped) {
        ctx.store.update('item', id, { equipped });
        ctx.log(equipped ? 'event.item.equipped' : 'event.item.stowed', { who, what: item });
        if (equipped && item.condition === 0) ctx.warn('event.item.isBroken', { what: item });
      }
    },
  }),
  'item.sell': command({
    about: 'Sells an item, or some pieces of a stack, for `price` in all, paid to its holder or `purseId`.',
    input: pieces.extend({ price: amountSchema, purseId: idSchema.optional() }),
    run(ctx, { price, purseId, ...which }) {
      const item = take(ctx, which);
      const purse = getHolder(ctx, purseId ?? item.holderId);
      const { money } = ctx.game;
      ctx.store.update('item', item.id, { archived: true, equipped: false });
      moveGoods(ctx, { good: money, quantity: price, toId: purse.id, reason: 'sold', remark: item.name });
      const holder = anyHolder(ctx, item.holderId);
      ctx.log('event.stock.sold', { holder, purse, goods: stack(item), price: counted(ctx, money, price) });
    },
  }),
  'item.remove': command({
    about: 'Takes an item, or some pieces of a stack, out of play.',
    input: pieces,
    run(ctx, which) {
      const item = take(ctx, which);
      ctx.store.update('item', item.id, { archived: true, equipped: false });
      ctx.log('event.item.removed', { holder: anyHolder(ctx, item.holderId), what: stack(item) });
    },
  }),
};
