import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import { isSame } from '../../core/store';
import { content } from '../../core/words';
import type { Hull } from './game';
import { campaignOf, placesOf } from './lookup';
import { isNear } from './nearness';
import type { Gauge, Module, Place } from './records';

export type ModuleState = 'running' | 'off' | 'unpowered' | 'broken' | 'stowed';

export interface Power {
  drawn: number;
  output: number;
}

export function modulesOf(ctx: Context, placeId: number): Module[] {
  return ctx.store.where('module', 'placeId', placeId).filter((module) => !module.archived);
}

export function gaugesOf(ctx: Context, placeId: number): Gauge[] {
  return ctx.store.where('gauge', 'placeId', placeId).filter((gauge) => !gauge.archived);
}

/** Format 1 had no role for food, so a gauge that is simply called so counts too. */
export function isFood(ctx: Context, { role, name }: Gauge): boolean {
  if (role !== 'other') return role === 'food';
  const food = content('content.food');
  if (typeof name !== 'string') return isSame(name, food);
  return ctx.store.wordings(food).some((words) => words.toLowerCase() === name.toLowerCase());
}

export function hullOf(ctx: Context, place: Place): Hull | null {
  return place.type === 'site' ? null : ctx.game.ships.hull(place);
}

/** The common figures of a place, less those that the game's vessels do not go by. */
export function shownFigures(
  ctx: Context,
  place: Place,
): Pick<Place, 'condition' | 'conditionMax' | 'integrity'> {
  const { figures } = ctx.game.ships;
  const { condition = null, conditionMax = null } = figures.includes('condition') ? place : {};
  return { condition, conditionMax, integrity: figures.includes('integrity') ? place.integrity : null };
}

export function isOnEmergencyPower(ctx: Context, place: Place): boolean {
  return !place.destroyed && ctx.game.ships.isCrippled(place);
}

/** Emergency power is enough for air; only an empty air gauge or dismantling takes it away. */
export function isBreathable(ctx: Context, place: Place): boolean {
  return (
    place.atmosphere === 'breathable' &&
    !place.destroyed &&
    !ctx.game.ships.isAirSpoilt?.(place) &&
    !gaugesOf(ctx, place.id).some((gauge) => gauge.role === 'air' && gauge.value === 0)
  );
}

export function moduleState(ctx: Context, module: Module, place: Place): ModuleState {
  if (!module.installed) return 'stowed';
  if (module.condition === 0 || ctx.game.ships.isModuleBroken?.(module)) return 'broken';
  if (!module.switchedOn) return 'off';
  if (place.destroyed || (isOnEmergencyPower(ctx, place) && module.role !== 'lifeSupport'))
    return 'unpowered';
  return 'running';
}

export function runningModules(ctx: Context, place: Place): Module[] {
  return modulesOf(ctx, place.id).filter((module) => moduleState(ctx, module, place) === 'running');
}

export function powerOf(ctx: Context, place: Place): Power {
  const running = runningModules(ctx, place);
  return {
    drawn: sum(running.map((module) => module.powerDraw)),
    output: place.powerOutput + sum(running.map((module) => module.powerOutput)),
  };
}

export function warnIfOverdrawn(ctx: Context, placeId: number): void {
  const place = ctx.store.get('place', placeId);
  const power = powerOf(ctx, place);
  if (power.drawn > power.output) ctx.warn('event.ship.overdrawn', { place, ...power });
}

/** Where newcomers appear: the crew's first vessel that has air, or else the home base. It is not far from `nearId`. */
export function homeOf(ctx: Context, nearId: number | null = null): Place {
  return (
    placesOf(ctx).find(
      (place) =>
        place.ours && place.type !== 'site' && isBreathable(ctx, place) && isNear(ctx, place.id, nearId),
    ) ?? ctx.store.get('place', campaignOf(ctx).storeId)
  );
}

export function ownVessels(ctx: Context): Place[] {
  return placesOf(ctx).filter(({ ours, type, destroyed }) => ours && type !== 'site' && !destroyed);
}
