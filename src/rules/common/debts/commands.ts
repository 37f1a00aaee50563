import { z } from 'zod';
import { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { LONGEST_SPAN } from '../../core/time';
import { content } from '../../core/words';
import { given, logEdit } from '../model/edit';
import { anyHolder, getHolder } from '../model/lookup';
import { positiveSchema } from '../model/records';
import { debtKinds, type Debt } from '../model/trade-records';
import { cash, moveGoods } from '../stock/stock';
import { CREDITORS, payTowards, writeDebt } from './debt';

const terms = debtKinds.debt
  .omit({ id: true, due: true })
  .extend({ seconds: z.int().min(1).max(LONGEST_SPAN) });

function checkParties(ctx: Context, { debtorId, creditorId }: Pick<Debt, 'debtorId' | 'creditorId'>): void {
  const holder = anyHolder(ctx, debtorId);
  if (creditorId !== null) ctx.store.getAny(CREDITORS, creditorId);
  if (creditorId === debtorId) reject('error.debt.toSelf', { holder });
}

export const debtOperations = {
  'debt.create': command({
    about:
      'Records what a person or place owes, and moves no money unless it is `lent` now. It falls due in `seconds` (by default `every`) and then `every` so many: `percent` of interest is added, rounded down, and then the `instalment` is paid. Falling short pays what there is and stops the clock. `creditorId` is a person, place or faction. Result: `id`.',
    input: terms
      .partial({ name: true, creditorId: true, seconds: true })
      .extend({ amount: positiveSchema, lent: z.boolean().optional() })
      .strict(),
    run(ctx, { name = content('debt.name'), creditorId = null, seconds, lent, ...fields }) {
      const holder = getHolder(ctx, fields.debtorId);
      checkParties(ctx, { ...fields, creditorId });
      const due = ctx.now + (seconds ?? fields.every);
      const what = writeDebt(ctx, ctx.store.create('debt', { ...fields, name, creditorId, due }).id, {});
      ctx.log('event.stock.debt.made', { what, holder, price: cash(ctx, what.amount), due: { moment: due } });
      if (lent) {
        const goods = { good: ctx.game.money, quantity: what.amount };
        moveGoods(ctx, { ...goods, toId: holder.id, reason: 'debt', remark: what.name });
        ctx.log('event.stock.found', { holder, goods: cash(ctx, what.amount) });
      }
      return { id: what.id };
    },
  }),

  'debt.edit': command({
    about: 'Changes any terms of a debt. `seconds` counts from now, and an `amount` of 0 writes it off.',
    input: terms.partial().extend({ id: idSchema }).strict(),
    run(ctx, { id, seconds, ...patch }) {
      const before = ctx.store.get('debt', id);
      checkParties(ctx, { ...before, ...given(patch) });
      const after = writeDebt(ctx, id, {
        ...patch,
        due: seconds === undefined ? undefined : ctx.now + seconds,
      });
      if (before.amount > 0 && after.amount === 0)
        ctx.log('event.stock.debt.writtenOff', { what: after, holder: anyHolder(ctx, after.debtorId) });
      else logEdit(ctx, 'event.stock.edited', before, after);
    },
  }),

  'debt.pay': command({
    about:
      'Pays `amount` of a debt early, or all of it, from the money of the debtor or `purseId`. It falls due when it would have.',
    input: z.strictObject({ id: idSchema, amount: positiveSchema.optional(), purseId: idSchema.optional() }),
    run(ctx, { id, amount, purseId }) {
      const before = ctx.store.get('debt', id);
      const paid = amount ?? before.amount;
      if (before.amount === 0) reject('error.debt.cleared', { what: before });
      if (paid > before.amount)
        reject('error.debt.tooMuch', { what: before, left: cash(ctx, before.amount) });
      const purse = anyHolder(ctx, purseId ?? before.debtorId);
      const what = payTowards(ctx, before, purse.id, paid);
      ctx.log('event.stock.debt.paid', { what, purse, price: cash(ctx, paid), left: what.amount });
      if (what.amount === 0)
        ctx.log('event.stock.debt.cleared', { what, holder: anyHolder(ctx, what.debtorId) });
    },
  }),
};
