import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import { content, type Text } from '../../core/words';
import type { Gauge, Module, Place } from '../records';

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
  const called = (text: Text): string[] => ctx.store.wordings(text).map((words) => words.toLowerCase());
  return (
    role === 'food' ||
    (role === 'other' && called(name).some((words) => called(content('content.food')).includes(words)))
  );
}

/** How much more a vessel can take, by whatever the game counts that in. */
export function hullOf(ctx: Context, place: Place): { value: number; max: number } | null {
  const { type, integrity, condition, conditionMax } = place;
  if (type === 'site') return null;
  if (ctx.game.hull) return ctx.game.hull(place);
  if (integrity !== null) return { value: integrity, max: 100 };
  return condition === null || conditionMax === null ? null : { value: condition, max: conditionMax };
}

export function isOnEmergencyPower(place: Place): boolean {
  return !place.destroyed && (place.condition === 0 || place.integrity === 0);
}

/** Emergency power is enough for air; only an empty air gauge or dismantling takes it away. */
export function isBreathable(ctx: Context, place: Place): boolean {
  return (
    place.atmosphere === 'breathable' &&
    !place.destroyed &&
    !ctx.game.isAirSpoilt?.(place) &&
    !gaugesOf(ctx, place.id).some((gauge) => gauge.role === 'air' && gauge.value === 0)
  );
}

export function moduleState(ctx: Context, module: Module, place: Place): ModuleState {
  if (!module.installed) return 'stowed';
  if (module.condition === 0 || ctx.game.isModuleBroken?.(module)) return 'broken';
  if (!module.switchedOn) return 'off';
  if (place.destroyed || (isOnEmergencyPower(place) && module.role !== 'lifeSupport')) return 'unpowered';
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
