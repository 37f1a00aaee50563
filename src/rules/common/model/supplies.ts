import type { Context } from '../../core/context';
import { DAY } from '../../core/time';
import { PARTS_A_UNIT } from './chart-records';
import { campaignOf } from './lookup';
import type { Character, Gauge, Item, Place } from './records';
import { peopleAt } from './rooms';
import { gaugesOf } from './ship';

// What a ship has of fuel and food. Amounts here are in hundredths, and count what is left of an opened unit.

export const MEAL_TIMER = 'meal';

export type Supply = 'fuel' | 'food';

export interface Saving {
  who: Character;
  percent: number;
}

export function tankOf(ctx: Context, { id }: Place): Gauge | undefined {
  return gaugesOf(ctx, id).find(({ role }) => role === 'fuel');
}

export function larderOf(ctx: Context, { larderId }: Place): Gauge | Item | undefined {
  return larderId === null ? undefined : ctx.store.getAny(['gauge', 'item'], larderId);
}

export function unitsIn(larder: Gauge | Item): number {
  return 'quantity' in larder ? larder.quantity : larder.value;
}

/** Boarders neither eat nor help. */
export function companyOf(ctx: Context, { id }: Place): Character[] {
  return peopleAt(ctx, id).filter(({ status, type }) => status !== 'dead' && type !== 'foe');
}

export function savingOf(ctx: Context, place: Place, supply: Supply): Saving | undefined {
  return ctx.game.voyages?.saving(ctx, companyOf(ctx, place), supply);
}

export function afterSaving(ctx: Context, place: Place, supply: Supply, parts: number): number {
  return Math.round((parts * (100 - (savingOf(ctx, place, supply)?.percent ?? 0))) / 100);
}

export function mealOf(ctx: Context, place: Place): number {
  const eaters = companyOf(ctx, place).filter(({ eats }) => eats).length;
  return afterSaving(ctx, place, 'food', eaters * campaignOf(ctx).mealSize * PARTS_A_UNIT);
}

/** Takes up to `wanted` from whole `units` and the `spare` of an opened one. */
export function drawn(
  units: number,
  spare: number,
  wanted: number,
): { units: number; spare: number; short: number } {
  const left = units * PARTS_A_UNIT + spare - wanted;
  return left < 0
    ? { units: 0, spare: 0, short: -left }
    : { units: Math.floor(left / PARTS_A_UNIT), spare: left % PARTS_A_UNIT, short: 0 };
}

/** Each is `null` where nothing is being used up. */
export interface Endurance {
  /** The meals that can be served in full, and the first that cannot. */
  foodDays: number | null;
  hungryAt: number | null;
  fuelHexes: number | null;
}

export function enduranceOf(ctx: Context, place: Place): Endurance {
  const larder = larderOf(ctx, place);
  const tank = (place.systemId ?? place.voyageId) === null ? undefined : tankOf(ctx, place);
  const meal = larder ? mealOf(ctx, place) : 0;
  const hex = tank ? afterSaving(ctx, place, 'fuel', place.fuelPerHex * PARTS_A_UNIT) : 0;
  const foodDays =
    larder && meal > 0 ? Math.floor((unitsIn(larder) * PARTS_A_UNIT + place.foodSpare) / meal) : null;
  return {
    foodDays,
    hungryAt: foodDays === null ? null : (ctx.timers.dueOf(MEAL_TIMER, place.id) ?? ctx.now) + foodDays * DAY,
    fuelHexes: tank && hex > 0 ? Math.floor((tank.value * PARTS_A_UNIT + place.fuelSpare) / hex) : null,
  };
}
