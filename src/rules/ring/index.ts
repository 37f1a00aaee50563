import { defineGame } from '../common/define-game';
import { percentHull } from '../common/ships/percent-hull';
import { arm } from './arms';
import { attackOperations } from './attack';
import { checkOperations } from './check-commands';
import { FOES } from './content/foes';
import { ITEMS } from './content/items';
import { MODULES, PLACES } from './content/ships';
import { corruptionOperations, corruptionTimers, extraDamage } from './corruption';
import { creationOperations } from './creation';
import { dismantleOperations } from './dismantle';
import { downed } from './dying';
import { readFoundryActor } from './foundry/actor';
import { markLabel, ringKinds } from './marks';
import { moraleOperations, watchMorale } from './morale';
import { breathes, capacity, mutationOperations, mutationTimers } from './mutations';
import { conditionWarnings, workWarnings } from './parts';
import { profile } from './profile';
import { reactionOperations } from './reaction';
import { REFERENCE } from './reference';
import { repairOperations } from './repair';
import { repairPlanOperations } from './repair-plan';
import { rest } from './rest';
import { sample } from './sample';
import { seats } from './seats';
import { COMPONENTS, HOLOS, itemStatsOf, MACHINE_PARTS, ringStats, ROUND } from './stats';
import { airRestored, suffocationTimers, withoutAir } from './suffocation';
import { tactic } from './tactic';
import { tellings } from './tellings';
import { turnOperations } from './turns';
import { ringViews } from './views';
import { voidWarnings } from './void';
import { rollWear, wearOperations } from './wear';

export const ringOperations = {
  ...creationOperations,
  ...wearOperations,
  ...repairOperations,
  ...repairPlanOperations,
  ...dismantleOperations,
  ...checkOperations,
  ...corruptionOperations,
  ...mutationOperations,
  ...turnOperations,
  ...attackOperations,
  ...moraleOperations,
  ...reactionOperations,
  ...ringViews,
};

export const ring = defineGame({
  id: 'ring',
  kinds: ringKinds,
  operations: ringOperations,
  timers: { ...suffocationTimers, ...corruptionTimers, ...mutationTimers },
  settle: (ctx, { changes }) => watchMorale(ctx, changes),
  tellings,
  label: markLabel,
  milestones: [
    'event.check.ring.passed',
    'event.check.ring.failed',
    'event.check.ring.opposed',
    'event.check.ring.corrupted',
    'event.check.ring.mutated',
    'event.crew.ring.stable',
    'event.crew.ring.died',
    'event.air.ring.blackout',
  ],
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
  prices: { [COMPONENTS]: 10, [MACHINE_PARTS]: 100, fuel: 20, food: 2 },
  stats: ringStats,
  templates: { items: ITEMS, modules: MODULES, places: PLACES, foes: FOES },
  reference: REFERENCE,
  warnings: { character: voidWarnings, item: conditionWarnings, place: conditionWarnings },
  air: { counted: true, foeSuit: 'lightSuit', breathes, suffocation: { goOn: withoutAir, end: airRestored } },
  items: { isLoot: (item) => !itemStatsOf(item).natural, capacity },
  ships: percentHull(['condition', 'integrity', 'power']),
  crew: { startingHealth: () => 6, healthShift: 'ring.healthShift', downed, extraDamage },
  rest,
  jobs: { workWarnings },
  encounters: { roundSeconds: () => ROUND, wear: rollWear },
  tactic: () => tactic,
  seats,
  profile,
  exchange: {
    personal: { kinds: ['ringMark'], timers: Object.keys({ ...corruptionTimers, ...mutationTimers }) },
    readForeign: readFoundryActor,
    arm,
    armourField: 'armor',
  },
  sample,
});
