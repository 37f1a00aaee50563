import type { Context } from '../../core/context';
import { writeFormula, type Range } from '../../core/formula';
import { parseFormula } from '../../core/notation';
import { reject } from '../../core/rejection';
import { isSame } from '../../core/store';
import type { Text } from '../../core/words';
import type { RollTable, TableRow } from './records';
import { diceFor } from './table-ranges';
import { MOST_ROWS, onOneLine, type RowFields } from './table-rows';

/** Splitting a row's text by this leaves what stood in brackets at the odd places. Other tools double them. */
export const BRACKETS = /(?:\[(?=\[[^[\]]+\]\]))?\[([^[\]]+)\](?:(?<=\[\[[^[\]]+\])\])?/g;

export function tablesOf(ctx: Context): RollTable[] {
  return ctx.store.all('rollTable').filter((table) => !table.archived);
}

export function rowsOf(ctx: Context, tableId: number): TableRow[] {
  return ctx.store.where('tableRow', 'tableId', tableId).toSorted((a, b) => a.low - b.low);
}

/** The formula as it is stored; without one, the rows decide. */
export function settleDice(dice: string | undefined, rows: Range[]): string {
  return writeFormula(parseFormula(dice?.trim() || diceFor(rows)));
}

/** A row whose words are the same stays as it is, so shipped rows keep their keys. */
export function setRows(ctx: Context, tableId: number, rows: RowFields[]): void {
  if (rows.length === 0) reject('error.input.empty', { field: { field: 'rows' } });
  if (rows.length > MOST_ROWS) reject('error.input.tooLong', { field: { field: 'rows' }, limit: MOST_ROWS });
  const stale = new Set(rowsOf(ctx, tableId));
  for (const { low, high, text } of rows) {
    if (low > high) reject('error.table.backwards', { low, high });
    const reads = (row: TableRow): boolean =>
      isSame(row.text, text) ||
      ctx.store.wordings(row.text).some((wording) => wording === text || onOneLine(wording) === text);
    const kept = [...stale].find((row) => row.low === low && row.high === high && reads(row));
    if (kept) stale.delete(kept);
    else ctx.store.create('tableRow', { tableId, low, high, text });
  }
  for (const { id } of stale) ctx.store.remove('tableRow', id);
}

export interface TableFields {
  name: Text;
  dice?: string;
  rows: RowFields[];
}

export function addTable(ctx: Context, { name, dice, rows }: TableFields): RollTable {
  const table = ctx.store.create('rollTable', { name, dice: settleDice(dice, rows), archived: false });
  setRows(ctx, table.id, rows);
  return table;
}
