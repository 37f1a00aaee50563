import { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { message } from '../../core/words';
import { MOST_REPEATS, type Due } from '../model/dues';
import { anyHolder } from '../model/lookup';
import { LARGEST_AMOUNT } from '../model/records';
import type { Debt } from '../model/trade-records';
import { cash, holding, moveGoods } from '../stock/stock';

const DEBT_TIMER = 'debt';
export const CREDITORS = ['character', 'place', 'faction'] as const;

/** Rounded down, from a percentage that counts to two decimals. */
function interestOn({ amount, percent }: Debt): number {
  return Math.min(LARGEST_AMOUNT - amount, Math.floor((amount * Math.round(percent * 100)) / 10_000));
}

/** The last instalment is what is left. */
export function nextInstalment(debt: Debt): number {
  return Math.min(debt.instalment, debt.amount + interestOn(debt));
}

/** Those that are not paid off, the soonest first. */
export function openDebts(ctx: Context): (Debt & { due: number })[] {
  return ctx.store
    .all('debt')
    .flatMap((debt) => (debt.due === null ? [] : { ...debt, due: debt.due }))
    .toSorted((a, b) => a.due - b.due);
}

/** Writes a debt with its timer. One that is paid off falls due no more, and one that is reopened does a period from now. */
export function writeDebt(ctx: Context, id: number, patch: Partial<Debt>): Debt {
  const { amount, due, every } = ctx.store.update('debt', id, patch);
  const next = amount === 0 ? null : (due ?? ctx.now + every);
  ctx.timers.set(DEBT_TIMER, id, next);
  return ctx.store.update('debt', id, { due: next });
}

/** A faction holds no money, so what is paid to one leaves the campaign. */
export function payTowards(ctx: Context, debt: Debt, fromId: number, quantity: number): Debt {
  const creditor = ctx.store.find('character', debt.creditorId) ?? ctx.store.find('place', debt.creditorId);
  moveGoods(ctx, {
    good: ctx.game.money,
    quantity,
    fromId,
    toId: creditor?.id,
    reason: 'debt',
    remark: debt.name,
  });
  return writeDebt(ctx, debt.id, { amount: debt.amount - quantity });
}

/** The instalments to come, as they will be if each is met. */
export function debtDues(ctx: Context, from: number, until: number): Due[] {
  return openDebts(ctx).flatMap((debt) => {
    const dues: Due[] = [];
    let { amount } = debt;
    for (
      let at = debt.due, count = 0;
      at <= until && amount > 0 && count < MOST_REPEATS;
      at += debt.every, count++
    ) {
      const paid = nextInstalment({ ...debt, amount });
      amount += interestOn({ ...debt, amount }) - paid;
      const what = message('debt.due', {
        what: debt,
        holder: anyHolder(ctx, debt.debtorId),
        price: cash(ctx, paid),
      });
      if (at >= from) dues.push({ at, what, subject: { kind: 'debt', id: debt.id }, payment: paid > 0 });
    }
    return dues;
  });
}

function fallDue(ctx: Context, id: number): void {
  const before = ctx.store.get('debt', id);
  const [interest, owed] = [interestOn(before), nextInstalment(before)];
  const holder = anyHolder(ctx, before.debtorId);
  const paid = Math.min(owed, holding(ctx, holder.id, ctx.game.money).free);
  const grown = ctx.store.update('debt', id, {
    amount: before.amount + interest,
    due: ctx.now + before.every,
  });
  const what = payTowards(ctx, grown, holder.id, paid);
  const params = {
    what,
    holder,
    before: before.amount,
    interest,
    paid,
    owed: cash(ctx, owed),
    left: what.amount,
  };
  if (paid < owed) ctx.stop('event.stock.debt.short', params);
  else ctx.log('event.stock.debt.due', params);
  if (what.amount === 0) ctx.log('event.stock.debt.cleared', { what, holder });
}

/** After countdowns, so that money which comes in at the same instant is there to pay with. */
export const debtTimers: Record<string, TimerType> = {
  [DEBT_TIMER]: { priority: 55, recurs: true, fire: fallDue },
};
