import { hash } from 'node:crypto';
import { tables, type Sql } from './sql';

/** That of a new file. It only spares building one to compare with, and a test says when it has to change. */
export const USUAL_SCHEMA = '0eae809de6907d87be1a3bfec1f469ed6ec5f0106bfff63847adcd786b89d18c';

const LISTING = tables.selectFrom('sqlite_schema').select(['type', 'name']).orderBy('name');

export function schemaDigest(sql: Sql): string {
  return hash('sha256', JSON.stringify([sql.db.pragma('user_version'), sql.all(LISTING)]));
}

/** Every table and index of the model must be there, and no trigger may act behind the journal's back. */
export function hasExpectedSchema(sql: Sql, buildModel: () => Sql): boolean {
  if (schemaDigest(sql) === USUAL_SCHEMA) return true;
  const actual = sql.all(LISTING);
  const model = buildModel();
  const expected = model.all(LISTING);
  model.db.close();
  return (
    expected.length > 0 &&
    actual.every(({ type }) => type !== 'trigger') &&
    expected.every(({ type, name }) => actual.some((found) => found.type === type && found.name === name))
  );
}
