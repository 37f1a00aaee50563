import { z } from 'zod';
import { Context } from '../../core/context';
import { view } from '../../core/operation';
import type { Named, Text } from '../../core/words';
import { anyHolder, crewOf, nameOf, placesOf } from '../model/lookup';
import { isKnown } from '../model/secrecy';
import type { Debt } from '../model/trade-records';
import { holding } from '../stock/stock';
import { CREDITORS, nextInstalment, openDebts } from './debt';

export interface DebtView extends Debt {
  due: number;
  debtor: Named;
  creditor: Named | null;
  next: number;
  /** How much of the next instalment the debtor lacks, after those that fall due before it. */
  short: number;
}

export function debtViews(ctx: Context): DebtView[] {
  const left = new Map<number, number>();
  return openDebts(ctx).map((debt) => {
    const { debtorId, creditorId } = debt;
    const next = nextInstalment(debt);
    const free = left.get(debtorId) ?? holding(ctx, debtorId, ctx.game.money).free;
    left.set(debtorId, Math.max(0, free - next));
    return {
      ...debt,
      debtor: nameOf(anyHolder(ctx, debtorId)),
      creditor: creditorId === null ? null : nameOf(ctx.store.getAny(CREDITORS, creditorId)),
      next,
      short: Math.max(0, next - free),
    };
  });
}

export type SheetDebt = Pick<DebtView, 'name' | 'amount' | 'percent' | 'every' | 'next' | 'due'> & {
  creditor: Text | null;
};

/** What a person or place owes, as their sheet has it. It names no secret creditor. */
export function sheetDebts(ctx: Context, id: number): SheetDebt[] {
  return debtViews(ctx)
    .filter(({ debtorId }) => debtorId === id)
    .map(({ name, creditor, amount, percent, every, next, due }) => ({
      name,
      creditor: creditor && isKnown(ctx, creditor.id) ? creditor.name : null,
      amount,
      percent,
      every,
      next,
      due,
    }));
}

export const debtQueries = {
  'view.debts': view({
    about: 'The debts that are not paid off, the soonest first.',
    input: z.strictObject({}),
    run: debtViews,
  }),

  'view.creditors': view({
    about: 'The factions, people and places that could be owed.',
    input: z.strictObject({}),
    run: (ctx) =>
      [...ctx.store.all('faction').filter(({ archived }) => !archived), ...placesOf(ctx), ...crewOf(ctx)].map(
        nameOf,
      ),
  }),
};
