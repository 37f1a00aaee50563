import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '#rules/common/exchange/limits';
import type { CellRow } from '#rules/common/library/table-cells';
import { reject } from '#rules/core/rejection';

export interface GridRow extends CellRow {
  /** The columns in which a workbook has a number, whose decimal mark is therefore known. */
  figures?: number[];
  /** Its one cell is merged across the table, as a heading or a remark is. */
  isBanner?: boolean;
}

export interface Grid {
  rows: GridRow[];
  /** What parted the cells, if they came as text. */
  delimiter?: string;
  /** Its markup says that the first row is the headings. */
  hasHeadings?: boolean;
  /** What stood above it. */
  title?: string;
}

const DELIMITERS = ['\t', ';', ',', '|'];
/** Titles and notes above the headings are looked past for this many rows. */
export const HEAD_ROWS = 30;
/** A spreadsheet may save all of its empty rows, but has no more than these. */
const SHEET_HEIGHT = 2 ** 20;
const SAMPLED_LENGTH = 200_000;

/** Undoes what keeps text from being taken for a formula or a date: `'=x` and `="3/5"`. */
function plainCell(cell: string): string {
  const text = cell.trim();
  return /^="(.*)"$/.exec(text)?.[1] ?? text.replace(/^'(?=[=+\-@＝＋－＠])/, '');
}

interface Reading {
  rows: GridRow[];
  /** The row in which a quote opens and is never closed. */
  brokenAt?: number;
}

function read(text: string, delimiter: string, most: number): Reading {
  const rows: GridRow[] = [];
  let number = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: most,
      on_record(record: string[]) {
        if (++number > SHEET_HEIGHT) reject('error.limit.rows', { limit: LIMITS.rows });
        const cells = record.slice(0, record.findLastIndex((cell) => cell.trim() !== '') + 1).map(plainCell);
        if (cells.length > 0) rows.push({ number, cells });
        return cells.length > 0 ? [] : null;
      },
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, brokenAt: number + 1 };
  }
}

/** The delimiter that shows the most headings or, failing that, that splits the most rows. */
function delimiterOf(text: string, headingsIn: (cells: string[]) => number): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { rows } = read(text.slice(0, SAMPLED_LENGTH), delimiter, HEAD_ROWS);
    const headings = rows.map(({ cells }) => ({ found: headingsIn(cells), width: cells.length }));
    const most = Math.max(0, ...headings.map(({ found }) => found));
    const width = headings.find(({ found }) => found === most)?.width ?? 0;
    const split = rows.filter(({ cells }) => cells.length > 1).length;
    // Under a lone heading, a comma is part of a name.
    return { delimiter, score: most > 0 ? most * 100 + (width > 1 ? split : -split) : split };
  });
  return scores.reduce((best, each) => (each.score > best.score ? each : best)).delimiter;
}

/** Splits CSV, TSV or pasted cells. `headingsIn` counts the cells of a row that are known headings. */
export function readGrid(whole: string, headingsIn: (cells: string[]) => number): Grid {
  const [sepLine = '', declared] = /^"?sep=(.)"?[;,\t]*\n/i.exec(whole) ?? [];
  const text = whole.slice(sepLine.length);
  const delimiter = declared && declared !== '"' ? declared : delimiterOf(text, headingsIn);
  const { rows, brokenAt } = read(text, delimiter, LIMITS.rows + HEAD_ROWS + 1);
  if (brokenAt !== undefined) reject('error.import.openQuote', { row: String(brokenAt) });
  return { rows, delimiter };
}

export function checkSize({ rows }: Grid): void {
  if (rows.length > LIMITS.rows + HEAD_ROWS) reject('error.limit.rows', { limit: LIMITS.rows });
  if (rows.some(({ cells }) => cells.length > LIMITS.columns))
    reject('error.limit.columns', { limit: LIMITS.columns });
}

/** A, B … Z, AA. */
export function columnLetter(index: number): string {
  return (
    (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCodePoint(65 + (index % 26))
  );
}
