import { defineGame } from '../common/define-game';
import { percentHull } from '../common/ships/percent-hull';
import { arm } from './arms';
import { attackOperations } from './attack';
import { checkOperations } from './checks';
import { FOES } from './content/foes';
import { ITEMS } from './content/items';
import { MODULES, PLACES } from './content/ships';
import { creationOperations } from './creation';
import { escapeOperations } from './escape';
import { die, healingOperations, healthConcerns, rest, watchHealth } from './healing';
import { movementOperations } from './movement';
import { orderOperations } from './order';
import { characterWarnings, perkOperations } from './perks';
import { profession, PROFESSIONS } from './professions';
import { lineUp, profile } from './profile';
import { rangeOperations, starlightKinds } from './ranges';
import { REFERENCE } from './reference';
import { repairPlanOperations } from './repair-plan';
import { sample } from './sample';
import { seats } from './seats';
import { CREDITS, HEALTH, houseRules, itemStatsOf, SPARES, starlightStats, statsOf } from './stats';
import { surpriseOperations } from './surprise';
import { tactic, tacticOperations } from './tactic';
import { tellings } from './tellings';
import { saving } from './thrift';
import { starlightViews } from './views';
import { struck } from './wounds';

export const starlightOperations = {
  ...creationOperations,
  ...perkOperations,
  ...checkOperations,
  ...surpriseOperations,
  ...rangeOperations,
  ...orderOperations,
  ...escapeOperations,
  ...movementOperations,
  ...attackOperations,
  ...tacticOperations,
  ...healingOperations,
  ...repairPlanOperations,
  ...starlightViews,
};

export const starlight = defineGame({
  id: 'starlight',
  kinds: starlightKinds,
  operations: starlightOperations,
  settle: (ctx, { changes }) => watchHealth(ctx, changes),
  concerns: healthConcerns,
  tellings,
  milestones: [
    'event.check.starlight.passed',
    'event.check.starlight.failed',
    'event.check.starlight.opposed',
    'event.crew.starlight.revived',
    'event.fight.starlight.flee.passed',
  ],
  goods: [
    { id: SPARES, name: 'starlight.good.spares', counted: 'starlight.good.spares.counted', slots: 0 },
    { id: CREDITS, name: 'starlight.good.credits', counted: 'starlight.good.credits.counted', slots: 0 },
  ],
  money: CREDITS,
  prices: { [SPARES]: 30, fuel: 40, food: 3 },
  stats: starlightStats,
  templates: { items: ITEMS, modules: MODULES, places: PLACES, foes: FOES },
  reference: REFERENCE,
  warnings: { character: characterWarnings },
  air: { counted: false, foeSuit: 'spacesuit', breathes: (_ctx, who) => !statsOf(who).breathless },
  items: { isLoot: (item) => !itemStatsOf(item).natural },
  ships: percentHull(['integrity', 'power']),
  crew: { startingHealth: () => HEALTH.hero, downed: die, struck },
  rest,
  encounters: { roundSeconds: (ctx) => houseRules(ctx).roundSeconds, lineUp },
  voyages: { saving },
  tactic: () => tactic,
  profile,
  seats,
  exchange: {
    arm,
    armourField: 'protection',
    shipped: {
      mainProfession: PROFESSIONS.map(profession),
      secondaryProfession: PROFESSIONS.map(profession),
    },
  },
  sample,
});
