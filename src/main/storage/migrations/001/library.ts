import type { Sql } from '../../sql';
import { createRecordTable, flag, integer, link, text, words } from '../table-builder';

export function createLibrary(db: Sql): void {
  createRecordTable(db, 'roll_table', { ...words('name'), dice: text, archived: flag });
  createRecordTable(db, 'table_row', {
    table_id: link('roll_table'),
    low: integer,
    high: { ...integer, check: '$ >= "low"' },
    ...words('text'),
  });
}
