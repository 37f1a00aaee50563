// Reads the rows of a roll table as they are typed or pasted.
import type { Range } from '../../core/formula';
import { reject } from '../../core/rejection';
import type { Text } from '../../core/words';
import { readCells, type CellRow } from './table-cells';
import { markedTables } from './table-markup';
import {
  diceNamed,
  follows,
  inTurn,
  isDiceHeading,
  readRoll,
  settleRows,
  takeRoll,
  writeRange,
  type Entry,
  type TableReading,
} from './table-ranges';
import { numberedTables, withPlainRanges } from './table-shapes';

export interface RowFields extends Range {
  text: Text;
}

export interface TypedTable extends TableReading {
  /** The numbers of the lines that were taken for titles. */
  titles: number[];
}

export const MOST_ROWS = 1000;
/** An entry may wrap, but not without end. */
export const MOST_LINES = 5 * MOST_ROWS;

const MARK = /^(?:([.):\]])(?!\d)\s*|\s*(=>?|->|→)\s*|\s+([-–—|])\s+(?=\D)|\s+|$|(?=\p{Lu}\p{Ll}))/u;
const DASHED = /^(\S+) [-–—] (.*)$/;
const BULLET = /^[-*•–—]\s+/;

interface Line {
  number: number;
  whole: string;
  entry?: Entry;
  /** What parts its number from its words, other than a space. */
  mark?: string;
}

function readLine(whole: string, isDashed = false): Pick<Line, 'entry' | 'mark'> {
  // Where dashes part the two, `2 - 3 crates` is row 2.
  const [, figures = '', words = ''] = (isDashed && DASHED.exec(whole)) || [];
  const dashed = readRoll(figures);
  if (dashed) return { entry: { roll: dashed, text: words }, mark: '-' };
  const { roll, rest = '' } =
    takeRoll(
      whole.replace(/^\*\*([^*]{1,25})\*\*/, '$1').replace(/^(?:[([](?=[\d–-]+[)\]])|[#№](?=\d))/, ''),
    ) ?? {};
  const mark = MARK.exec(rest);
  return roll && mark
    ? { entry: { roll, text: rest.slice(mark[0].length) }, mark: mark[1] ?? mark[2] ?? mark[3] }
    : {};
}

export function isNumberedLine(line: string): boolean {
  return readLine(line).entry !== undefined;
}

/** It has a range or a stop after its number, so it is no sentence that happens to begin with a figure. */
function isCertain({ entry, mark }: Line): boolean {
  return (
    entry !== undefined &&
    (mark !== undefined || entry.roll.low !== entry.roll.high || entry.roll.open !== undefined)
  );
}

function lowOf(line: Line | undefined): number {
  return Number(line?.entry?.roll.low);
}

/** Whether the figures number the rows, rather than count things in some of them. */
function isNumbered(lines: Line[]): boolean {
  const numbered = lines.filter(({ entry }) => entry);
  const [first] = numbered;
  if (!first) return false;
  const certain = numbered.filter(isCertain).length;
  const steps = numbered.filter(({ entry }, at) =>
    numbered
      .slice(at + 1, at + 3)
      .some((next) => entry && next.entry && follows(entry.roll, next.entry.roll)),
  ).length;
  const rises = numbered.every((line, at) => at === 0 || lowOf(line) > lowOf(numbered[at - 1]));
  const isWhole = numbered.length === lines.length;
  // `10 credits`, `20 credits`; or `1 crate`, `2 drums`, `Ice`.
  const countsThings = certain === 0 && numbered.every(({ entry }) => /^\p{Ll}/u.test(entry?.text ?? ''));
  const hasOwnRows = lines.slice(lines.indexOf(first)).some(({ whole }) => /^\p{Lu}/u.test(whole));
  const skips = lowOf(first) > 1 && steps < numbered.length - 1;
  if (countsThings && (isWhole ? skips : hasOwnRows && numbered.length * 3 < lines.length * 2)) return false;
  if (isWhole && (rises || certain * 2 >= lines.length)) return true;
  if (numbered.length === 1)
    return (
      (first === lines[0] && first.mark !== undefined) ||
      (isCertain(first) && lines.length === 2 && diceNamed(lines[0]?.whole ?? '') !== undefined)
    );
  if (numbered.filter(({ mark }) => mark).length > 1 || (certain > 1 && steps > 0)) return true;
  const isMost = numbered.length * 2 > lines.length;
  if (steps === 0) return isMost && certain > 0 && lowOf(first) <= 2 && (rises || first === lines[0]);
  return isMost || steps > 2 || (lowOf(first) <= 1 && (certain > 0 || numbered.length * 3 > lines.length));
}

function entriesOf(lines: Line[], titles: Set<string>): Entry[] {
  const entries: Entry[] = [];
  const numbered = lines.filter(({ entry }) => entry);
  let passed = 0;
  for (const line of lines) {
    const { whole, entry } = line;
    const above = entries.at(-1);
    const next = entry && numbered[++passed]?.entry;
    const isOutOfTurn =
      above &&
      entry &&
      (lowOf(line) !== 0 || next !== undefined || !follows(above.roll, entry.roll)) &&
      !(lowOf(line) !== 0 && follows(above.roll, entry.roll)) &&
      (lowOf(line) < Number(above.roll.low) ||
        (next && follows(above.roll, next.roll) && Number(next.roll.low) !== 0));
    // A line that wraps may begin with a range too, but not with one that the next row passes over.
    const isWrapped =
      isOutOfTurn &&
      (!isCertain(line) ||
        (!line.mark &&
          next &&
          follows(above.roll, next.roll) &&
          lowOf(line) <= Number(above.roll.high) &&
          /^\p{Ll}{2}/u.test(entry.text) &&
          /^\p{Lu}/u.test(above.text)));
    if (entry && !isWrapped) entries.push({ ...entry });
    else if (above && !titles.has(whole)) above.text = `${above.text} ${whole}`.trim();
  }
  return entries;
}

/** A page of two columns is copied as `1 Ore 11 Tea`. Each line has to hold the next number of the second. */
function partColumns(entries: Entry[]): Entry[] {
  const [left, right]: [Entry[], Entry[]] = [[], []];
  for (const { roll, text } of entries) {
    const before = (right.at(-1) ?? entries.at(-1))?.roll;
    const [found] = [...text.slice(0, 500).matchAll(/\s+(?=\d)/g)].flatMap(({ 0: space, index }) => {
      const { entry } = readLine(text.slice(index + space.length));
      const isStart = entry && (space.length > 1 || /^[\p{Lu}[]/u.test(entry.text));
      return isStart && before && follows(before, entry.roll) ? { index, entry } : [];
    });
    left.push({ roll, text: text.slice(0, found?.index) });
    if (found) right.push(found.entry);
    else if (left.length < entries.length - 1) return entries;
  }
  return right.length < 3 ? entries : [...left, ...partColumns(right)];
}

function readLines(all: Omit<Line, 'entry'>[], given: string | undefined): TypedTable {
  const headings = all.findIndex(({ whole }) => !/^#+ /.test(whole) && !isDiceHeading(whole));
  const body = all.slice(Math.max(0, headings));
  const bulleted =
    body.slice(1).every(({ whole }) => BULLET.test(whole)) &&
    body.length > (BULLET.test(body[0]?.whole ?? '') ? 1 : 2);
  const isDashed = body.filter(({ whole }) => /^\S*\d[+%]? [-–—] \D/.test(whole)).length * 2 >= body.length;
  const lines: Line[] = body.map((line) => {
    const whole = bulleted ? line.whole.replace(BULLET, '') : line.whole;
    return { ...line, whole, ...readLine(whole, isDashed) };
  });
  // A title may begin with a figure too, but then the entries count from a lower one.
  const [first, second, third] = lines.filter(({ entry }) => entry);
  const countsOn = second?.entry && third?.entry && follows(second.entry.roll, third.entry.roll);
  if (first && first === lines[0] && !isCertain(first) && countsOn && lowOf(first) > lowOf(second))
    delete first.entry;

  // Markdown numbers a list whose every line says 1.
  const isAllOnes =
    lines.length > 2 &&
    lines.every((line) => line.mark === '.' && line.entry?.roll.high === '1' && lowOf(line) === 1);
  const isList = isAllOnes || !isNumbered(lines);
  const start = isList
    ? Number(bulleted && !BULLET.test(body[0]?.whole ?? ''))
    : lines.findIndex(({ entry }) => entry);
  const titles = all.slice(0, all.length - lines.length + start);
  const named = titles.map(({ whole }) => diceNamed(whole.replace(/^#+ /, ''))).findLast(Boolean);
  const entries = isList
    ? inTurn(
        lines.slice(start).map(({ whole, entry }) => (isAllOnes ? (entry?.text ?? '') : whole)),
        given || named,
      )
    : entriesOf(lines.slice(start), new Set(titles.map(({ whole }) => whole)));
  const parted =
    isList || (lines.every(({ mark }) => mark === '.') && !/\d\. /.test(entries[0]?.text ?? ''))
      ? entries
      : partColumns(entries);
  return { ...settleRows(parted, given, named), titles: titles.map(({ number }) => number) };
}

/** What parts a number from its words in most lines, if those are cells of a spreadsheet. */
function delimiterOf(lines: string[]): string | undefined {
  return ['\t', ';', ',', '|'].find((delimiter) => {
    const parted = lines.filter((line) => {
      const at = line.indexOf(delimiter);
      return at > 0 && readRoll(line.slice(0, at).trim()) && !/^,\d+ /.test(line.slice(at));
    });
    return parted.length * 2 >= lines.length && parted.length > 0;
  });
}

function cellsOf(line: string, delimiter: string): string[] {
  const pieces = line.split(new RegExp(`[${delimiter}](?=(?:[^"]*"[^"]*")*[^"]*$)`));
  return pieces.map((cell) =>
    cell.trim().replace(/^"(.*)"$/, (_all, inside: string) => inside.replaceAll('""', '"')),
  );
}

/**
 * Reads numbered lines (`1 text`, `2-3. text`), where an entry may wrap; cells; a table in Markdown or HTML; or else a
 * plain list, which it numbers. Gaps and overlaps are kept, so that they can be named. `given` dice are the GM's.
 */
export function parseTable(typed: string, given?: string): TypedTable {
  const text = withPlainRanges(typed.replace(/\r\n?/g, '\n'));
  const lines = text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? { number: index + 1, whole: line.trim() } : []));
  if (lines.length > MOST_LINES) reject('error.limit.tableRows', { limit: MOST_ROWS });
  const isAsWritten = lines.every(
    ({ whole }) => readLine(whole).mark === '.' && /^[-\d–]+\.(?: |$)/.test(whole),
  );
  const [table, other] = isAsWritten ? [] : markedTables(text).tables;
  if (other || (!table && !isAsWritten && numberedTables(text).length > 1)) reject('error.table.several');
  if (table) {
    const headings = table.hasHeadings ? (table.rows[0]?.cells ?? []) : [];
    const rows = table.rows.slice(Number(table.hasHeadings));
    return { ...readCells({ headings, rows }, given, [table.title]), titles: [] };
  }
  const delimiter = !isAsWritten && delimiterOf(lines.map(({ whole }) => whole));
  if (!delimiter) return readLines(lines, given);
  const rows: CellRow[] = lines.map(({ number, whole }) => ({
    number,
    cells: whole.length > 5000 ? [whole] : cellsOf(whole, delimiter),
  }));
  const titles = rows.slice(
    0,
    rows.findIndex(({ cells }) => readRoll(cells[0] ?? '')),
  );
  return { ...readCells({ headings: [], rows }, given), titles: titles.map(({ number }) => number) };
}

/** A row a line, as `parseTable` reads them back. */
export function writeRows(rows: RowFields[], say: (text: Text) => string): string {
  return rows.map((row) => `${writeRange(row)}. ${onOneLine(say(row.text))}`).join('\n');
}

export function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
