// SQLite notices a broken page, but not a changed byte inside a value. So each row carries a checksum of its cells.
import { crc32 } from 'node:zlib';
import { sourceTables } from './derived';
import { recordTables, type Row, type Sql } from './sql';
import { addColumn, integer, optional } from './table-builder';

const COLUMN = 'checksum';
const ROWID = 'row_number';
const ROWS_AT_ONCE = 2000;
/** Pictures are named by their hash, and a spoilt token costs nothing. */
const UNSEALED = new Set(['picture', 'token']);

/** It goes by names rather than order, and passes over `null`, so the same cells give it however they were read. */
function checksumOf(row: object): number {
  let text = '';
  for (const column of Object.keys(row).toSorted()) {
    const value: unknown = Reflect.get(row, column);
    if (column !== COLUMN && column !== 'id' && (typeof value === 'string' || typeof value === 'number'))
      text += `${column}\0${value}\0`;
  }
  return crc32(text);
}

/** A row as it is stored. Half of a surrogate pair would not come back from the file as it went in. */
export function sealed<Cells extends object>(row: Cells): Cells & { checksum: number } {
  const cells = { ...row };
  for (const column in cells) {
    const value = cells[column];
    if (typeof value === 'string' && !value.isWellFormed()) Reflect.set(cells, column, value.toWellFormed());
  }
  return { ...cells, checksum: checksumOf(cells) };
}

function isIntact(row: object): boolean {
  return Reflect.get(row, COLUMN) === checksumOf(row);
}

export function corruption(detail: string): Error {
  return Object.assign(new Error(detail), { code: 'SQLITE_CORRUPT' });
}

/** For a row that is about to be rewritten or acted on, which would hide the damage for good. */
export function intact<Cells extends object>(table: string, row: Cells | undefined): Cells {
  if (!row || !isIntact(row)) throw corruption(`a row of ${table} has changed on the disk`);
  return row;
}

/** Changes some cells of a row that was read whole. */
export function reseal(sql: Sql, table: string, row: Row & { id: number }, patch: Row): void {
  const changed = Object.entries(sealed({ ...intact(table, row), ...patch })).filter(
    ([column, value]) => value !== row[column],
  );
  if (changed.length > 0) sql.update(table, row.id, Object.fromEntries(changed));
}

export function withoutChecksum({ [COLUMN]: _checksum, ...cells }: Row): Row {
  return cells;
}

function isSealed(sql: Sql, table: string): boolean {
  return sql.db.prepare('select 1 from pragma_table_info(?) where name = ?').get(table, COLUMN) !== undefined;
}

/** A page at a time, so that a table of any length takes little memory. */
export function* rowsOf(sql: Sql, table: string): Generator<[rowid: number, row: Row]> {
  const page = recordTables
    .selectFrom(table)
    .selectAll()
    .select(`rowid as ${ROWID}`)
    .orderBy('rowid')
    .limit(ROWS_AT_ONCE);
  for (
    let rows = sql.all(page);
    rows.length > 0;
    rows = sql.all(page.where('rowid', '>', Number(rows.at(-1)?.[ROWID])))
  )
    for (const { [ROWID]: rowid, ...row } of rows) yield [Number(rowid), row];
}

/** Gives every row its checksum anew, after a migration has changed rows or added tables. */
export function sealTables(sql: Sql): void {
  for (const table of sourceTables(sql).filter((name) => !UNSEALED.has(name))) {
    if (!isSealed(sql, table)) addColumn(sql, table, COLUMN, optional(integer));
    const update = recordTables.updateTable(table).set(COLUMN, 0).where('rowid', '=', 0).compile();
    for (const [rowid, row] of rowsOf(sql, table))
      if (!isIntact(row)) sql.run({ ...update, parameters: [checksumOf(row), rowid] });
  }
}

/** The number of the first row of a table that is not as it was written. */
export function changedRowOf(sql: Sql, table: string): number | undefined {
  if (!isSealed(sql, table)) return undefined;
  for (const [rowid, row] of rowsOf(sql, table)) if (!isIntact(row)) return rowid;
  return undefined;
}
