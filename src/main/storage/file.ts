import { statSync } from 'node:fs';
import { reject, Rejection } from '#rules/core/rejection';
import { message } from '#rules/core/words';
import { backUpNow } from '../backups/back-up';
import { withFile } from '../file-errors';
import { APPLICATION_ID, connect, readFormat, sizeOf } from './disk';
import { formatOf, migrate, MIGRATIONS, type Migration } from './migrations/index';
import { compareSchema } from './schema';
import { examine, type Soundness } from './soundness';
import type { Sql } from './sql';

/** A larger file would keep the GM waiting, so it is checked in the background, with its first backup. */
const CHECKED_ON_OPENING = 4 * 2 ** 20;

export function blankDatabase(migrations = MIGRATIONS): Sql {
  const sql = connect(':memory:');
  sql.db.pragma(`application_id = ${APPLICATION_ID}`);
  migrate(sql, migrations);
  return sql;
}

/** Connects read-write even to read, because only then can SQLite roll back a write that was cut short. */
export function connectToCampaign(path: string, migrations = MIGRATIONS): Sql {
  const format = readFormat(path) ?? reject('error.file.foreign', { path });
  if (format > migrations.length) reject('error.file.newer', { path });
  return connect(path);
}

/** Checks the length and the schema of a file, and all the rest if it is no larger than `checkedUpTo`. */
export function soundnessOf(sql: Sql, checkedUpTo = Infinity, migrations = MIGRATIONS): Soundness {
  return sql.db.transaction((): Soundness => {
    const schema = compareSchema(sql, () => blankDatabase(migrations.slice(0, formatOf(sql))));
    const size = sizeOf(sql);
    if (statSync(sql.db.name).size < size) return { state: 'damaged', cause: message('damage.short') };
    if (schema.state === 'damaged' || size > checkedUpTo) return schema;
    const found = examine(sql);
    return found.state === 'sound' ? schema : found;
  })();
}

/** An old file that cannot be written is upgraded in memory, so that it can still be read. */
function upgraded(sql: Sql, path: string, migrations: Migration[]): Sql {
  if (formatOf(sql) === migrations.length) return sql;
  backUpNow(sql, path, 'upgrade');
  try {
    withFile(path, 'writing', () => migrate(sql, migrations));
    return sql;
  } catch (error) {
    if (!(error instanceof Rejection) || error.reason.code !== 'error.file.unwritable') throw error;
  }
  const copy = connect(sql.db.serialize());
  sql.db.close();
  migrate(copy, migrations);
  return copy;
}

export function openFile(path: string, migrations = MIGRATIONS): { sql: Sql; mendable: boolean } {
  return withFile(path, 'reading', () => {
    const sql = connectToCampaign(path, migrations);
    try {
      const { state } = soundnessOf(sql, CHECKED_ON_OPENING, migrations);
      if (state === 'damaged') reject('error.file.damaged', { path });
      return { sql: upgraded(sql, path, migrations), mendable: state === 'mendable' };
    } catch (error) {
      sql.db.close();
      throw error;
    }
  });
}
