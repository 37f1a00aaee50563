// Works out what a spreadsheet holds: its kind, its row of headings, and the field that each column fills.
import { IMPORT_KINDS, type ImportKind } from '#rules/common/exchange/arrival';
import type { Game } from '#rules/core/game';
import { reject } from '#rules/core/rejection';
import { columnFor, columnsOf, fold, isDiceHeading, SKIPPED, TO_NOTES, type Column } from './columns';
import { columnLetter, HEAD_ROWS, readGrid, type GridRow } from './grid';

/** What the GM has said about a file, over what would be guessed. */
export interface Choices {
  as?: ImportKind;
  hasHeadings?: boolean;
  /** For each column from the left, the id of what it fills. */
  columns?: string[];
}

export interface Sheet {
  kind: ImportKind;
  columns: Column[];
  /** The rows above the headings. */
  titles: GridRow[];
  hasHeadings: boolean;
  /** One for each column, empty where there is none. */
  headings: string[];
  /** The id of what each column fills. */
  mapping: string[];
  rows: GridRow[];
}

export const RANGE = /^(-?\d{1,9})(?:\s*(?:[-–—−]|\.\.)\s*(-?\d{1,9}))?[.)]?$/;
const NUMBERED_LINE = /^"?\d{1,4}(?:\s*[-–—]\s*\d{1,4})?[.):]?[\s,;]/;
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

function isNumbered(text: string): boolean {
  const lines = text.split('\n', 200).filter((line) => /[^\s,;]/.test(line));
  return lines.filter((line) => NUMBERED_LINE.test(line.trimStart())).length * 3 >= lines.length;
}

function guessKind(all: Record<ImportKind, Column[]>, rows: GridRow[], text: string): ImportKind {
  const [items = 0, npcs = 0, table = 0] = IMPORT_KINDS.map((kind) => headingRow(all[kind], rows).known);
  const headings = rows[headingRow(all.npcs, rows).index]?.cells.map(fold) ?? [];
  const isCounted = table === 2 && items > 0 && headings.some((heading) => COUNTERS.has(heading));
  const isRolled = headings.some((heading) => isDiceHeading(heading) || ROLL_HEADINGS.has(heading));
  // Beside a roll, a name and notes are only the parts of a result.
  if ((table > Math.max(items, npcs) && !isCounted) || (isRolled && Math.max(items, npcs) <= 2))
    return 'table';
  if (Math.max(items, npcs) === 0) return isNumbered(text) ? 'table' : 'items';
  return npcs > items || (npcs === items && headings.includes(PERSONAL_NAME)) ? 'npcs' : 'items';
}

/** Of two columns for one field, the one with the likelier heading fills it. Equal ones are left to clash. */
function guessMapping(kind: ImportKind, columns: Column[], headings: string[], rows: GridRow[]): string[] {
  const rest = kind === 'table' ? 'result' : TO_NOTES;
  const isCounter = (index: number): boolean => rows.every(({ cells }) => RANGE.test(cells[index] || '0'));
  const found = headings.map((heading) => columnFor(columns, heading));
  const rank = (index: number): number => found[index]?.headings.indexOf(fold(headings[index] ?? '')) ?? 0;
  const mapping = headings.map((heading, index) => {
    const column = found[index];
    const isBeaten = found.some((other, at) => other === column && rank(at) < rank(index));
    if (column) return isBeaten ? rest : column.id;
    const counts = COUNTERS.has(fold(heading)) || (index === 0 && heading === '' && headings.some(Boolean));
    return kind !== 'table' && counts && isCounter(index) ? SKIPPED : rest;
  });
  const isUnnumbered = kind === 'table' && !mapping.includes('roll') && !mapping.includes('rollFrom');
  const isMostlyRanges = rows.filter(({ cells }) => RANGE.test(cells[0] ?? '')).length * 2 >= rows.length;
  return isUnnumbered && headings.length > 1 && isMostlyRanges ? mapping.with(0, 'roll') : mapping;
}

/** Where the headings or, without them, the entries begin. */
function firstRow(
  kind: ImportKind,
  columns: Column[],
  rows: GridRow[],
): { index: number; hasHeadings: boolean } {
  const { index, known } = headingRow(columns, rows);
  const firstEntry = rows.findIndex(({ cells }) => cells.length > 1 && RANGE.test(cells[0] ?? ''));
  if (kind === 'table' && firstEntry >= 0 && (known === 0 || firstEntry <= index)) {
    const hasHeadings =
      (rows[firstEntry - 1]?.cells.length ?? 0) > 1 &&
      firstEntry === 1 &&
      !/^\d/.test(rows[0]?.cells[0] ?? '');
    return {
      index:
        hasHeadings || rows.slice(0, firstEntry).some(({ cells }) => /^\d/.test(cells[0] ?? ''))
          ? 0
          : firstEntry,
      hasHeadings,
    };
  }
  if (known > 0) return { index, hasHeadings: true };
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

export function readSheet(game: Game, text: string, choices: Choices): Sheet {
  const all = {
    items: columnsOf(game, 'items'),
    npcs: columnsOf(game, 'npcs'),
    table: columnsOf(game, 'table'),
  };
  const grid = readGrid(text, (cells) =>
    Math.max(...(choices.as ? [choices.as] : IMPORT_KINDS).map((kind) => knownIn(all[kind], cells))),
  );
  const kind = choices.as ?? guessKind(all, grid, text);
  const columns = all[kind];
  const first = firstRow(kind, columns, grid);
  const { hasHeadings = first.hasHeadings } = choices;
  const named = hasHeadings ? (grid[first.index]?.cells ?? []) : [];
  const rows = grid
    .slice(first.index + Number(hasHeadings))
    // Sheets that were joined or printed repeat their headings.
    .filter(
      ({ cells }) => cells.length !== named.length || cells.some((cell, index) => cell !== named[index]),
    );
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), named.length);
  const headings = Array.from({ length: width }, (_, index) => named[index] ?? '');
  const mapping = guessMapping(kind, columns, headings, rows).map((guess, index) => {
    const isStray = named.length > 0 && index >= named.length;
    return choices.columns?.[index] ?? (isStray ? STRAY : guess);
  });
  return { kind, columns, titles: grid.slice(0, first.index), hasHeadings, headings, mapping, rows };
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
