import type { Feature, Telling } from '../model/feature';
import { isOwn } from '../model/secrecy';
import { firstOf, handedOver, ifOwn, retold, subjectOf, tellEach } from '../model/telling';
import { stockOperations } from './commands';

export const paidFor: Telling = ({
  ctx,
  said: {
    params: { purse = null, price = null },
  },
}) => (isOwn(ctx, subjectOf(purse)) ? retold('event.stock.paid', { purse, price }) : null);

export const stockFeature = {
  operations: stockOperations,
  tellings: {
    ...tellEach(ifOwn('holder'), ['event.stock.corrected', 'event.stock.found', 'event.stock.sold']),
    'event.item.overloaded': ifOwn('who'),
    'event.stock.bought': firstOf(ifOwn('holder'), paidFor),
    'event.stock.moved': handedOver('goods'),
    'event.stock.paid': paidFor,
  },
} satisfies Feature;
