// What a ship can do as it stands, with its modules and its damage.
import type { Module, Place } from '../../common/model/records';
import { modulesOf } from '../../common/model/ship';
import { aboveMaximum } from '../../common/model/warnings';
import type { Context } from '../../core/context';
import { meanOf } from '../../core/formula';
import { parseFormula } from '../../core/notation';
import { sum } from '../../core/prompts';
import { message, type Message } from '../../core/words';
import { outsideRange } from '../crew/creation';
import { houseRules, moduleStatsOf, SHIP_CHARACTERISTICS, shipStatsOf } from '../stats';
import { isDeserted } from './stations';
import { vesselOf } from './vessels';

const ENERGY_PER_CORE = 3;
const USUAL_SLOTS = { least: 3, most: 5 };
export const USUAL_SHIELD = { least: 2, most: 5 };

export type ModuleState = 'active' | 'idle' | 'disabled' | 'destroyed' | 'stowed';

export function stateOf(module: Module): ModuleState {
  const { harm } = moduleStatsOf(module);
  if (!module.installed) return 'stowed';
  return harm !== 'none' ? harm : module.switchedOn ? 'active' : 'idle';
}

export function fittedModules(ctx: Context, ship: Place): Module[] {
  return modulesOf(ctx, ship.id).filter((module) => module.installed);
}

function switchedOn(ctx: Context, ship: Place): Module[] {
  return modulesOf(ctx, ship.id).filter((module) => module.switchedOn && stateOf(module) === 'active');
}

/** Those that do their work: none in emergency mode, and one that needs an officer only while the station is manned. */
export function activeModules(ctx: Context, ship: Place): Module[] {
  if (!ctx.corrected) return switchedOn(ctx, ship);
  if (isInEmergency(ship)) return [];
  return switchedOn(ctx, ship).filter((module) => {
    const { crewRole } = moduleStatsOf(module);
    return crewRole === null || !isDeserted(ctx, ship, crewRole);
  });
}

export function energyOf(ctx: Context, ship: Place): number {
  const bonus = sum(switchedOn(ctx, ship).map((module) => moduleStatsOf(module).coreBonus));
  return Math.max(0, shipStatsOf(ship).cores * ENERGY_PER_CORE + bonus);
}

/** Shields do not add up: the strongest counts. */
export function shieldOf(ctx: Context, ship: Place): number {
  return Math.max(
    shipStatsOf(ship).shield,
    ...activeModules(ctx, ship).map((module) => moduleStatsOf(module).shield),
  );
}

export function stealthOf(ctx: Context, ship: Place): Module | undefined {
  return activeModules(ctx, ship).find((module) => moduleStatsOf(module).stealth);
}

/** The hardest-hitting of the ship's own guns and its active modules. */
export function weaponOf(ctx: Context, ship: Place): { damage: string; module: Module | undefined } {
  const own = { damage: shipStatsOf(ship).damage ?? houseRules(ctx).shipWeapon, module: undefined };
  const mounted = activeModules(ctx, ship).flatMap((module) => {
    const { damage } = moduleStatsOf(module);
    return damage === null ? [] : { damage, module };
  });
  const mean = ({ damage }: { damage: string }): number => meanOf(parseFormula(damage));
  return mounted.reduce<ReturnType<typeof weaponOf>>(
    (best, each) => (mean(each) > mean(best) ? each : best),
    own,
  );
}

export function hasWorkingAi(ship: Place): boolean {
  const { ai, aiOut } = shipStatsOf(ship);
  return ai !== null && !aiOut;
}

export function isInEmergency(ship: Place): boolean {
  const { hitPoints, hitPointsMax } = shipStatsOf(ship);
  return ship.type !== 'site' && hitPoints === 0 && hitPointsMax > 0;
}

export function shipWarnings(ctx: Context, ship: Place): Message[] {
  const stats = shipStatsOf(ship);
  const { slots, shield } = stats;
  const fitted = fittedModules(ctx, ship).length;
  const unusual = (field: string, value: number, { least, most }: typeof USUAL_SLOTS): Message[] =>
    value < least || value > most
      ? [message('event.crew.sleep.outsideRange', { who: ship, field: { field }, value, least, most })]
      : [];
  return [
    ...aboveMaximum(ship, ['hitPoints', stats.hitPoints, stats.hitPointsMax || null]),
    ...outsideRange(ship, SHIP_CHARACTERISTICS, stats),
    ...unusual('slots', slots, USUAL_SLOTS),
    ...(shield === 0 ? [] : unusual('shield', shield, USUAL_SHIELD)),
    ...(fitted > slots ? [message('event.ship.sleep.tooManyModules', { ship, fitted, slots })] : []),
  ];
}

/** In a fight, a module is activated in its ship's turn and out of its energy. */
export function switchWarnings(ctx: Context, what: Module): Message[] {
  const { energyCost: cost } = moduleStatsOf(what);
  return cost > 0 && vesselOf(ctx, what.placeId)
    ? [message('event.ship.sleep.switchedFree', { what, cost })]
    : [];
}
