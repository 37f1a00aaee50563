import { z } from 'zod';

// Game time is whole seconds since 00:00 of day 1.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const LONGEST_SPAN = 36_500 * DAY;
export const LAST_START_DAY = 1_000_000;

export const spanSchema = z.int().min(0).max(LONGEST_SPAN);
export const momentSchema = z.int().min(0);

const UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?|с|сек|секунд[аыу]?)$/, 1],
  [/^(m|mins?|minutes?|м|мин|минут[аыу]?)$/, MINUTE],
  [/^(h|hrs?|hours?|ч|час|часа|часов)$/, HOUR],
  [/^(d|days?|д|дн|день|дня|дней|сут|сутки|суток)$/, DAY],
  [/^(w|weeks?|н|нед|недел[яиью])$/, 7 * DAY],
];

/** Reads `2h 30m`, `2ч 30м`, `1,5h` or `2:30`. A bare number is refused: its unit would be a guess. */
export function parseSpan(typed: string): number | undefined {
  const text = typed.trim().toLowerCase();
  const clockStyle = /^(\d+):([0-5]\d)$/.exec(text);
  if (clockStyle) return Number(clockStyle[1]) * HOUR + Number(clockStyle[2]) * MINUTE;

  let seconds = 0;
  let consumed = 0;
  for (const [part, amount = '', unit = ''] of text.matchAll(/\+?(\d+(?:[.,]\d+)?)\s*(\p{L}+)[.,\s]*/guy)) {
    const size = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
    if (size === undefined) return undefined;
    seconds += Number(amount.replace(',', '.')) * size;
    consumed += part.length;
  }
  return consumed > 0 && consumed === text.length ? Math.round(seconds) : undefined;
}

/** Reads `14:20`, `8.05` or `8` as seconds after midnight. */
export function parseTimeOfDay(typed: string): number | undefined {
  const match = /^([01]?\d|2[0-3])(?:[:.]([0-5]\d))?$/.exec(typed.trim());
  return match ? Number(match[1]) * HOUR + Number(match[2] ?? 0) * MINUTE : undefined;
}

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
