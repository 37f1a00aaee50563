import { defineGame } from '../common/index';
import { ITEMS } from './content/items';
import { MODULES, PLACES } from './content/ships';
import { creationOperations } from './creation';
import { dismantleOperations } from './dismantle';
import { downed } from './dying';
import { repairOperations } from './repair';
import { sample } from './sample';
import { COMPONENTS, HOLOS, MACHINE_PARTS, ringStats, statsOf } from './stats';
import { airRestored, suffocationTimers, withoutAir } from './suffocation';
import { ringViews } from './views';
import { wearOperations } from './wear';

const BASE_SLOTS = 12;

export const ringOperations = {
  ...creationOperations,
  ...wearOperations,
  ...repairOperations,
  ...dismantleOperations,
  ...ringViews,
};

export const ring = defineGame({
  id: 'ring',
  kinds: {},
  operations: ringOperations,
  timers: suffocationTimers,
  goods: [
    { id: COMPONENTS, name: 'ring.good.components', counted: 'ring.good.components.counted', slots: 1 },
    {
      id: MACHINE_PARTS,
      name: 'ring.good.machineParts',
      counted: 'ring.good.machineParts.counted',
      slots: 5,
    },
    { id: HOLOS, name: 'ring.good.holos', counted: 'ring.good.holos.counted', slots: 0 },
  ],
  money: HOLOS,
  stats: ringStats,
  templates: { items: ITEMS, modules: MODULES, places: PLACES },
  startingHealth: 6,
  capacity: (character) => BASE_SLOTS + statsOf(character).body,
  downed,
  withoutAir,
  airRestored,
  sample,
});
