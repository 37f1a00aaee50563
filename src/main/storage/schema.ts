import { hash } from 'node:crypto';
import { message } from '#rules/core/words';
import { isDerived } from './derived';
import type { Soundness } from './soundness';
import { tables, type Sql } from './sql';

/** That of a new file. It only spares building one to compare with, and a test says when it has to change. */
export const USUAL_SCHEMA = 'd5d30f5e305b710cfe64a4b2b4d9a3856efce4778d359e688223f5cb0b6cf493';

const LISTING = tables.selectFrom('sqlite_schema').select(['type', 'name', 'tbl_name']).orderBy('name');

export function schemaDigest(sql: Sql): string {
  return hash('sha256', JSON.stringify([sql.db.pragma('user_version'), sql.all(LISTING)]));
}

/** Every table and index of the model must be there, and no trigger may act behind the journal's back. */
export function compareSchema(sql: Sql, buildModel: () => Sql): Soundness {
  if (schemaDigest(sql) === USUAL_SCHEMA) return { state: 'sound' };
  const actual = sql.all(LISTING);
  const model = buildModel();
  const expected = model.all(LISTING);
  model.db.close();
  const missing = expected.filter(
    ({ type, name }) => !actual.some((found) => found.type === type && found.name === name),
  );
  const wrong = [
    ...missing.filter(({ tbl_name: table }) => !isDerived(table)),
    ...actual.filter(({ type }) => type === 'trigger'),
  ];
  if (expected.length > 0 && wrong.length === 0) return { state: missing.length > 0 ? 'mendable' : 'sound' };
  return { state: 'damaged', cause: message('damage.schema', { table: wrong[0]?.tbl_name ?? null }) };
}
