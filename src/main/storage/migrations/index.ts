import type { Sql } from '../sql';
import { createCampaignTables } from './001/index';

/** One that changes a record table must also rewrite that table's row images, with `rewriteImages`. */
export type Migration = (db: Sql) => void;

/** A file's `user_version` is the number of these that it has had. A released one is never edited. */
export const MIGRATIONS: Migration[] = [createCampaignTables];

export function formatOf({ db }: Sql): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Each migration commits together with its number, so an interrupted upgrade resumes cleanly. */
export function migrate(sql: Sql, migrations = MIGRATIONS): void {
  for (let version = formatOf(sql); version < migrations.length; version++) {
    sql.db
      .transaction(() => {
        // Another process may have got here first.
        if (formatOf(sql) !== version) return;
        migrations[version]?.(sql);
        sql.db.pragma(`user_version = ${version + 1}`);
      })
      .immediate();
  }
}
