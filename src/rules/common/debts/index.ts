import { Context } from '../../core/context';
import { DAY } from '../../core/time';
import { concerns, type Concern } from '../model/concerns';
import type { Feature, Watch } from '../model/feature';
import { firstOf, ifOwn, tellEach } from '../model/telling';
import { debtKinds } from '../model/trade-records';
import { paidFor } from '../stock';
import { cash } from '../stock/stock';
import { debtOperations } from './commands';
import { debtDues, debtTimers } from './debt';
import { debtQueries, debtViews } from './views';

/** An instalment that cannot be met is told this long ahead, however short the timeline is. */
const NOTICE = 7 * DAY;

function debtConcerns(ctx: Context, { until }: Watch): Concern[] {
  return debtViews(ctx).flatMap((what) => {
    const { id, debtor: holder, due, next, short } = what;
    return concerns(
      { kind: 'debt', id },
      { what, holder, price: cash(ctx, next), due: { moment: due }, short },
      [
        [short > 0 && due <= Math.max(until, ctx.now + NOTICE), false, 'attention.debt.short'],
        [short === 0 && next > 0 && due <= until, false, 'attention.debt'],
      ],
    );
  });
}

export const debtFeature = {
  kinds: debtKinds,
  operations: { ...debtOperations, ...debtQueries },
  timers: debtTimers,
  concerns: debtConcerns,
  dues: debtDues,
  tellings: {
    ...tellEach(ifOwn('holder'), [
      'event.stock.debt.cleared',
      'event.stock.debt.due',
      'event.stock.debt.made',
      'event.stock.debt.short',
      'event.stock.debt.writtenOff',
    ]),
    'event.stock.debt.paid': firstOf(ifOwn('what'), paidFor),
  },
  milestones: ['event.stock.debt.cleared', 'event.stock.debt.short'],
} satisfies Feature;
