import type { Context } from '../../core/context';
import { HOUR } from '../../core/time';
import { campaignOf } from '../model/lookup';
import type { Character, Item } from '../model/records';
import { isBreathable } from '../model/ship';
import { needsAir } from './need';

export const STAGE = HOUR;
export const FULL_SUIT = 7 * STAGE;
export const TANK_TIMER = 'air.tank';

export function airLeft({ air, drainRate, drainSince }: Item, now: number): number {
  return Math.max(0, (air ?? 0) - drainRate * (now - (drainSince ?? now)));
}

export function stagesOf(seconds: number): number {
  return Math.ceil(seconds / STAGE);
}

/** Changes the air in a suit or portable unit, counting the drain afresh from now. */
export function setAir(ctx: Context, id: number, change: (air: number) => number): Item {
  const tank = ctx.store.get('item', id);
  if (tank.air === null) return tank;
  const air = Math.max(0, change(airLeft(tank, ctx.now)));
  return ctx.store.update('item', id, { air, drainSince: tank.drainRate > 0 ? ctx.now : null });
}

/**
 * Whether the cable brings air. This and `hasAir` go by the stored air, which reaches 0 only when the
 * tank's timer fires, so that work due at that same instant finishes first.
 */
export function cableFeeds(ctx: Context, { cableId }: Character): boolean {
  const place = ctx.store.find('place', cableId);
  if (place) return !place.archived && isBreathable(ctx, place);
  const unit = ctx.store.find('item', cableId);
  return unit?.role === 'lifeSupport' && !unit.archived && unit.condition !== 0 && Boolean(unit.air);
}

export function breathesThroughSuit(ctx: Context, person: Character): boolean {
  return (
    person.seal === 'sealed' &&
    !person.refilling &&
    person.status !== 'dead' &&
    !person.archived &&
    needsAir(ctx, person)
  );
}

function breathersOf(ctx: Context, tank: Item): number {
  const isSuit = tank.role === 'suit';
  return ctx.store
    .where('character', isSuit ? 'suitId' : 'cableId', tank.id)
    .filter((person) => breathesThroughSuit(ctx, person) && cableFeeds(ctx, person) !== isSuit).length;
}

/** Sets how fast a suit or portable unit drains, and its timer: the last stage first, then empty. */
export function settleTank(ctx: Context, id: number | null): void {
  let tank = ctx.store.find('item', id);
  if (!tank) return;
  const drainRate = tank.air ? breathersOf(ctx, tank) * (tank.leaking ? campaignOf(ctx).leakFactor : 1) : 0;
  if (drainRate !== tank.drainRate) {
    setAir(ctx, tank.id, (air) => air);
    tank = ctx.store.update('item', tank.id, { drainRate, drainSince: drainRate > 0 ? ctx.now : null });
  }
  const air = tank.air ?? 0;
  const untilAlarm = tank.role === 'suit' && air > STAGE ? air - STAGE : air;
  ctx.timers.set(
    TANK_TIMER,
    tank.id,
    tank.drainSince === null ? null : tank.drainSince + Math.ceil(untilAlarm / drainRate),
  );
}
