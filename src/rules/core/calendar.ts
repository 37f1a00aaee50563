import { DAY, dayOf, moment } from './time';

// A calendar only names days. The clock goes on counting seconds from day 1.

export const CALENDARS = ['days', 'earth', 'numbered'] as const;
export const LAST_YEAR = 999_999;
export const DAYS_A_YEAR = 365;
/** In the calendars that have no months of their own. */
export const DAYS_A_MONTH = 30;

export interface Calendar {
  calendar: (typeof CALENDARS)[number];
  /** How many of the calendar's days come before day 1: from 1 January of year 1, or from `001-0`. */
  firstDay: number;
}

export const PLAIN_DAYS: Calendar = { calendar: 'days', firstDay: 0 };

export interface EarthDate {
  year: number;
  month: number;
  day: number;
}

export function daysInMonth(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return month === 2 ? 28 + Number(isLeap) : [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function countOfDate({ year, month, day }: EarthDate): number {
  const past = year - 1;
  let count = past * DAYS_A_YEAR + Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400);
  for (let each = 1; each < month; each++) count += daysInMonth(year, each);
  return count + day - 1;
}

export function earthDateOf({ firstDay }: Calendar, day: number): EarthDate {
  const count = firstDay + day - 1;
  let year = Math.floor(count / 365.2425) + 2;
  while (countOfDate({ year, month: 1, day: 1 }) > count) year--;
  let [month, left] = [1, count - countOfDate({ year, month: 1, day: 1 })];
  while (left >= daysInMonth(year, month)) left -= daysInMonth(year, month++);
  return { year, month, day: left + 1 };
}

export function numberedDateOf({ firstDay }: Calendar, day: number): { year: number; day: number } {
  const count = firstDay + day - 1;
  const year = Math.floor(count / DAYS_A_YEAR);
  return { year, day: count - year * DAYS_A_YEAR + 1 };
}

export interface Month {
  /** The campaign's day on which it begins, which may be before day 1. */
  first: number;
  length: number;
}

/** The last month of a numbered year takes the five days that are left over. */
export function monthOf(calendar: Calendar, day: number): Month {
  if (calendar.calendar === 'earth') {
    const date = earthDateOf(calendar, day);
    return { first: day - date.day + 1, length: daysInMonth(date.year, date.month) };
  }
  if (calendar.calendar === 'days') return { first: day - ((day - 1) % DAYS_A_MONTH), length: DAYS_A_MONTH };
  const ofYear = numberedDateOf(calendar, day).day - 1;
  const before = Math.min(11, Math.floor(ofYear / DAYS_A_MONTH)) * DAYS_A_MONTH;
  return {
    first: day - ofYear + before,
    length: before === 11 * DAYS_A_MONTH ? DAYS_A_YEAR - before : DAYS_A_MONTH,
  };
}

export function dayOfMonth(calendar: Calendar, time: number): number {
  return dayOf(time) - monthOf(calendar, dayOf(time)).first + 1;
}

/** The same hour on a day of the next month, or on its last if it is too short. */
export function monthAfter(calendar: Calendar, time: number, monthDay: number): number {
  const present = monthOf(calendar, dayOf(time));
  const { first, length } = monthOf(calendar, present.first + present.length);
  return moment(first + Math.min(monthDay, length) - 1) + (time % DAY);
}

/** 0 is Monday. */
export function weekdayOf({ firstDay }: Calendar, day: number): number {
  return (firstDay + day - 1) % 7;
}
