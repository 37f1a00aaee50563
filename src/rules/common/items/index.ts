import type { Feature } from '../model/feature';
import { edited, handedOver, ifOwn, tellEach } from '../model/telling';
import { itemOperations } from './commands';

export const itemFeature = {
  operations: itemOperations,
  tellings: {
    ...tellEach(ifOwn('who'), ['event.item.equipped', 'event.item.stowed']),
    ...tellEach(ifOwn('holder', 'what'), ['event.item.added', 'event.item.removed']),
    'event.item.salvage': ifOwn('holder'),
    'event.item.edited': edited,
    'event.item.given': handedOver('what'),
  },
} satisfies Feature;
