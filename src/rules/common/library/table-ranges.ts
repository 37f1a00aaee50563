// The numbers of a table's rows: how books write them, and which dice they are for.
import { reachOf, writeFormula, type Formula, type Range } from '../../core/formula';
import { scatteredTotals } from '../../core/formula-odds';
import { diceIn, parseFormula } from '../../core/notation';

/** The figures of a row as they are written, since `00` is not `0`. */
export interface Roll {
  low: string;
  high: string;
  open?: 'below' | 'above';
}

export interface Entry {
  roll: Roll;
  text: string;
}

export interface TableReading {
  dice: string;
  rows: (Range & { text: string })[];
}

const FIGURE = /[-+−–]?\d{1,9}/.source;
const BOUND = /[≤≥]|[<>]=?|up to |до |от /.source;
const TO = /[-‐‑‒–—−~…]|\.\.\.?|to|до/.source;
const OR_MORE = /\+|\s?(?:or|and|&|и|или) (?:more|higher|above|over|up|greater|больше|более|выше)/.source;
const OR_LESS = /[-–−](?!\S)|\s?(?:or|and|&|и|или) (?:less|lower|below|under|fewer|меньше|менее|ниже)/.source;
const ROLL = new RegExp(
  String.raw`^(?:(?<before>${BOUND})\s?)?(?<low>${FIGURE})%?` +
    String.raw`(?:\s*(?:${TO})\s*(?<high>${FIGURE})%?)?` +
    `(?:(?<above>${OR_MORE})|(?<below>${OR_LESS}))?`,
  'iu',
);

function signed(figure: string): string {
  return figure.replace(/[−–]/, '-').replace('+', '');
}

/** The roll that a text begins with, such as `3`, `01-05`, `−2–0`, `6+` or `≤2`, and what follows it. */
export function takeRoll(text: string): { roll: Roll; rest: string } | undefined {
  const found = ROLL.exec(text);
  if (!found) return undefined;
  const { before = '', low = '', high, above, below } = found.groups ?? {};
  const step = before === '<' ? -1 : before === '>' ? 1 : 0;
  const first = step === 0 ? signed(low) : String(Number(signed(low)) + step);
  const isBelow = below !== undefined || /^[≤<uд]/i.test(before);
  const isAbove = above !== undefined || (high === undefined && /^[≥>о]/i.test(before));
  return {
    roll: {
      low: first,
      high: high === undefined ? first : signed(high),
      ...((isBelow || isAbove) && { open: isBelow ? 'below' : 'above' }),
    },
    rest: text.slice(found[0].length),
  };
}

/** A cell that holds a roll and nothing else. It may list its numbers: `1, 2`. */
export function readRoll(cell: string): Roll | undefined {
  if (cell.length > 100) return undefined;
  const listed = cell.split(/\s*(?:,| or | или )\s*/);
  const [low = '', high = ''] = [listed[0], listed.at(-1)];
  if (
    listed.length > 1 &&
    listed.every((each, index) => /^\d+$/.test(each) && Number(each) === Number(low) + index)
  )
    return { low, high };
  const { roll, rest = '' } = takeRoll(cell.normalize('NFKC').replace(/^(\d+)\.0$/, '$1')) ?? {};
  return /^[.):]?$/.test(rest) ? roll : undefined;
}

export function writeRange({ low, high }: Range): string {
  return low === high ? String(low) : `${low}–${high}`;
}

/** Whether `next` begins where `roll` ends, on ordinary dice or on d66. */
export function follows(roll: Roll, next: Roll): boolean {
  const [end, start] = [Number(roll.high), Number(next.low)];
  const skips = /^[1-6]{1,2}6$/.test(roll.high) && start === end + (roll.high.endsWith('66') ? 45 : 5);
  return start === end + 1 || skips || (start === 0 && /^0*9+$/.test(roll.high));
}

/** The dice that a table with these rows most likely has. */
export function diceFor(rows: Range[]): string {
  const ends = rows.flatMap(({ low, high }) => [low, high]);
  const low = ends.reduce((least, end) => Math.min(least, end), Infinity);
  const high = ends.reduce((most, end) => Math.max(most, end), 1);
  if (ends.every((end) => /^[1-6]+$/.test(String(end)))) {
    if (low === 11 && high > 60 && high <= 66) return 'd66';
    if (low === 111 && high > 600 && high <= 666) return '1d6×100+1d6×10+1d6';
  }
  if (low <= 0) return `1d${high - low + 1}−${1 - low}`;
  return low > 1 && low <= 4 && [4, 6, 8, 10, 12].includes(high / low) ? `${low}d${high / low}` : `1d${high}`;
}

const DICE_IN_TITLE =
  /(?<![\p{L}\d])(?:\d*[dдкDДК](?:\d+|%)(?:[kd][hl]\d*|!)?|(?<=^|\(|[Rr]oll )\d+D(?!\p{L}| \p{L}))(?: ?[-+−–×x*] ?\d*[dдк]?\d+)*(?![\p{L}\d])/u;

/** The dice that a title or a heading names: `Debris (2d6)`, `d6+1`, `Roll 2D`. */
export function diceNamed(title: string): string | undefined {
  const text = title.slice(0, 300);
  const formula = diceIn(text) ?? diceIn(DICE_IN_TITLE.exec(text)?.[0] ?? '');
  return formula && writeFormula(formula);
}

/** A heading that is only dice, with at most a word such as "roll" beside them. */
export function isDiceHeading(heading: string): boolean {
  if (diceNamed(heading) === undefined) return false;
  const rest = heading.replace(DICE_IN_TITLE, '').replace(/rolls?|dice|die|бросок|кубик|кость/gi, '');
  return !/\p{L}/u.test(rest) || diceIn(heading) !== undefined;
}

/** Dice show their top face as zeros: `91-00`, or a `0` that closes a table after 9. */
function rangeOf({ low, high }: Roll, above: Roll | undefined): Range {
  const range = { low: Number(low), high: Number(high) };
  if (!/^0+$/.test(high)) return range;
  if (range.low > 0) return { ...range, high: 10 ** Math.max(String(range.low).length, high.length) };
  const closes = above && range.low === 0 && (high.length > 1 || /^9+$/.test(above.high));
  const top = 10 ** Math.max(high.length, String(Number(above?.high)).length);
  return closes && Number(above.high) > 0 ? { low: top, high: top } : range;
}

/** The sides of the die, if the rows run from its zeros to one short of its top. */
function sidesFromZero(entries: Entry[], rows: Range[], dice: string | undefined): number | undefined {
  const zeros = entries.find((_, index) => rows[index]?.low === 0)?.roll.low;
  const sides = rows.reduce((most, { high }) => Math.max(most, high), 0) + 1;
  if (zeros === undefined || ![10, 100, 1000].includes(sides) || rows.some(({ low }) => low < 0))
    return undefined;
  return (dice === undefined ? zeros.length > 1 : dice === `1d${sides}`) ? sides : undefined;
}

const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

/** The dice of rows whose first or last is open, as `2 or less` and `5+` are. */
function diceForOpen(rows: Range[], below: boolean, above: boolean): string {
  const closed = diceFor(rows);
  // So go the moves of many games: 6 or less, 7–9, 10 or more.
  if (below && above && closed === '1d10' && rows.some(({ low, high }) => low === 7 && high === 9))
    return '2d6';
  if (/^(2d6|3d6|d66)$/.test(closed)) return closed;
  const dice = below ? diceFor([...rows, { low: 1, high: 1 }]) : closed;
  const sides = above && USUAL_SIDES.find((usual) => usual >= Number(/^1d(\d+)$/.exec(dice)?.[1]));
  return sides ? `1d${sides}` : dice;
}

/** Gives rows their numbers and dice. `given` dice are the GM's; `named` ones stood above the rows. */
export function settleRows(entries: Entry[], given: string | undefined, named?: string): TableReading {
  let rows = entries.map(({ roll, text }, index) => ({ ...rangeOf(roll, entries[index - 1]?.roll), text }));
  const [lowest, highest] = [
    rows.toSorted((a, b) => a.low - b.low)[0],
    rows.toSorted((a, b) => b.high - a.high)[0],
  ];
  // Rows 1 to 66 under "d66" are for a die of 66 sides.
  const heading = named === 'd66' && lowest?.low === 1 && (highest?.high ?? 0) > 36 ? '1d66' : named;
  const known = given?.trim() ? writeFormula(parseFormula(given)) : heading;
  const isOpen = (row: Range | undefined, end: Roll['open']): boolean =>
    entries[rows.findIndex((each) => each === row)]?.roll.open === end;
  const [below, above] = [isOpen(lowest, 'below'), isOpen(highest, 'above')];

  const sides = sidesFromZero(entries, rows, known);
  if (sides !== undefined) {
    const zero = rows.filter(({ low }) => low === 0).map(({ text }) => ({ low: sides, high: sides, text }));
    rows = [...rows.flatMap((row) => (row.high === 0 ? [] : { ...row, low: Math.max(1, row.low) })), ...zero];
  }
  const dice = known ?? diceForOpen(rows, below, above);
  if (!below && !above) return { dice, rows };
  const reach = reachOf(parseFormula(dice));
  if (lowest && below) lowest.low = Math.min(lowest.low, reach.low);
  if (highest && above) highest.high = Math.max(highest.high, reach.high);
  return { dice, rows };
}

/** Numbers a plain list from 1, or as d66 counts if that is what it is rolled with. */
export function inTurn(texts: string[], dice: string | undefined): Entry[] {
  const formula = diceIn(dice ?? '');
  const { low, high } = formula ? reachOf(formula) : { low: 1, high: 0 };
  const totals = formula && scatteredTotals(formula);
  const first = high - low + 1 === texts.length ? low : 1;
  return texts.map((text, index) => {
    const figure = String(totals?.length === texts.length ? totals[index] : first + index);
    return { roll: { low: figure, high: figure }, text };
  });
}

/** Where the rows fail to give each total of the dice exactly one entry. */
export function coverage(
  rows: Range[],
  formula: Formula,
): Record<'gaps' | 'overlaps' | 'unreachable', Range[]> {
  const [reach, totals] = [reachOf(formula), scatteredTotals(formula)];
  function within({ low, high }: Range): Range[] {
    const inside = totals?.filter((total) => low <= total && total <= high);
    const range = inside
      ? { low: inside[0] ?? 1, high: inside.at(-1) ?? 0 }
      : { low: Math.max(low, reach.low), high: Math.min(high, reach.high) };
    return range.low <= range.high ? [range] : [];
  }
  const gaps: Range[] = [];
  const overlaps: Range[] = [];
  let covered = -Infinity;
  for (const { low, high } of [
    ...rows.toSorted((a, b) => a.low - b.low),
    { low: Infinity, high: Infinity },
  ]) {
    gaps.push(...within({ low: covered + 1, high: low - 1 }));
    if (low <= covered) overlaps.push({ low, high: Math.min(high, covered) });
    covered = Math.max(covered, high);
  }
  return { gaps, overlaps, unreachable: rows.filter((row) => within(row).length === 0) };
}
