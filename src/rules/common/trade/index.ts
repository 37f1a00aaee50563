import type { Feature } from '../model/feature';
import { isKnown } from '../model/secrecy';
import { ifOwn, ifShown, ofOwnPeople, tellEach } from '../model/telling';
import { tradeKinds } from '../model/trade-records';
import { openPorts } from './port';
import { portOperations } from './port-commands';
import { basketOperations } from './settle';
import { sharingOperations } from './sharing';
import { publicPrices, tradeViews } from './views';

export const tradeFeature = {
  kinds: tradeKinds,
  operations: { ...portOperations, ...basketOperations, ...sharingOperations, ...tradeViews },
  tellings: {
    ...tellEach(ifOwn('who'), ['event.stock.haggled', 'event.stock.haggledInVain']),
    ...tellEach(ofOwnPeople, ['event.crew.experience', 'event.stock.split', 'event.stock.wages']),
    'event.stock.remainder': ifOwn('holder'),
    'event.stock.port.shown': ifShown,
  },
  scene(ctx) {
    const up = openPorts(ctx).find(({ port, place }) => port.shown && isKnown(ctx, place.id));
    return { prices: up ? publicPrices(ctx, up.port, up.place.name) : null };
  },
} satisfies Feature;
