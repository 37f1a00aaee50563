import { statSync } from 'node:fs';
import { reject } from '#rules/core/rejection';
import { message } from '#rules/core/words';
import { APPLICATION_ID, connect, readFormat, sizeOf } from './disk';
import { formatOf, migrate, MIGRATIONS } from './migrations/index';
import { compareSchema } from './schema';
import { examine, type Soundness } from './soundness';
import type { Sql } from './sql';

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
