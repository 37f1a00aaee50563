import type { Sql } from '../../sql';
import { createRecordTable, link, oneOf } from '../../table-builder';

export function createStarlightTables(db: Sql): void {
  createRecordTable(db, 'starlight_range', {
    encounter_id: link('encounter'),
    first_id: link('character'),
    second_id: { ...link('character'), check: '$ > "first_id"' },
    band: oneOf('close', 'medium', 'far'),
  });
}
