import { defineGame } from '../common/index';
import { sleepConcerns } from './concerns';
import { FOES } from './content/foes';
import { ITEMS } from './content/items';
import { MODULES, PLACES } from './content/ships';
import { attackOperations } from './crew/attack';
import { checkOperations } from './crew/check';
import { characterRemarks, creationOperations } from './crew/creation';
import { downed, harmOperations, rest } from './crew/harm';
import { skillOperations } from './crew/skills';
import { traitOperations } from './crew/traits';
import { fateOperations } from './fate';
import { POOL_PER_POINT, settlePools } from './pools';
import { hull, lineUp, profile } from './profile';
import { sleepKinds } from './records';
import { REFERENCE } from './reference';
import { sample } from './sample';
import { raiseWreck, shipDamageOperations } from './ship/damage';
import { dismissGuests, fleetOperations, muster, wreck } from './ship/fleet';
import { jumpOperations } from './ship/jump';
import { lifeSupportTimers, settleLifeSupport } from './ship/life-support';
import { mendHull, repairOperations } from './ship/repair';
import { shipRollOperations } from './ship/roll';
import { serviceOperations, settleService } from './ship/service';
import { shipRemarks, switchWarnings } from './ship/state';
import { stationOperations } from './ship/stations';
import { shipTurnOperations } from './ship/turn';
import { vesselsOf } from './ship/vessels';
import {
  CREDITS,
  encounterStatsOf,
  houseRules,
  itemStatsOf,
  moduleStatsOf,
  shipStatsOf,
  sleepStats,
  SPARES,
  statsOf,
} from './stats';
import { tacticFor } from './tactic';
import { tellings } from './tellings';
import { turnOperations } from './turns';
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
  goods: [
    { id: SPARES, name: 'sleep.good.spares', counted: 'sleep.good.spares.counted', slots: 0 },
    { id: CREDITS, name: 'sleep.good.credits', counted: 'sleep.good.credits.counted', slots: 0 },
  ],
  money: CREDITS,
  stats: sleepStats,
  templates: { items: ITEMS, modules: MODULES, places: PLACES, foes: FOES },
  foeSuit: 'suit',
  reference: REFERENCE,
  suitAir: false,
  roundSeconds: (ctx, encounter) =>
    houseRules(ctx)[encounterStatsOf(encounter).betweenShips ? 'shipTurnSeconds' : 'roundSeconds'],
  tactic: tacticFor,
  rest,
  startingHealth: (stats) => statsOf({ stats }).body * POOL_PER_POINT,
  profile,
  hull,
  lineUp,
  muster,
  downed,
  breathes: (_ctx, who) => !statsOf(who).breathless,
  isLoot: (item) => !itemStatsOf(item).natural,
  othersActed: (ctx, encounter) => vesselsOf(ctx, encounter).some(({ vessel }) => vessel.acted),
  isModuleBroken: (module) => moduleStatsOf(module).harm !== 'none',
  isAirSpoilt: (place) => shipStatsOf(place).staleAir,
  mendHull,
  switchWarnings,
  tellings,
  wreck,
  remarks: { character: characterRemarks, place: shipRemarks },
  concerns: sleepConcerns,
  reactTo(ctx, touched) {
    for (const change of touched) {
      settlePools(ctx, change);
      settleService(ctx, change);
      raiseWreck(ctx, change);
      settleLifeSupport(ctx, change);
      dismissGuests(ctx, change);
    }
  },
  sample,
});
