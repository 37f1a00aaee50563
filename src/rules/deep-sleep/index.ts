import { defineGame } from '../common/define-game';
import { arm } from './arms';
import { sleepConcerns } from './concerns';
import { FOES } from './content/foes';
import { ITEMS } from './content/items';
import { MODULES, PLACES } from './content/ships';
import { checkOperations } from './crew/check';
import { characterWarnings, creationOperations } from './crew/creation';
import { fateOperations } from './crew/fate';
import { downed, harmOperations, rest } from './crew/harm';
import { skillOperations } from './crew/skills';
import { traitOperations } from './crew/traits';
import { attackOperations } from './fight/attack';
import { dismissGuests, fleetOperations, muster } from './fight/fleet';
import { shipTurnOperations } from './fight/turn';
import { turnOperations } from './fight/turns';
import { POOL_PER_POINT, settlePools } from './pools';
import { lineUp, profile } from './profile';
import { sleepKinds } from './records';
import { REFERENCE } from './reference';
import { sample } from './sample';
import { seats } from './seats';
import { raiseWreck, shipDamageOperations } from './ship/damage';
import { jumpOperations } from './ship/jump';
import { lifeSupportTimers, settleLifeSupport } from './ship/life-support';
import { shipModel } from './ship/model';
import { repairOperations } from './ship/repair';
import { detailsOf, repairPlanOperations } from './ship/repair-plan';
import { shipRollOperations } from './ship/roll';
import { serviceOperations, settleService } from './ship/service';
import { shipWarnings } from './ship/state';
import { stationOperations } from './ship/stations';
import { vesselsOf } from './ship/vessels';
import { CREDITS, encounterStatsOf, houseRules, itemStatsOf, sleepStats, SPARES, statsOf } from './stats';
import { tacticFor } from './tactic';
import { tellings } from './tellings';
import { sleepViews } from './views';

export const deepSleepOperations = {
  ...creationOperations,
  ...skillOperations,
  ...traitOperations,
  ...checkOperations,
  ...fateOperations,
  ...harmOperations,
  ...turnOperations,
  ...attackOperations,
  ...stationOperations,
  ...shipRollOperations,
  ...shipDamageOperations,
  ...repairOperations,
  ...serviceOperations,
  ...repairPlanOperations,
  ...jumpOperations,
  ...fleetOperations,
  ...shipTurnOperations,
  ...sleepViews,
};

export const deepSleep = defineGame({
  id: 'deep-sleep',
  kinds: sleepKinds,
  operations: deepSleepOperations,
  timers: lifeSupportTimers,
  settle(ctx, { changes }) {
    for (const change of changes) {
      settlePools(ctx, change);
      settleService(ctx, change);
      raiseWreck(ctx, change);
      settleLifeSupport(ctx, change);
      dismissGuests(ctx, change);
    }
  },
  concerns: sleepConcerns,
  tellings,
  milestones: [
    'event.check.sleep.passed',
    'event.check.sleep.failed',
    'event.check.sleep.opposed',
    'event.crew.sleep.fateIntervenesWith',
    'event.crew.sleep.stress.collapses',
    'event.ship.sleep.jump.true',
    'event.ship.sleep.jump.astray',
    'event.ship.sleep.emergency.wrecked',
  ],
  goods: [
    { id: SPARES, name: 'sleep.good.spares', counted: 'sleep.good.spares.counted', slots: 0 },
    { id: CREDITS, name: 'sleep.good.credits', counted: 'sleep.good.credits.counted', slots: 0 },
  ],
  money: CREDITS,
  prices: { [SPARES]: 60, fuel: 100, food: 5 },
  stats: sleepStats,
  templates: { items: ITEMS, modules: MODULES, places: PLACES, foes: FOES },
  reference: REFERENCE,
  warnings: { character: characterWarnings, place: shipWarnings },
  air: { counted: false, foeSuit: 'suit', breathes: (_ctx, who) => !statsOf(who).breathless },
  items: { isLoot: (item) => !itemStatsOf(item).natural },
  ships: shipModel,
  crew: { startingHealth: (stats) => statsOf({ stats }).body * POOL_PER_POINT, downed },
  rest,
  jobs: { detailsOf },
  encounters: {
    roundSeconds: (ctx, encounter) =>
      houseRules(ctx)[
        encounter && encounterStatsOf(encounter).betweenShips ? 'shipTurnSeconds' : 'roundSeconds'
      ],
    othersActed: (ctx, encounter) => vesselsOf(ctx, encounter).some(({ vessel }) => vessel.acted),
    lineUp,
    muster,
  },
  tactic: tacticFor,
  profile,
  seats,
  exchange: { arm },
  sample,
});
