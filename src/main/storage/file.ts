import { statSync } from 'node:fs';
import { reject } from '#rules/core/rejection';
import { backUpNow } from '../backups/back-up';
import { withFile } from '../file-errors';
import { APPLICATION_ID, connect, isSound, readFormat, sizeOf } from './disk';
import { migrate, MIGRATIONS, formatOf } from './migrations/index';
import { hasExpectedSchema } from './schema';
import type { Sql } from './sql';

/** A larger file would keep the GM waiting, so it is checked in the background, with its first backup. */
const CHECKED_ON_OPENING = 4 * 2 ** 20;

export function blankDatabase(migrations = MIGRATIONS): Sql {
  const sql = connect(':memory:');
  sql.db.pragma(`application_id = ${APPLICATION_ID}`);
  migrate(sql, migrations);
  return sql;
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
      const model = (): Sql => blankDatabase(migrations.slice(0, formatOf(sql)));
      const isUsable = sql.db.transaction(() => hasExpectedSchema(sql, model) && looksWhole(sql, path));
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
