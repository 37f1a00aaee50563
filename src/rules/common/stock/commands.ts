import { z } from 'zod';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { NAME_LIMIT } from '../../core/words';
import { getHolder } from '../model/lookup';
import { checkNear } from '../model/nearness';
import { amountSchema, goodSchema, positiveSchema } from '../model/records';
import { warnIfOverloaded } from './load';
import { changeGoods, counted, holding, moveGoods } from './stock';

const lot = z.strictObject({
  holderId: idSchema,
  good: goodSchema,
  quantity: positiveSchema,
  remark: z.string().max(NAME_LIMIT).default(''),
});
const trade = lot.extend({ price: amountSchema, purseId: idSchema.optional() });

export const stockOperations = {
  'stock.find': command({
    about: 'Adds goods that were found or given to a person or place.',
    input: lot,
    run(ctx, { holderId, ...goods }) {
      const holder = getHolder(ctx, holderId);
      moveGoods(ctx, { ...goods, toId: holderId, reason: 'found' });
      ctx.log('event.stock.found', { holder, goods: counted(ctx, goods.good, goods.quantity) });
      warnIfOverloaded(ctx, holderId);
    },
  }),
  'stock.buy': command({
    about: 'Buys goods for `price` in all, paid by `purseId` (by default the holder).',
    input: trade,
    run(ctx, { holderId, purseId = holderId, price, ...goods }) {
      const [holder, purse] = [getHolder(ctx, holderId), getHolder(ctx, purseId)];
      moveGoods(ctx, {
        good: ctx.game.money,
        quantity: price,
        fromId: purseId,
        reason: 'paid',
        remark: goods.remark,
      });
      moveGoods(ctx, { ...goods, toId: holderId, reason: 'bought' });
      ctx.log('event.stock.bought', {
        holder,
        purse,
        goods: counted(ctx, goods.good, goods.quantity),
        price: counted(ctx, ctx.game.money, price),
      });
      warnIfOverloaded(ctx, holderId);
    },
  }),
  'stock.sell': command({
    about: 'Sells free goods for `price` in all, paid to `purseId` (by default the holder).',
    input: trade,
    run(ctx, { holderId, purseId = holderId, price, ...goods }) {
      const [holder, purse] = [getHolder(ctx, holderId), getHolder(ctx, purseId)];
      moveGoods(ctx, { ...goods, fromId: holderId, reason: 'sold' });
      moveGoods(ctx, {
        good: ctx.game.money,
        quantity: price,
        toId: purseId,
        reason: 'sold',
        remark: goods.remark,
      });
      ctx.log('event.stock.sold', {
        holder,
        purse,
        goods: counted(ctx, goods.good, goods.quantity),
        price: counted(ctx, ctx.game.money, price),
      });
    },
  }),
  'stock.move': command({
    about: 'Moves free goods from one person or place to another.',
    input: lot.extend({ toId: idSchema }),
    run(ctx, { holderId, toId, ...goods }) {
      const [from, to] = [getHolder(ctx, holderId), getHolder(ctx, toId)];
      if (from.id === to.id) reject('error.alreadyThere', { holder: to });
      checkNear(ctx, holderId, toId);
      moveGoods(ctx, { ...goods, fromId: holderId, toId, reason: 'moved' });
      ctx.log('event.stock.moved', { from, to, goods: counted(ctx, goods.good, goods.quantity) });
      warnIfOverloaded(ctx, toId);
    },
  }),
  'stock.set': command({
    about:
      'Sets how much of a good a holder has, reserved goods included. The ledger shows the difference as a correction.',
    input: lot.extend({ quantity: amountSchema }),
    run(ctx, { holderId, good, quantity, remark }) {
      const holder = getHolder(ctx, holderId);
      const before = holding(ctx, holderId, good).quantity;
      changeGoods(ctx, holderId, quantity - before, { good, reason: 'corrected', remark });
      if (quantity === before) return;
      ctx.log('event.stock.corrected', { holder, before, goods: counted(ctx, good, quantity) });
      warnIfOverloaded(ctx, holderId);
    },
  }),
};
