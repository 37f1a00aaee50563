// How a forecast plays a fight between people, and one between ships.
import { anyOf, peopleOf } from '../common/forecast/tactic';
import { canAct, combatantsOf, type Combatant } from '../common/model/combatants';
import type { Character, Encounter, Module, Place } from '../common/model/records';
import type { Party, Tactic } from '../common/model/tactic';
import type { Context } from '../core/context';
import { meanOf } from '../core/formula';
import { parseFormula } from '../core/notation';
import { sum } from '../core/prompts';
import { PLAIN } from './crew/approach';
import { describeSkill } from './crew/check';
import { attackOperations, weaponsOf } from './fight/attack';
import { ENERGY_COSTS, STEALTH_UPKEEP, type ActionType, type ShipAction } from './fight/draft';
import { shipTurnOperations } from './fight/turn';
import { turnOperations } from './fight/turns';
import { energyOf, fittedModules, shieldOf, stateOf, stealthOf, weaponOf } from './ship/state';
import { stationOf } from './ship/stations';
import { vesselsOf, type Warship } from './ship/vessels';
import { encounterStatsOf, itemStatsOf, moduleStatsOf, shipStatsOf, statsOf } from './stats';

/** The most actions that one turn takes. */
const MOST_ACTIONS = 30;

function pass(ctx: Context): void {
  turnOperations['deep-sleep.pass'].run(ctx, {});
}

function usableWeaponId(ctx: Context, who: Character): number | null {
  const usable = weaponsOf(ctx, who).find(
    (item) =>
      item.ammo !== 0 &&
      (statsOf(who).psionics || !describeSkill(ctx, who, itemStatsOf(item).skill)?.psionic),
  );
  return usable?.id ?? null;
}

function stepOfPeople(ctx: Context, encounter: Encounter): void {
  if (encounter.round === 0) return pass(ctx);
  const able = combatantsOf(ctx, encounter).filter(canAct);
  const waiting = able.filter(({ fighter }) => !fighter.acted);
  const actor: Combatant | undefined =
    waiting.find(({ fighter }) => fighter.hidden) ?? waiting.find(({ who }) => who.id === encounter.turnId);
  if (!actor) return pass(ctx);
  const { who, fighter } = actor;
  const inSight = able.filter((each) => each.fighter.side !== fighter.side && !each.fighter.hidden);
  const target = anyOf(ctx, inSight);
  if (target) {
    const plan = {
      attackerId: who.id,
      targetId: target.who.id,
      weaponId: usableWeaponId(ctx, who),
      ...PLAIN,
    };
    attackOperations['deep-sleep.attack'].run(ctx, plan);
  } else if (fighter.hidden) ctx.store.update('fighter', fighter.id, { hidden: false });
  else pass(ctx);
}

function action(type: ActionType, ids: Pick<ShipAction, 'targetId' | 'moduleId'>): ShipAction {
  return { type, ...PLAIN, ordered: false, ...ids };
}

function isWorthActivating(ctx: Context, ship: Place, module: Module): boolean {
  const { damage, shield, crewRole } = moduleStatsOf(module);
  if (stateOf(module) !== 'idle' || (crewRole && !stationOf(ctx, ship, crewRole).manned)) return false;
  return damage === null
    ? shield > 0 && shield > shieldOf(ctx, ship)
    : meanOf(parseFormula(damage)) > meanOf(parseFormula(weaponOf(ctx, ship).damage));
}

/** Never more than its energy pays for. A shield comes off each hit, so one big shot is worth more than two. */
function draftFor(ctx: Context, ship: Place, target: Warship | undefined): ShipAction[] {
  const actions: ShipAction[] = [];
  let energy = energyOf(ctx, ship);
  const stealth = stealthOf(ctx, ship);
  if (stealth && energy < STEALTH_UPKEEP) actions.push(action('deactivate', { moduleId: stealth.id }));
  else if (stealth) energy -= STEALTH_UPKEEP;

  const module = fittedModules(ctx, ship).find(
    (each) => moduleStatsOf(each).energyCost <= energy && isWorthActivating(ctx, ship, each),
  );
  if (module) actions.push(action('activate', { moduleId: module.id }));
  energy -= module ? moduleStatsOf(module).energyCost : 0;

  for (const shot of ['overcharged', 'volley'] as const) {
    if (!target) break;
    for (; energy >= ENERGY_COSTS[shot] && actions.length < MOST_ACTIONS; energy -= ENERGY_COSTS[shot])
      actions.push(action(shot, { targetId: target.ship.id }));
  }
  return actions;
}

function shipState({ ship, vessel }: Warship): Party['state'] {
  const { wrecked, hitPoints } = shipStatsOf(ship);
  if (wrecked) return 'dead';
  return !vessel.left ? 'fighting' : hitPoints === 0 ? 'down' : 'fled';
}

function stepOfShips(ctx: Context, encounter: Encounter): void {
  if (encounter.round === 0) return pass(ctx);
  const able = vesselsOf(ctx, encounter).filter((each) => shipState(each) === 'fighting');
  const waiting = able.filter(({ vessel }) => !vessel.acted);
  const actor =
    waiting.find(({ vessel }) => vessel.hidden) ?? waiting.find(({ ship }) => ship.id === encounter.turnId);
  if (!actor) return pass(ctx);
  const { ship, vessel } = actor;
  const inSight = able.filter((each) => each.vessel.side !== vessel.side && !each.vessel.hidden);
  const actions = draftFor(ctx, ship, anyOf(ctx, inSight));
  shipTurnOperations['deep-sleep.shipTurn'].run(ctx, { placeId: ship.id, actions, orderOverload: false });
  if (vessel.hidden) ctx.store.update('sleepVessel', vessel.id, { hidden: false });
}

const BETWEEN_PEOPLE: Tactic = {
  statement: [
    'forecast.sleep.turns',
    'forecast.sleep.attacks',
    'forecast.sleep.rerolls',
    'forecast.sleep.zero',
    'forecast.noAir',
  ],
  answers: { attack: 'stands', zeroHealth: 'down', zeroStress: 'collapses' },
  parties: peopleOf,
  step: stepOfPeople,
};

const BETWEEN_SHIPS: Tactic = {
  statement: [
    'forecast.sleep.turns',
    'forecast.sleep.energy',
    'forecast.sleep.shipRerolls',
    'forecast.sleep.zeroHull',
  ],
  answers: { attack: 'stands', heavy: 'nothing', zeroHull: 'drifts' },
  parties: (ctx, encounter) =>
    vesselsOf(ctx, encounter).map((each) => ({
      who: each.ship,
      side: each.vessel.side,
      state: shipState(each),
    })),
  step: stepOfShips,
  hull: (ctx, encounter) =>
    sum(
      vesselsOf(ctx, encounter).map(({ ship, vessel }) =>
        vessel.side === 'crew' ? shipStatsOf(ship).hitPoints : 0,
      ),
    ),
};

export function tacticFor(encounter: Encounter): Tactic {
  return encounterStatsOf(encounter).betweenShips ? BETWEEN_SHIPS : BETWEEN_PEOPLE;
}
