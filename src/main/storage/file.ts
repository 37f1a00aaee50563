import { statSync } from 'node:fs';
import { reject } from '#rules/core/rejection';
import { backUpNow } from '../backups/back-up';
import { withFile } from '../file-errors';
import { APPLICATION_ID, connect, isSound, readFormat, sizeOf } from './disk';
import { migrate, MIGRATIONS, formatOf, type Migration } from './migrations/index';
import { tables, type Sql } from './sql';

/** A larger file would keep the GM waiting, so it is checked in the background, with its first backup. */
const CHECKED_ON_OPENING = 4 * 2 ** 20;

export function blankDatabase(migrations = MIGRATIONS): Sql {
  const sql = connect(':memory:');
  sql.db.pragma(`application_id = ${APPLICATION_ID}`);
  migrate(sql, migrations);
  return sql;
}

/** Every table and index of the file's version must be there, and no trigger may act behind the journal's back. */
function hasExpectedSchema(sql: Sql, migrations: Migration[]): boolean {
  const listing = tables.selectFrom('sqlite_schema').select(['type', 'name']);
  const actual = sql.all(listing);
  const model = blankDatabase(migrations.slice(0, formatOf(sql)));
  const expected = model.all(listing);
  model.db.close();
  return (
    expected.length > 0 &&
    actual.every(({ type }) => type !== 'trigger') &&
    expected.every(({ type, name }) => actual.some((found) => found.type === type && found.name === name))
  );
}

function looksWhole(sql: Sql, path: string): boolean {
  const size = sizeOf(sql);
  return statSync(path).size >= size && (size > CHECKED_ON_OPENING || isSound(sql));
}

/** Opens read-write even to read, because only then can SQLite roll back a write that was cut short. */
export function openFile(path: string, migrations = MIGRATIONS): Sql {
  return withFile(path, 'reading', () => {
    const format = readFormat(path) ?? reject('error.file.foreign', { path });
    if (format > migrations.length) reject('error.file.newer', { path });
    const sql = connect(path);
    try {
      const isUsable = sql.db.transaction(() => hasExpectedSchema(sql, migrations) && looksWhole(sql, path));
      if (!isUsable()) reject('error.file.damaged', { path });
      if (formatOf(sql) < migrations.length) backUpNow(sql, path, 'upgrade');
      withFile(path, 'writing', () => migrate(sql, migrations));
      return sql;
    } catch (error) {
      sql.db.close();
      throw error;
    }
  });
}
