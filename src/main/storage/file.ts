import { closeSync, fsyncSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { reject } from '#rules/core/rejection';
import { withFile } from '../file-errors';
import { migrate, MIGRATIONS, formatOf, type Migration } from './migrations/index';
import { Sql, tables } from './sql';

export const EXTENSION = 'hullwatch';

/** "HULL" in ASCII. */
const APPLICATION_ID = 0x48554c4c;
const SQLITE_MAGIC = 'SQLite format 3\0';
const HEADER = { length: 100, userVersion: 60, applicationId: 68 };

/** The format version, or `undefined` for anything but a campaign. Only bytes are read: SQLite might write. */
export function readFormat(path: string): number | undefined {
  const header = Buffer.alloc(HEADER.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  const ours =
    header.toString('latin1').startsWith(SQLITE_MAGIC) &&
    header.readInt32BE(HEADER.applicationId) === APPLICATION_ID;
  return ours ? header.readInt32BE(HEADER.userVersion) : undefined;
}

function connect(path: string): Sql {
  const db = new Database(path, { fileMustExist: path !== ':memory:' });
  try {
    // Not WAL: a copy of an open WAL file silently lacks its latest rows, and users do copy campaigns.
    const pragmas = [
      'trusted_schema = OFF',
      'foreign_keys = ON',
      'journal_mode = DELETE',
      'synchronous = EXTRA',
      'fullfsync = ON',
    ];
    for (const pragma of pragmas) db.pragma(pragma);
    return new Sql(db);
  } catch (error) {
    db.close();
    throw error;
  }
}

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

/** Opens read-write even to read, because only then can SQLite roll back a write that was cut short. */
export function openFile(path: string, migrations = MIGRATIONS): Sql {
  return withFile(path, 'reading', () => {
    const format = readFormat(path) ?? reject('error.file.foreign', { path });
    if (format > migrations.length) reject('error.file.newer', { path });
    const sql = connect(path);
    try {
      if (!hasExpectedSchema(sql, migrations)) reject('error.file.damaged', { path });
      migrate(sql, migrations);
      return sql;
    } catch (error) {
      sql.db.close();
      throw error;
    }
  });
}

/** Writes a whole new file, never over an old one, and leaves nothing behind if it fails. */
export function writeNewFile(path: string, bytes: Uint8Array): void {
  withFile(path, 'writing', () => {
    const file = openSync(path, 'wx');
    try {
      writeFileSync(file, bytes);
      fsyncSync(file);
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    } finally {
      closeSync(file);
    }
  });
}
