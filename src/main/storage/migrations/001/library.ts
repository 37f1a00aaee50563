import type { Sql } from '../../sql';
import { createRecordTable, flag, integer, json, link, oneOf, text, words } from '../../table-builder';
import { portrait } from './world';

export function createLibrary(db: Sql): void {
  for (const table of ['page', 'faction'])
    createRecordTable(db, table, { ...words('name'), portrait, archived: flag });
  createRecordTable(db, 'tag', { record_id: link('record'), ...words('text') });
  createRecordTable(db, 'template', {
    ...words('name'),
    ...words('description'),
    type: oneOf('item', 'module', 'foe', 'place'),
    blueprint: json,
    archived: flag,
  });
  createRecordTable(db, 'roll_table', { ...words('name'), dice: text, archived: flag });
  createRecordTable(db, 'table_row', {
    table_id: link('roll_table'),
    low: integer,
    high: { ...integer, check: '$ >= "low"' },
    ...words('text'),
  });
}
