import { earthDateOf, numberedDateOf, PLAIN_DAYS, type Calendar } from '#rules/core/calendar';
import type { Chance } from '#rules/core/odds';
import { DAY, dayOf, HOUR, MINUTE, timeOfDay } from '#rules/core/time';
import {
  LANGUAGES,
  type Language,
  type Param,
  type Params,
  type Text,
  type WordKey,
} from '#rules/core/words';
import { wordsOf } from './locales';

/** Turns codes, content keys and numbers into the words of one language. */
export interface Translator {
  language: Language;
  t: (key: WordKey, params?: Params) => string;
  say: (param: Param) => string;
  has: (key: string) => boolean;
  /** Work is counted `inHours` however long it is, because its dice are. */
  span: (seconds: number, inHours?: boolean) => string;
  moment: (time: number) => string;
  calendar: Calendar;
  /** The day of a moment. A `short` one has no year. */
  date: (time: number, short?: boolean) => string;
  percent: (chance: Chance) => string;
}

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ru: 'Русский' };

const SPAN_UNITS = [
  ['span.days', DAY],
  ['span.hours', HOUR],
  ['span.minutes', MINUTE],
  ['span.seconds', 1],
] as const;

/** Up to this length, hours read better than days: "56 h". */
const LONGEST_IN_HOURS = 3 * DAY;

/** Left open in a name, one would turn round the rest of the line. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : value > 0 ? `+${value}` : '0';
}

function createTranslator(language: Language, calendar: Calendar): Translator {
  const words = wordsOf(language);
  // Each takes some milliseconds to make, and the menus need neither.
  let plurals: Intl.PluralRules | undefined;
  let digits: Intl.NumberFormat | undefined;

  function formOf(count: number): string {
    return (plurals ??= new Intl.PluralRules(language)).select(count);
  }

  function figure(value: number): string {
    return (digits ??= new Intl.NumberFormat(language, {
      useGrouping: 'min2',
      maximumFractionDigits: 1,
    })).format(value);
  }

  function lookUp(key: string, params: Params = {}): string {
    const { count } = params;
    const plural = typeof count === 'number' ? words[`${key}_${formOf(count)}`] : undefined;
    const template = plural ?? words[key] ?? key;
    // In one pass, so that braces and dollar signs in the GM's text are never taken for syntax.
    return template.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
      const param = params[name];
      return param === undefined ? placeholder : say(param);
    });
  }

  function span(seconds: number, inHours = seconds < LONGEST_IN_HOURS && seconds % DAY !== 0): string {
    let left = seconds;
    const parts = SPAN_UNITS.flatMap(([key, size]) => {
      const amount = size === DAY && inHours ? 0 : Math.floor(left / size);
      left -= amount * size;
      return amount > 0 ? [lookUp(key, { amount: String(amount) })] : [];
    });
    return parts.join(' ') || lookUp('span.minutes', { amount: 0 });
  }

  function date(time: number, short = false): string {
    if (calendar.calendar === 'days') return lookUp('clock.day', { day: String(dayOf(time)) });
    if (calendar.calendar === 'numbered') {
      const { year, day } = numberedDateOf(calendar, dayOf(time));
      return `${String(day).padStart(3, '0')}${short ? '' : `-${year}`}`;
    }
    const { year, month, day } = earthDateOf(calendar, dayOf(time));
    return [day, lookUp(`month.${month}.short`), ...(short ? [] : [year])].join('\u00a0');
  }

  function moment(time: number): string {
    return calendar.calendar === 'days'
      ? lookUp('moment', { day: String(dayOf(time)), time: timeOfDay(time) })
      : `${date(time)} ${timeOfDay(time)}`;
  }

  /** Keys and numbers may be joined by `#`: a given name and a family name, or "Raider 2". */
  function shipped(joined: string): string {
    const parts = joined.split('#').map((key) => (Object.hasOwn(words, key) ? lookUp(key) : key));
    return parts.reduce((all, part) => `${all}${/^\d+$/.test(part) ? '\u00a0' : ' '}${part}`);
  }

  function say(param: Param): string {
    if (param === null) return '—';
    if (typeof param === 'string') return param.replace(DIRECTION_OVERRIDES, '');
    if (typeof param === 'number') return figure(param).replace('-', '−');
    if (Array.isArray(param)) return param.map(say).join(', ');
    if ('id' in param) return say(param.name);
    if ('code' in param) return lookUp(param.code, param.params);
    if ('key' in param) return shipped(param.key);
    if ('field' in param) return words[`field.${param.field}`] ?? param.field;
    if ('date' in param) return date(param.date);
    if ('signed' in param) return signed(param.signed);
    return 'span' in param ? span(param.span, param.inHours) : moment(param.moment);
  }

  /** Never rounds the possible to 0% or the uncertain to 100%. */
  function percent({ value, fraction }: Chance): string {
    if (value < 0.001 && !fraction.startsWith('0/')) return `<${figure(0.1)}%`;
    if (value > 0.999 && fraction !== '1/1') return `>${figure(99.9)}%`;
    return `${figure(value * 100)}%`;
  }

  return {
    language,
    t: lookUp,
    say,
    has: (key) => Object.hasOwn(words, key),
    span,
    moment,
    calendar,
    date,
    percent,
  };
}

const translators = new Map<string, Translator>();

export function translator(language: Language, { calendar, firstDay }: Calendar = PLAIN_DAYS): Translator {
  const key = calendar === 'days' ? language : `${language} ${calendar} ${firstDay}`;
  const found = translators.get(key) ?? createTranslator(language, { calendar, firstDay });
  translators.set(key, found);
  return found;
}

/** For a page that is waiting anyway: reads the words, and makes the formats that its first number would. */
export function warmUp(language: Language): void {
  translator(language).t('span.days', { count: 1, amount: 1 });
}

/** The GM's own text, or shipped content in each language, starting with `first`. */
export function wordings(text: Text, first: Language = 'en'): string[] {
  if (typeof text === 'string') return [text];
  return [...new Set([first, ...LANGUAGES])].map((language) => translator(language).say(text));
}
