// Reads the air of rooms. The feature `rooms` keeps it up to date.
import { Context } from '../../core/context';
import { HOUR } from '../../core/time';
import type { AirState, Compartment, Room } from './deck-records';
import { campaignOf } from './lookup';
import { CAMPAIGN_ID, type Place } from './records';
import { isBreathable } from './ship';

/** So that a person who breathes half a cubic metre an hour uses 1 a second. */
export const UNITS_A_CUBIC_METRE = 7200;

export const STARTING_PERCENT = { breathable: 100, airless: 50, vacuum: 0 };

export interface RoomAir {
  percent: number;
  state: AirState;
  /** When it falls to thin and to vacuum, or rises to breathable, if nothing changes. */
  thinAt: number | null;
  vacuumAt: number | null;
  breathableAt: number | null;
}

/** A multiple of 10, so that the marks are whole numbers. */
export function capacityOf({ volume }: Pick<Room, 'volume'>): number {
  return Math.round((volume * UNITS_A_CUBIC_METRE) / 10) * 10;
}

export function marksOf(capacity: number): { half: number; tenth: number } {
  return { half: capacity / 2, tenth: capacity / 10 };
}

export function airAt({ air, since, rate, target }: Compartment, moment: number): number {
  const moved = air + Math.trunc((rate * (moment - since)) / HOUR);
  return rate < 0 ? Math.max(target, moved) : rate > 0 ? Math.min(target, moved) : air;
}

/** Rising air counts from the instant that it reaches a mark. */
export function stateOfAir(
  air: number,
  { capacity, rate }: Pick<Compartment, 'capacity' | 'rate'>,
): AirState {
  const isAbove = (mark: number): boolean => air > mark || (air === mark && rate > 0);
  const { half, tenth } = marksOf(capacity);
  return isAbove(half) ? 'breathable' : isAbove(tenth) ? 'thin' : 'vacuum';
}

/** When its air gets to a level, if that lies on its way. */
export function momentOfLevel({ air, since, rate, target }: Compartment, level: number): number | null {
  const isAhead = rate < 0 ? target <= level && level < air : rate > 0 && air < level && level <= target;
  return isAhead ? since + Math.ceil(((level - air) * HOUR) / rate) : null;
}

export function compartmentOf(
  ctx: Context,
  { id, placeId }: Pick<Room, 'id' | 'placeId'>,
): Compartment | undefined {
  const within = (scopeId: number): Compartment | undefined =>
    ctx.store.where('compartment', 'scopeId', scopeId).find(({ roomIds }) => roomIds.includes(id));
  return within(placeId) ?? within(CAMPAIGN_ID);
}

/** The air of a place as a whole, which is all that a campaign has that does not count air. */
export function stateOfPlace(ctx: Context, place: Place): AirState {
  if (isBreathable(ctx, place)) return 'breathable';
  return place.atmosphere === 'vacuum' || place.destroyed ? 'vacuum' : 'thin';
}

export function airOf(ctx: Context, compartment: Compartment): RoomAir {
  const { capacity, rate, state } = compartment;
  const { half, tenth } = marksOf(capacity);
  return {
    percent: (airAt(compartment, ctx.now) * 100) / capacity,
    state,
    thinAt: rate < 0 ? momentOfLevel(compartment, half) : null,
    vacuumAt: rate < 0 ? momentOfLevel(compartment, tenth) : null,
    breathableAt: rate > 0 ? momentOfLevel(compartment, half) : null,
  };
}

export function airOfRoom(ctx: Context, room: Pick<Room, 'id' | 'placeId'>): RoomAir {
  const compartment = campaignOf(ctx).suitAir && compartmentOf(ctx, room);
  if (compartment) return airOf(ctx, compartment);
  const state = stateOfPlace(ctx, ctx.store.get('place', room.placeId));
  const percent = STARTING_PERCENT[state === 'thin' ? 'airless' : state];
  return { percent, state, thinAt: null, vacuumAt: null, breathableAt: null };
}

export function isBreathableAt({ state, thinAt, breathableAt }: RoomAir, moment: number): boolean {
  return state === 'breathable' ? moment < (thinAt ?? Infinity) : moment >= (breathableAt ?? Infinity);
}

/** It has a supply of air, and the life support to blow it through the vents. */
export function ventilates(ctx: Context, place: Place): boolean {
  return isBreathable(ctx, place) && ctx.game.ships.lifeSupportWorks(ctx, place);
}

/** Prep keeps: away from the crew's own places, air waits for the players. */
export function airRuns(ctx: Context, { ours, airStarted, archived }: Place): boolean {
  return campaignOf(ctx).suitAir && !archived && (ours || airStarted);
}
