import { defineGame } from '../common/index';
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
import { characterRemarks, perkOperations } from './perks';
import { profession, PROFESSIONS } from './professions';
import { lineUp, profile } from './profile';
import { rangeOperations, starlightKinds } from './ranges';
import { REFERENCE } from './reference';
import { sample } from './sample';
import { CREDITS, HEALTH, houseRules, itemStatsOf, SPARES, starlightStats, statsOf } from './stats';
import { surpriseOperations } from './surprise';
import { tactic, tacticOperations } from './tactic';
import { tellings } from './tellings';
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
  ...starlightViews,
};

export const starlight = defineGame({
  id: 'starlight',
  kinds: starlightKinds,
  operations: starlightOperations,
  timers: {},
  goods: [
    { id: SPARES, name: 'starlight.good.spares', counted: 'starlight.good.spares.counted', slots: 0 },
    { id: CREDITS, name: 'starlight.good.credits', counted: 'starlight.good.credits.counted', slots: 0 },
  ],
  money: CREDITS,
  stats: starlightStats,
  templates: { items: ITEMS, modules: MODULES, places: PLACES, foes: FOES },
  foeSuit: 'spacesuit',
  reference: REFERENCE,
  suitAir: false,
  roundSeconds: (ctx) => houseRules(ctx).roundSeconds,
  tactic: () => tactic,
  rest,
  startingHealth: () => HEALTH.hero,
  profile,
  lineUp,
  downed: die,
  struck,
  tellings,
  breathes: (_ctx, who) => !statsOf(who).breathless,
  isLoot: (item) => !itemStatsOf(item).natural,
  remarks: { character: characterRemarks },
  concerns: healthConcerns,
  reactTo: watchHealth,
  exchange: {
    shipped: {
      mainProfession: PROFESSIONS.map(profession),
      secondaryProfession: PROFESSIONS.map(profession),
    },
  },
  sample,
});
