import { sealTables } from '../checksums';
import type { Sql } from '../sql';
import { createCampaignTables } from './001/index';
import { FORMAT_2 } from './002/index';
import { migrationOf, type Upgrade } from './upgrade';

export type Migration = (db: Sql) => void;

/** One for each format after the first. A released one is never edited. */
export const UPGRADES: Upgrade[] = [FORMAT_2];

/** A file's `user_version` is the number of these that it has had. */
export const MIGRATIONS: Migration[] = [createCampaignTables, ...UPGRADES.map(migrationOf)];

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
        // Format 1 has no checksums.
        if (version > 0) sealTables(sql);
        sql.db.pragma(`user_version = ${version + 1}`);
      })
      .immediate();
  }
}
