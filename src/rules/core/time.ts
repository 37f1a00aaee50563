import { z } from 'zod';

// Game time is whole seconds since 00:00 of day 1.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const LONGEST_SPAN = 36_500 * DAY;
export const LAST_START_DAY = 1_000_000;

export const spanSchema = z.int().min(0).max(LONGEST_SPAN);
export const momentSchema = z.int().min(0);

export function moment(day: number, hours = 0, minutes = 0): number {
  return (day - 1) * DAY + hours * HOUR + minutes * MINUTE;
}

export function dayOf(time: number): number {
  return Math.floor(time / DAY) + 1;
}

/** `14:20`, with seconds only when there are some. */
export function timeOfDay(time: number): string {
  const parts = [Math.floor((time % DAY) / HOUR), Math.floor((time % HOUR) / MINUTE), time % MINUTE];
  return (parts[2] === 0 ? parts.slice(0, 2) : parts).map((part) => String(part).padStart(2, '0')).join(':');
}
