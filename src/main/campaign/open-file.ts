import { reject, Rejection } from '#rules/core/rejection';
import { backUpNow } from '../backups/back-up';
import { connect } from '../storage/disk';
import { connectToCampaign, soundnessOf } from '../storage/file';
import { formatOf, migrate, MIGRATIONS, type Migration } from '../storage/migrations/index';
import type { Sql } from '../storage/sql';
import { withFile } from '../system/file-errors';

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

/** A larger file would keep the GM waiting, so it is checked in the background, with its first backup. */
const CHECKED_ON_OPENING = 4 * 2 ** 20;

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
