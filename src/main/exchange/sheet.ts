// Works out what a spreadsheet holds: its kind, its row of headings, and the field that each column fills.
import { SHEET_KINDS, type SheetKind } from '#rules/common/exchange/arrival';
import { unfold } from '#rules/common/library/table-cells';
import { isDiceHeading, readRoll } from '#rules/common/library/table-ranges';
import { isNumberedLine, MOST_LINES } from '#rules/common/library/table-rows';
import type { Game } from '#rules/core/game';
import { reject } from '#rules/core/rejection';
import { columnFor, columnsOf, fold, headingIs, namesKind, SKIPPED, TO_NOTES, type Column } from './columns';
import { checkSize, columnLetter, HEAD_ROWS, readGrid, type Grid, type GridRow } from './grid';

/** What the GM has said about a file, over what would be guessed. */
export interface Choices {
  as?: SheetKind;
  hasHeadings?: boolean;
  /** For each column from the left, the id of what it fills. */
  columns?: string[];
}

export interface Sheet {
  kind: SheetKind;
  columns: Column[];
  /** The rows above the headings. */
  titles: GridRow[];
  hasHeadings: boolean;
  /** One for each column, empty where there is none. */
  headings: string[];
  /** The id of what each column fills. */
  mapping: string[];
  rows: GridRow[];
  /** What parted the cells, if they came as text. */
  delimiter?: string;
}

const COUNTERS = new Set(['#', '№', '№пп', 'no', 'n', 'id', 'index', 'unnamed0']);
const ROLL_HEADINGS = new Set(['roll', 'бросок']);
/** Both an item and an NPC have a name, but Russian has a word for each. */
const PERSONAL_NAME = 'имя';

function knownIn(columns: Column[], cells: string[]): number {
  return new Set(cells.slice(0, 200).flatMap((cell) => columnFor(columns, cell)?.id ?? [])).size;
}

/** The first row with the most known headings. A lone word that is one, above a wider table, is its title. */
function headingRow(columns: Column[], rows: GridRow[]): { index: number; known: number } {
  const counts = rows.slice(0, HEAD_ROWS).map(({ cells }) => knownIn(columns, cells));
  const known = Math.max(0, ...counts);
  const wide = counts.findIndex((count, index) => count === known && (rows[index]?.cells.length ?? 0) > 1);
  return { index: wide < 0 ? counts.indexOf(known) : wide, known };
}

function isRoll(cell = ''): boolean {
  return readRoll(cell) !== undefined;
}

function isNumbered(rows: GridRow[]): boolean {
  const firsts = rows.slice(0, 200).map(({ cells }) => cells[0] ?? '');
  return firsts.filter(isNumberedLine).length * 3 >= firsts.length;
}

function guessKind(all: Record<SheetKind, Column[]>, rows: GridRow[]): SheetKind {
  const [items = 0, npcs = 0, table = 0] = SHEET_KINDS.map((kind) => headingRow(all[kind], rows).known);
  const cells =
    rows[Math.max(0, headingRow(all[table > Math.max(items, npcs) ? 'table' : 'npcs'], rows).index)]?.cells ??
    [];
  const headings = cells.map(fold);
  const [ofThings, ofPeople] = (['items', 'npcs'] as const).map((kind) =>
    cells.some((cell) => namesKind(kind, cell)),
  );
  const isCounted = table === 2 && items > 0 && headings.some((heading) => COUNTERS.has(heading));
  const isRolled = cells.some((heading) => isDiceHeading(heading) || ROLL_HEADINGS.has(fold(heading)));
  // A weapon has a range and an effect too.
  const isOfThings =
    (ofThings || items > 0) && !isNumbered(rows) && cells.some((cell) => headingIs('reach', cell));
  // Beside a roll, a name and notes are only the parts of a result.
  if (
    (table > Math.max(items, npcs) && !isCounted && !isOfThings) ||
    (isRolled && Math.max(items, npcs) <= 2)
  )
    return 'table';
  if (Math.max(items, npcs) === 0 && isNumbered(rows)) return 'table';
  const isPersonal = headings.includes(PERSONAL_NAME) || (ofPeople && !ofThings);
  return npcs > items || (npcs === items && isPersonal) ? 'npcs' : 'items';
}

/** Of two columns for one field, the one with the likelier heading fills it. Equal ones are left to clash. */
function guessMapping(kind: SheetKind, columns: Column[], headings: string[], rows: GridRow[]): string[] {
  const rest = kind === 'table' ? 'result' : kind === 'prices' ? SKIPPED : TO_NOTES;
  const isCounter = (index: number): boolean => rows.every(({ cells }) => isRoll(cells[index] || '0'));
  // "Armour" may head the names of a list, or else how much each thing gives.
  const isOfWords = (index: number): boolean =>
    rows.some(({ cells }) => /^\p{L}{3}/u.test(cells[index] ?? ''));
  const hasNames = headings.some((heading) => columnFor(columns, heading)?.id === 'name');
  const found = headings.map((heading, index) => {
    const column = columnFor(columns, heading);
    if (!hasNames && namesKind(kind, heading) && isOfWords(index)) return undefined;
    // "No" and "Range" head a roll only if figures stand under them.
    return column?.id === 'roll' && !rows.some(({ cells }) => /^\P{L}*\d/u.test(cells[index] ?? ''))
      ? undefined
      : column;
  });
  const rank = (index: number): number => found[index]?.headings.indexOf(fold(headings[index] ?? '')) ?? 0;
  const mapping = headings.map((heading, index) => {
    const column = found[index];
    const isBeaten = found.some((other, at) => other === column && rank(at) < rank(index));
    if (column) return isBeaten ? rest : column.id;
    const counts = COUNTERS.has(fold(heading)) || (index === 0 && heading === '' && headings.some(Boolean));
    return kind !== 'table' && counts && isCounter(index) ? SKIPPED : rest;
  });
  if (kind !== 'table') {
    const named = headings.findIndex((heading, index) => !found[index] && namesKind(kind, heading));
    const ofKind = headings.findIndex((heading) => namesKind(kind, heading));
    const at = named < 0 ? ofKind : named;
    return at < 0 || mapping.includes('name') ? mapping : mapping.with(at, 'name');
  }
  const isUnnumbered = !mapping.includes('roll') && !mapping.includes('rollFrom');
  const isMostlyRanges = rows.filter(({ cells }) => isRoll(cells[0])).length * 2 >= rows.length;
  return isUnnumbered && headings.length > 1 && isMostlyRanges ? mapping.with(0, 'roll') : mapping;
}

/** Where the headings or, without them, the entries begin. */
function firstRow(
  kind: SheetKind,
  columns: Column[],
  rows: GridRow[],
): { index: number; hasHeadings: boolean } {
  const { index, known } = headingRow(columns, rows);
  if (kind === 'table' && rows.every(({ cells }) => cells.length === 1))
    return { index: 0, hasHeadings: columnFor(columns, rows[0]?.cells[0] ?? '')?.id === 'result' };
  const firstEntry = rows.findIndex(({ cells }) => cells.length > 1 && isRoll(cells[0]));
  if (kind === 'table' && firstEntry >= 0 && (known === 0 || firstEntry <= index)) {
    const isFigure = ({ cells }: GridRow): boolean => /^[\d≤<]/.test(cells[0] ?? '') && cells.length > 1;
    if (rows.slice(0, firstEntry).some(isFigure))
      return { index: rows.findIndex(isFigure), hasHeadings: false };
    const hasHeadings = (rows[firstEntry - 1]?.cells.length ?? 0) > 1;
    return { index: firstEntry - Number(hasHeadings), hasHeadings };
  }
  if (kind === 'table' && firstEntry < 0 && known === 1) {
    // Above lines with commas in them, a lone word or die is a title or a row.
    const [word = '', ...others] = rows[index]?.cells ?? [];
    const isRollWord = columnFor(columns, word)?.id === 'roll' && !isDiceHeading(word);
    const hasFigures = rows.some(({ cells }) => cells.length > 1 && /^\d\S*$/.test(cells[0] ?? ''));
    if (!hasFigures && (others.length === 0 || isRollWord)) return { index: 0, hasHeadings: false };
  }
  if (known > 0) return { index, hasHeadings: true };
  const named = rows
    .slice(0, HEAD_ROWS)
    .findIndex(({ cells }) => cells.length > 1 && cells.some((cell) => namesKind(kind, cell)));
  if (named >= 0) return { index: named, hasHeadings: true };
  return {
    index:
      kind === 'table'
        ? 0
        : Math.max(
            0,
            rows.findIndex(({ cells }) => cells.length > 1),
          ),
    hasHeadings: kind !== 'table',
  };
}

/** `source` is the text of CSV or copied cells, or cells that are apart already. */
export function readSheet(game: Game, source: string | Grid, choices: Choices): Sheet {
  const all = {
    items: columnsOf(game, 'items'),
    npcs: columnsOf(game, 'npcs'),
    table: columnsOf(game, 'table'),
    prices: columnsOf(game, 'prices'),
  };
  const headingsIn = (cells: string[]): number =>
    Math.max(
      ...(choices.as ? [choices.as] : SHEET_KINDS).map(
        (kind) => knownIn(all[kind], cells) || Number(cells.length === 1 && namesKind(kind, cells[0] ?? '')),
      ),
    );
  const whole = typeof source === 'string' ? readGrid(source, headingsIn) : source;
  checkSize(whole);
  // A table need not start in the first column.
  const margin = whole.rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const guessed = choices.as ?? guessKind(all, margin > 0 ? withoutMargin(whole.rows, margin) : whole.rows);
  const [kind, grid] = [
    guessed,
    guessed === 'table' && margin > 0 ? withoutMargin(whole.rows, margin) : whole.rows,
  ];
  const columns = all[kind];
  const first = whole.hasHeadings ? { index: 0, hasHeadings: true } : firstRow(kind, columns, grid);
  const { hasHeadings = first.hasHeadings } = choices;
  const top = hasHeadings ? (grid[first.index]?.cells ?? []) : [];
  const body = grid
    .slice(first.index + Number(hasHeadings))
    // Sheets that were joined or printed repeat their headings.
    .filter(({ cells }) => cells.length !== top.length || cells.some((cell, index) => cell !== top[index]));
  const { headings: named, rows } =
    kind === 'table' && body.length <= MOST_LINES
      ? unfold({ headings: top, rows: body })
      : { headings: top, rows: body };
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), named.length);
  const headings = Array.from({ length: width }, (_, index) => named[index] ?? '');
  const mapping = guessMapping(kind, columns, headings, rows).map((guess, index) => {
    const isStray = whole.delimiter !== undefined && named.length > 0 && index >= named.length;
    return choices.columns?.[index] ?? (isStray ? STRAY : guess);
  });
  return {
    kind,
    columns,
    titles: grid.slice(0, first.index),
    hasHeadings,
    headings,
    mapping,
    rows,
    delimiter: whole.delimiter,
  };
}

function withoutMargin(rows: GridRow[], margin: number): GridRow[] {
  return rows.map(({ number, cells, isBanner }) => ({ number, cells: cells.slice(margin), isBanner }));
}

/** For cells beyond the last heading, which usually mean that a delimiter inside a cell has shifted the rest. */
const STRAY = '';

/** `C (Price)`. */
export function columnName({ headings }: Sheet, index: number): string {
  return headings[index] ? `${columnLetter(index)} (${headings[index].slice(0, 40)})` : columnLetter(index);
}

export function checkMapping(sheet: Sheet): void {
  const { kind, columns, mapping, rows } = sheet;
  if (rows.length === 0) reject('error.import.empty');
  if (kind !== 'table' && !mapping.includes('name'))
    reject('error.import.noName', { headings: sheet.headings.slice(0, 8).map((each) => each.slice(0, 40)) });
  mapping.forEach((id, index) => {
    const column = columns.find((each) => each.id === id);
    const stray = id === STRAY && rows.find(({ cells }) => cells[index]);
    if (stray)
      reject('error.import.stray', {
        row: String(stray.number),
        column: columnLetter(index),
        text: stray.cells[index]?.slice(0, 40) ?? '',
      });
    if (!column && id !== SKIPPED && id !== STRAY)
      reject('error.input.notOneOf', {
        field: 'columns',
        options: [...columns.map((each) => each.id), SKIPPED],
      });
    const first = mapping.indexOf(id);
    if (column && id !== TO_NOTES && id !== 'result' && first < index)
      reject('error.import.twoColumns', {
        first: columnName(sheet, first),
        second: columnName(sheet, index),
        field: column.label,
      });
  });
}
