// The one place where typed time is read: lengths, times of day and moments, in English and Russian.
import { PLAIN_DAYS, type Calendar } from './calendar';
import type { Formula } from './formula';
import { ANY_DIE, diceIn, parseFormula } from './notation';
import { parseRoll } from './pasted-roll';
import { reject, unlessRejected } from './rejection';
import { DAY, dayOf, HOUR, LONGEST_SPAN, MINUTE, moment } from './time';
import { findDate } from './typed-date';

/** A round is as long as the campaign has it. */
type Unit = number | 'round';

export interface Stretch {
  amount: number | Formula;
  unit: Unit;
}

const UNITS: [RegExp, Unit][] = [
  [/^(s|secs?|seconds?|с|сек|секунд[аыу]?)$/, 1],
  [/^(m|mins?|minutes?|м|мин|минут(?:[аыу]|к[ауи]|ок)?)$/, MINUTE],
  [/^(h|hrs?|hours?|ч|час(?:а|ов|ика?|ок)?)$/, HOUR],
  [/^(d|days?|д|дн|день|дня|дней|сут|сутки|суток)$/, DAY],
  [/^(w|wks?|weeks?|н|нед|недел[яиью])$/, 7 * DAY],
  [/^fortnights?$/, 14 * DAY],
  [/^(mos?|months?|мес|месяц(?:а|ев)?)$/, 30 * DAY],
  [/^(y|yrs?|years?|г|года?|лет)$/, 365 * DAY],
  [/^(r|rds?|rnds?|rounds?|р|раунд(?:а|ов)?)$/, 'round'],
];

/** The words for 1 to 19, and then for the tens from 20. */
const NUMERALS = (
  'one|an?|од(?:ин|на|ну|ни) two|дв[ае]|двое|дву[хм]|пар[ау] three|три|трое|тре[хм] four|четыре[хм]?|четверо ' +
  'five|пят[ьи]|пятеро six|шест[ьи] seven|сем[ьи] eight|восемь|восьми nine|девят[ьи] ten|десят[ьи] ' +
  'eleven|одиннадцат[ьи] twelve|двенадцат[ьи] thirteen|тринадцать ' +
  'fourteen|четырнадцать fifteen|пятнадцать sixteen|шестнадцать seventeen|семнадцать eighteen|восемнадцать ' +
  'nineteen|девятнадцать twenty|двадцать thirty|тридцать forty|сорок fifty|пятьдесят sixty|шестьдесят ' +
  'seventy|семьдесят eighty|восемьдесят ninety|девяносто'
)
  .split(' ')
  .map((words) => new RegExp(`^(?:${words})$`));

const USUAL_SIDES = new Set([2, 3, 4, 6, 8, 10, 12, 20, 100]);
const LONGEST_TEXT = 200;

function unitOf(word: string): Unit | undefined {
  return UNITS.find(([pattern]) => pattern.test(word))?.[1];
}

/** Lower case, with figures for the numbers that are spelt out. A capital D before a unit is Traveller's die. */
function inFigures(typed: string): string {
  return typed
    .replace(/(?<=\d)(?=[½¼¾])/g, ' ')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\d)[DД](?=(?: ?[+\-−*×x] ?\d+)* (?!and |и )\p{L})/gu, 'd6')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/\ba couple(?: of)?\b/g, '2')
    .replace(/(\p{L}+) (?:and a half|с половиной)(?= ?$| \d)/gu, (all, word: string) =>
      unitOf(word) ? `${word} 0.5 ${word}` : all,
    )
    .replace(/ (?:and a half|с половиной)/g, ' 1/2')
    .replace(/\b(?:an? )?half(?:[ -]an?\b)?[ -]?/g, '0.5 ')
    .replace(/\b(?:three|3)[ -]quarters(?: of)?(?: an?\b)? ?|(?:три|3) четверти /g, '0.75 ')
    .replace(/\b(?:a|one) hundred\b|(?<!\p{L})сто(?!\p{L})/gu, '100')
    .replace(/\b(?:an? )?quarter(?: of)?(?: an?\b)?[ -]?|четверть /g, '0.25 ')
    .replace(/полтор[аы]/g, '1.5')
    .replace(/(?<!\p{L})пол[- ]?(?=час|мин|дня|сут|нед|мес|год)/gu, '0.5 ')
    .replace(/(?<=ty)-(?=[a-z])/g, ' ')
    .replace(/(?<![\p{L}\d.])\p{L}+(?![\p{L}.])/gu, (word) => {
      const index = NUMERALS.findIndex((pattern) => pattern.test(word));
      return index < 0 ? word : `#${index < 20 ? index + 1 : (index - 17) * 10}`;
    })
    .replace(/#([2-9])0 #(\d)(?!\d)/g, '$1$2')
    .replace(/#(?=\d)/g, '');
}

function unreadable(typed: string): never {
  return reject('error.time.unreadable', { text: typed.trim().slice(0, 60) });
}

function amountOf(text: string, typed: string): number | Formula {
  if (ANY_DIE.test(text) && !/=|[([]\d[\d ,+]*[)\]]/.test(text)) return parseFormula(text);
  if (ANY_DIE.test(text)) {
    // What was rolled elsewhere is not rolled again.
    const { formula, total } = parseRoll(text);
    return total === undefined ? formula : Math.max(0, total);
  }
  // `1,000 hours` is a thousand to some and one to others.
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) reject('error.import.twoReadings', { text });
  if (/^\d*[.,]?\d+$/.test(text)) return Number(text.replace(',', '.'));
  const [, whole = 0, over, under] = /^(?:(\d+) )?(\d+)[/⁄]([1-9]\d*)$/.exec(text) ?? unreadable(typed);
  return Number(whole) + Number(over) / Number(under);
}

/** `1d6h` is either a die of hours, or a day and six hours. */
function isDayCount(count: string, sides: string, after: string, typed: string): boolean {
  const [, unit = '', more = ''] = /^([hmsчмс])(?!\p{L})(.*)$/u.exec(after) ?? [];
  if (unit === '') return false;
  if (!USUAL_SIDES.has(Number(sides)) || /\d/.test(more)) return true;
  const [dice, days] = [`${count}d${sides} ${unit}`, `${count}d ${sides}${unit}`];
  return reject('error.time.diceOrDays', { text: typed.trim(), dice, days });
}

/** Reads `2h 30m`, `1h30`, `2:30`, `полчаса`, `an hour and a half` or `1d6+1 days`. A bare number's unit would be a guess. */
export function parseStretches(typed: string): Stretch[] {
  if (typed.trim() === '') reject('error.time.empty');
  if (typed.length > LONGEST_TEXT) unreadable(typed);
  const text = inFigures(typed)
    .replace(
      /^(?:[+~] ?|(?:in|for|after|wait|about|через|спустя|на|еще|около|примерно) )+| (?:later|спустя)$/g,
      '',
    )
    // `Часа два` is about two hours, where `час двадцать` is an hour and twenty minutes.
    .replace(
      /^(часа|часов|минут|минуты|секунд|секунды|дня|дней|суток|недели|недель|месяца) ([\d.]+)$/,
      '$2 $1',
    )
    .replace(
      /(?<![\d.,])(\d+)([dд])(\d+)/g,
      (all, count: string, day: string, sides: string, at: number, whole: string) =>
        isDayCount(count, sides, whole.slice(at + all.length), typed) ? `${count}${day}, ${sides}` : all,
    )
    // With a space after it, the letter is days.
    .replace(/(?<=\d ?[dд]) (?=\d)/g, ', ');
  const clock = /^(\d+):([0-5]\d)(?::([0-5]\d))?(?: ?[hч])?$/.exec(text);
  if (clock) return [HOUR, MINUTE, 1].map((unit, index) => ({ amount: Number(clock[index + 1] ?? 0), unit }));

  const stretches: Stretch[] = [];
  let from = 0;
  const since = (until?: number): string =>
    text
      .slice(from, until)
      .replace(/^(?:[.,+ ]+(?= |$)|[,+ ]|and |и )+/, '')
      .trim();
  for (const { 0: word, index } of text.matchAll(/\p{L}+/gu)) {
    const isDie = /^[dд][\d%]/.test(text.slice(index));
    const unit = isDie ? undefined : unitOf(word);
    if (unit === undefined) continue;
    const amount = since(index).replace(/(?<=\d)-$/, '');
    // A unit by itself is one of it, if it is a whole word.
    if (amount === '' && (word.length < 3 || /[a-z]s$|ов$|ей$/.test(word))) unreadable(typed);
    stretches.push({ amount: amount === '' ? 1 : amountOf(amount, typed), unit });
    from = index + word.length + Number(text[index + word.length] === '.');
  }
  const [left, unit] = [since(), stretches.at(-1)?.unit];
  if (diceIn(left)) reject('error.time.diceNeedUnit', { dice: left });
  if (/^[0-5]?\d$/.test(left) && (unit === HOUR || unit === MINUTE))
    return [...stretches, { amount: Number(left), unit: unit / 60 }];
  return left === '' && stretches.length > 0 ? stretches : unreadable(typed);
}

/** What some stretches come to, once something has said what their dice show and how long a round is. */
export function secondsOf(
  stretches: Stretch[],
  roll: (dice: Formula, unit: number) => number,
  round: () => number,
): number {
  const seconds = stretches.reduce((all, { amount, unit }) => {
    const size = unit === 'round' ? round() : unit;
    return all + size * (typeof amount === 'number' ? amount : roll(amount, size));
  }, 0);
  return seconds > LONGEST_SPAN
    ? reject('error.time.tooLong', { limit: { span: LONGEST_SPAN } })
    : Math.round(seconds);
}

/** A length of time that takes neither dice nor a campaign to know. */
export function readSpan(typed: string): number {
  const text = typed.trim();
  return secondsOf(
    parseStretches(typed),
    () => reject('error.time.rollFirst', { text }),
    () => reject('error.time.noRounds', { text }),
  );
}

export function parseSpan(typed: string): number | undefined {
  return unlessRejected(() => readSpan(typed));
}

export function hasDice(typed: string): boolean {
  return (
    unlessRejected(() => parseStretches(typed))?.some(({ amount }) => typeof amount !== 'number') ?? false
  );
}

const TIME_OF_DAY =
  /^(\d\d?)(?:[:.hч-]?([0-5]\d)(?::([0-5]\d))?)? ?(?:o['’]?clock|h|hrs|hours|ч\.?|час(?:а|ов)?)? ?(?:(a\.?m\.?|in the morning|утра)|(p\.?m\.?|in the (?:afternoon|evening)|дня|вечера)|(at night|ночи))?$/;

/** Reads `14:20`, `8.05`, `0600`, `6 pm` or `6 вечера` as seconds after midnight. */
export function parseTimeOfDay(typed: string): number | undefined {
  const [, figure, minutes = 0, seconds = 0, morning, evening, night] =
    TIME_OF_DAY.exec(typed.trim().toLowerCase()) ?? [];
  const given = Number(figure);
  if (!(given < 24) || (morning && given > 12)) return undefined;
  const isLate = evening ?? (night && given % 12 > 6);
  const hours = (morning ?? evening ?? night) && given <= 12 ? (given % 12) + (isLate ? 12 : 0) : given;
  return hours * HOUR + Number(minutes) * MINUTE + Number(seconds);
}

const UNTIL = /^(?:(?:untill?|till|['’]?til|to|at|до|в)(?: |$|(?=\d))|к )+/;
/** No length of time is said like this. */
const ONLY_A_TIME =
  /^(?:[\d:.]+ ?(?:[ap]\.?m\.?|утра|вечера|час(?:а|ов)? (?:утра|дня|вечера|ночи))|час (?:дня|ночи)|noon|midday|midnight|полдень|полночь)$/;
const NAMED_DAYS: [RegExp, number][] = [
  [/(?:the )?day after tomorrow|послезавтра/, 2],
  [/tomorrow|завтра(?:шнего дня)?/, 1],
  [/today|сегодня/, 0],
];
const NUMBERED_DAY = /(?:^|(?:on |of )?\b)day ?(\d+)|(?<!\d )(?:день|дня) ?(\d+)|(\d+)-?го дня/;
const NAMED_HOURS: [RegExp, number][] = [
  [/^(?:noon|midday|полдень|полудня|полудню)$/, 12 * HOUR],
  [/^(?:midnight|полночь|полуночи|24[:.]?00)$/, DAY],
  [/^час[ау]? дня$/, 13 * HOUR],
  [/^час[ау]? ночи$/, HOUR],
];

/** Reads `until 06:00` as the next such time, and `tomorrow 8 am` or `до дня 5, 14:00` as they say. Other text is no moment. */
export function parseMoment(typed: string, now: number, calendar = PLAIN_DAYS): number | undefined {
  if (typed.length > LONGEST_TEXT) return undefined;
  const date = findDate(typed, calendar, dayOf(now));
  const text = inFigures((date?.rest ?? typed).replace(/(?<=\d )a\.?m\b/i, 'am'));
  const [pattern, daysAhead] = NAMED_DAYS.find(([each]) => each.test(text)) ?? [];
  const startsWithDay = /^(?:day|день) ?\d+(?:$|,| (?:at |в )?\d+:)/.test(text);
  if (!UNTIL.test(text) && !pattern && !startsWithDay && !date && !ONLY_A_TIME.test(text)) return undefined;
  const numbered = NUMBERED_DAY.exec(text)?.slice(1).find(Boolean);
  const undated = daysAhead === undefined ? numbered && Number(numbered) : dayOf(now) + daysAhead;
  const day = date ? date.count - calendar.firstDay + 1 : undated;
  const clock = text
    .replace(pattern ?? NUMBERED_DAY, ' ')
    .replace(/[, ]+/g, ' ')
    .trim()
    .replace(UNTIL, '');
  const time =
    clock === '' && typeof day === 'number'
      ? 0
      : (NAMED_HOURS.find(([each]) => each.test(clock))?.[1] ??
        parseTimeOfDay(clock) ??
        reject('error.time.unreadableMoment', { text: typed.trim().slice(0, 60) }));
  if (typeof day !== 'number') {
    const today = moment(dayOf(now)) + time;
    return today > now ? today : today + DAY;
  }
  return day < 1 ? reject('error.date.tooEarly', { first: { date: 0 } }) : moment(day) + time;
}

/** How far the clock is told to go: a length of time, or all the way to a moment. */
export function parseAdvance(typed: string, now: number, calendar = PLAIN_DAYS): Stretch[] {
  const seconds = secondsUntil(typed, now, calendar);
  return seconds === undefined ? parseStretches(typed) : [{ amount: seconds, unit: 1 }];
}

function secondsUntil(typed: string, now: number, calendar: Calendar): number | undefined {
  const then = parseMoment(typed, now, calendar);
  if (then === undefined) return undefined;
  if (then <= now) reject('error.time.past', { when: { moment: then }, now: { moment: now } });
  return then - now;
}

/** A wait with no dice in it: a length of time, or the time from now to a moment. */
export function readWait(typed: string, now: number, calendar: Calendar): number {
  return secondsUntil(typed, now, calendar) ?? readSpan(typed);
}

export function parseWait(typed: string, now: number, calendar: Calendar): number | undefined {
  return unlessRejected(() => readWait(typed, now, calendar));
}

export function isAdvance(typed: string, now: number, calendar = PLAIN_DAYS): boolean {
  return unlessRejected(() => parseAdvance(typed, now, calendar)) !== undefined;
}
