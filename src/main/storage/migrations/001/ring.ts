import type { Sql } from '../../sql';
import { count, createRecordTable, flag, integer, link, oneOf } from '../../table-builder';

export function createRingTables(db: Sql): void {
  createRecordTable(db, 'ring_mark', {
    character_id: link('character'),
    table: oneOf('corruption', 'mutation'),
    row: { ...integer, check: '$ between 1 and 20' },
    counter: count,
    passive: flag,
    active: flag,
  });
}
