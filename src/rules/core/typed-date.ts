import { type Calendar, countOfDate, DAYS_A_YEAR, daysInMonth, earthDateOf, LAST_YEAR } from './calendar';
import { reject } from './rejection';

// Finds a date of the campaign's calendar in typed text, in English or Russian.

const MONTHS = (
  'jan(?:uary)?|янв(?:ар[ья])? feb(?:ruary)?|фев(?:р|рал[ья])? mar(?:ch)?|мар(?:та?)? apr(?:il)?|апр(?:ел[ья])? ' +
  'may|ма[йя] june?|июн[ья]? july?|июл[ья]? aug(?:ust)?|авг(?:уста?)? sep(?:t|tember)?|сен(?:т|тябр[ья])? ' +
  'oct(?:ober)?|окт(?:ябр[ья])? nov(?:ember)?|ноя(?:б|бр[ья])? dec(?:ember)?|дек(?:абр[ья])?'
).split(' ');

const MONTH = `(?<!\\p{L})(?<month>${MONTHS.join('|')})(?!\\p{L})\\.?`;
const DAY = '(?<![\\d:.])(?<day>\\d\\d?)(?![\\d:])(?:st|nd|rd|th|-?го|-?е)?';
const OF_YEAR = '(?: ?(?:года?|г\\.?)(?!\\p{L}))?';
/** A figure after the date is its year, unless it is plainly the hour. */
const YEAR = `(?:,? (?<year>\\d+)(?![\\d:]|\\.\\d| ?(?:[ap]\\.?m|o['’]?clock|h|ч|утра|дня|вечера|ночи))${OF_YEAR})?`;

const EARTH_FORMS = [
  '(?<year>\\d{3,})-(?<month>\\d\\d?)-(?<day>\\d\\d?)(?:t|(?!\\d))',
  `(?<![\\d:])(?<day>\\d\\d?)(?<mark>[./-])(?<month>\\d\\d?)\\k<mark>(?<year>\\d+)${OF_YEAR}`,
  `(?:the )?${DAY}(?: of)? ?${MONTH}${YEAR}`,
  `${MONTH} ${DAY}${YEAR}`,
].map((form) => new RegExp(form, 'u'));

const NUMBERED_FORM =
  /(?<![\d:.])(?<day>\d{3}(?= ?[-–—/] ?\d)|\d\d?(?= ?[-–—/] ?\d{3})) ?[-–—/] ?(?<year>\d+)/u;

export interface TypedDate {
  /** Counted as `firstDay` is. */
  count: number;
  /** The text without the date. */
  rest: string;
}

function checkYear(year: number, least: number): void {
  if (year < least || year > LAST_YEAR) reject('error.date.noYear', { least, most: String(LAST_YEAR) });
}

function numberedCount({ day = '', year = '' }: Record<string, string>): number {
  checkYear(Number(year), 0);
  if (Number(day) < 1 || Number(day) > DAYS_A_YEAR)
    reject('error.date.noDayOfYear', { day, days: DAYS_A_YEAR });
  return Number(year) * DAYS_A_YEAR + Number(day) - 1;
}

function earthCount(found: RegExpExecArray, calendar: Calendar, today: number | undefined): number {
  const { day: typedDay, month: typedMonth = '', year: typedYear, mark } = found.groups ?? {};
  const named = MONTHS.findIndex((names) => new RegExp(`^(?:${names})$`).test(typedMonth)) + 1;
  let [day, month] = [Number(typedDay), named || Number(typedMonth)];
  if (mark === '/' && day <= 12 && month <= 12 && day !== month)
    reject('error.date.twoReadings', { text: found[0] });
  if (mark === '/' && month > 12) [day, month] = [month, day];
  if (month < 1 || month > 12) reject('error.date.noMonth', { month });

  let year = Number(typedYear);
  if (typedYear === undefined) {
    const now = earthDateOf(calendar, today ?? reject('error.date.needsYear', { text: found[0] }));
    year = now.year + Number(month < now.month || (month === now.month && day < now.day));
  }
  checkYear(year, 1);
  const days = daysInMonth(year, month);
  if (day < 1 || day > days)
    reject('error.date.noDay', { month: { key: `month.${month}` }, year: String(year), days, day });
  return countOfDate({ year, month, day });
}

/** Given `today`, a date with no year is the next such one. One that the calendar lacks is rejected. */
export function findDate(typed: string, calendar: Calendar, today?: number): TypedDate | undefined {
  if (calendar.calendar === 'days') return undefined;
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
  for (const form of calendar.calendar === 'earth' ? EARTH_FORMS : [NUMBERED_FORM]) {
    const found = form.exec(text);
    if (!found) continue;
    return {
      count: form === NUMBERED_FORM ? numberedCount(found.groups ?? {}) : earthCount(found, calendar, today),
      rest: `${text.slice(0, found.index).replace(/\bon $/, '')} ${text.slice(found.index + found[0].length)}`,
    };
  }
  return undefined;
}
