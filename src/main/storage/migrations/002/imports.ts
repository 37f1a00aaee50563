import { snakeCase } from '../../codec';
import { fromJson, recordTables, tables, type Row, type Sql } from '../../sql';
import { createRecordTable, link, optional, text } from '../../table-builder';
import { rewriteImages } from '../rewrite-images';
import type { Upgrade } from '../upgrade';
import { withOldDice } from './old-dice';

/** The column of each kind that may hold dice as they were typed. */
const DICE_COLUMNS = new Map([
  ['campaign', 'stats'],
  ['item', 'stats'],
  ['module', 'stats'],
  ['template', 'blueprint'],
  ['tableRow', 'text'],
]);

function rowWithOldDice(kind: string, row: Row): Row {
  const column = DICE_COLUMNS.get(kind) ?? '';
  const cell = row[column];
  if (typeof cell !== 'string' || !cell.includes('66')) return row;
  const fresh =
    column === 'text'
      ? String(withOldDice(kind, { text: cell })['text'])
      : JSON.stringify(withOldDice(kind, fromJson(cell)));
  return { ...row, [column]: fresh };
}

function keepOldDice(sql: Sql): void {
  for (const [kind, column] of DICE_COLUMNS) {
    const table = snakeCase(kind);
    for (const row of sql.all(
      recordTables.selectFrom(table).select(['id', column]).where(column, 'like', '%66%'),
    ))
      sql.run(
        recordTables.updateTable(table).set(rowWithOldDice(kind, row)).where('id', '=', Number(row['id'])),
      );
  }
  rewriteImages(sql, rowWithOldDice);
}

export const IMPORTS: Partial<Upgrade> = {
  tables(sql) {
    createRecordTable(sql, 'note_import', {
      record_id: link('record'),
      folder: text,
      path: text,
      tags: text,
      sheet_before: optional(text),
      sheet_after: text,
      gm_before: optional(text),
      gm_after: text,
    });
    keepOldDice(sql);
    // Search now folds accents, so the index is made anew when the campaign is opened.
    sql.run(tables.deleteFrom('search'));
  },
};
