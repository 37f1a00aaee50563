// A roll table that stands in cells: of a spreadsheet, of pasted markup, or of a note.
import {
  diceNamed,
  follows,
  inTurn,
  isDiceHeading,
  readRoll,
  settleRows,
  type Entry,
  type Roll,
  type TableReading,
} from './table-ranges';

/** A row that is not empty, with the number that a spreadsheet or an editor shows beside it. */
export interface CellRow {
  number: number;
  cells: string[];
}

export interface Cells {
  /** None if there are none. */
  headings: string[];
  rows: CellRow[];
}

/** Between the columns of a result. */
export const CELLS_APART = ' — ';

function rollsIn(rows: CellRow[], column: number): Roll[] {
  return rows.flatMap(({ cells }) => readRoll(cells[column] ?? '') ?? []);
}

function holdsRolls(rows: CellRow[], column: number): boolean {
  const { length } = rollsIn(rows, column);
  return length > 0 && length * 2 >= rows.filter(({ cells }) => cells[column]).length;
}

function isOneDie(rolls: (Roll | undefined)[]): rolls is Roll[] {
  const isInTurn = rolls.every((roll, at) => Number(roll?.low) === Number(rolls[at - 1]?.high ?? 0) + 1);
  return isInTurn && rolls.length > 1 && rolls.at(-1)?.high === '6';
}

/** A d66 table may have one die down its side and the other across its top, or in a second column. */
function joinDice({ headings, rows }: Cells): Cells | undefined {
  const across = headings.slice(1).map(readRoll);
  const tens = rollsIn(rows, 0).map(({ low, high }) => (low === high ? low : ''));
  if ([...new Set(tens)].join('') !== '123456') return undefined;
  const row = (number: number, ten: string, { low, high }: Roll, rest: string[]): CellRow => ({
    number,
    cells: [`${ten}${low}-${ten}${high}`, ...rest],
  });
  if (isOneDie(across) && rows.length === 6)
    return {
      headings: ['d66', ''],
      rows: rows.flatMap(({ number, cells }, at) =>
        across.map((units, column) => row(number, String(at + 1), units, [cells[column + 1] ?? ''])),
      ),
    };
  const units = rollsIn(rows, 1);
  const firstSix = units.slice(0, units.findIndex(({ high }) => high === '6') + 1);
  if (rows.length < 12 || units.length < rows.length || !isOneDie(firstSix)) return undefined;
  let ten = '';
  return {
    headings: headings.length > 0 ? ['d66', ...headings.slice(2)] : [],
    rows: rows.flatMap(({ number, cells: [first, , ...rest] }, at) => {
      ten = readRoll(first ?? '')?.low ?? ten;
      return units[at] ? row(number, ten, units[at], rest) : [];
    }),
  };
}

/** Books print a long table in columns side by side, and d66 as a square. This gives it as one list. */
export function unfold(table: Cells): Cells {
  const { headings, rows } = table;
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (!holdsRolls(rows, 0)) return table;
  const joined = joinDice(table);
  if (joined) return joined;
  const starts = [0];
  const seen = rollsIn(rows, 0);
  for (let column = 2; column < width - 1; column++) {
    if (column - (starts.at(-1) ?? 0) < 2 || !holdsRolls(rows, column)) continue;
    const rolls = rollsIn(rows, column);
    const taken = new Set(seen.map(({ low }) => low));
    const isHeadedAlike = Boolean(headings[0]) && headings[column] === headings[0];
    const goesOn = (): boolean =>
      !headings[column] &&
      rolls.every((roll, at) =>
        [rolls[at - 1], seen.at(-1), seen.at(at - rows.length)].some(
          (before) => before && follows(before, roll),
        ),
      );
    if (rolls.some(({ low }) => taken.has(low)) || !(isHeadedAlike || goesOn())) continue;
    starts.push(column);
    for (const roll of rolls) seen.push(roll);
  }
  if (starts.length === 1) return table;
  const parts = starts.flatMap((start, index) =>
    rows.flatMap(({ number, cells }) => {
      const own = cells.slice(start, starts[index + 1]);
      const length = own.findLastIndex(Boolean) + 1;
      return length > 0 ? { number, cells: own.slice(0, length) } : [];
    }),
  );
  return { headings: headings.slice(0, starts[1]), rows: parts };
}

/** Whether the cells have a column of rolls, or dice above them. */
export function isRollable({ headings, rows }: Cells): boolean {
  const hasResults = rows.some(({ cells }) => cells.length > 1);
  return rows.length > 0 && (headings.some(isDiceHeading) || (hasResults && holdsRolls(rows, 0)));
}

/** Cells with no column of rolls are numbered in turn. `titles` stood above them, and may name the dice. */
export function readCells(table: Cells, given?: string, titles: string[] = []): TableReading {
  const firstRoll = table.rows.findIndex(({ cells }) => cells.length > 1 && readRoll(cells[0] ?? ''));
  const skipped = holdsRolls(table.rows, 0) ? Math.max(0, firstRoll) : 0;
  const above = [table.headings, ...table.rows.slice(0, skipped).map(({ cells }) => cells)];
  const { headings, rows } = unfold({ headings: above.at(-1) ?? [], rows: table.rows.slice(skipped) });
  const column = Math.max(0, headings.findIndex(isDiceHeading));
  const named = [headings[column] ?? '', ...[...titles, ...above.map(([first = '']) => first)].toReversed()]
    .map(diceNamed)
    .find(Boolean);
  const textOf = (cells: string[]): string => cells.filter(Boolean).join(CELLS_APART);
  if (!holdsRolls(rows, column) || rows.every(({ cells }) => cells.length === 1))
    return settleRows(
      inTurn(
        rows.map(({ cells }) => textOf(cells)),
        given || named,
      ),
      given,
      named,
    );

  const entries: Entry[] = [];
  for (const { cells } of rows) {
    const [roll, last] = [readRoll(cells[column] ?? ''), entries.at(-1)];
    if (roll) entries.push({ roll, text: textOf(cells.toSpliced(column, 1)) });
    else if (last && cells.join() !== headings.join()) last.text = `${last.text} ${textOf(cells)}`.trim();
  }
  return settleRows(entries, given, named);
}
