import type { Feature, Telling } from '../model/feature';
import { isKnown, isOwn } from '../model/secrecy';
import { ifOwn, ifShown, ofOwnPeople, subjectOf, tellEach } from '../model/telling';
import { tradeKinds } from '../model/trade-records';
import { openPorts } from './port';
import { portOperations } from './port-commands';
import { basketOperations } from './settle';
import { sharingOperations } from './sharing';
import { publicPrices, tradeViews } from './views';

const ownAtKnownPort: Telling = ({ ctx, said: { params } }) =>
  isOwn(ctx, subjectOf(params['who'])) && isKnown(ctx, subjectOf(params['place'])) ? 'whole' : null;

export const tradeFeature = {
  kinds: tradeKinds,
  operations: { ...portOperations, ...basketOperations, ...sharingOperations, ...tradeViews },
  tellings: {
    ...tellEach(ownAtKnownPort, ['event.stock.haggled', 'event.stock.haggledInVain']),
    ...tellEach(ofOwnPeople, ['event.crew.experience', 'event.stock.split', 'event.stock.wages']),
    'event.stock.remainder': ifOwn('holder'),
    'event.stock.port.shown': ifShown,
  },
  scene(ctx) {
    const up = openPorts(ctx).find(({ port, place }) => port.shown && isKnown(ctx, place.id));
    return { prices: up ? publicPrices(ctx, up.port, up.place.name) : null };
  },
} satisfies Feature;
