// A campaign as bytes on a disk, whatever its format version.
import {
  closeSync,
  fsyncSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import Database from 'better-sqlite3';
import { withFile } from '../file-errors';
import { Sql } from './sql';

export const EXTENSION = 'hullwatch';

/** "HULL" in ASCII. */
export const APPLICATION_ID = 0x48554c4c;
const SQLITE_MAGIC = 'SQLite format 3\0';
const HEADER = { length: 100, commits: 24, userVersion: 60, applicationId: 68 };

export interface Header {
  format: number;
  /** SQLite counts every commit, so a file that is only ever written to never shows a lower number. */
  commits: number;
}

/** `undefined` for anything but a campaign. */
export function readHeader(descriptor: number): Header | undefined {
  const header = Buffer.alloc(HEADER.length);
  readSync(descriptor, header, { position: 0 });
  const ours =
    header.toString('latin1').startsWith(SQLITE_MAGIC) &&
    header.readInt32BE(HEADER.applicationId) === APPLICATION_ID;
  if (!ours) return undefined;
  return { format: header.readInt32BE(HEADER.userVersion), commits: header.readUInt32BE(HEADER.commits) };
}

/** The format version, or `undefined` for anything but a campaign. Only bytes are read: SQLite might write. */
export function readFormat(path: string): number | undefined {
  const descriptor = openSync(path, 'r');
  try {
    return readHeader(descriptor)?.format;
  } finally {
    closeSync(descriptor);
  }
}

/** Changes whenever the file does. */
export function stampOf({ ino, size, mtimeNs }: BigIntStats): string {
  return `${ino} ${size} ${mtimeNs}`;
}

export function readStamp(path: string): string {
  return withFile(path, 'reading', () => stampOf(statSync(path, { bigint: true })));
}

export function connect(path: string): Sql {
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

export function sizeOf({ db }: Sql): number {
  return Number(db.pragma('page_count', { simple: true })) * Number(db.pragma('page_size', { simple: true }));
}

/** Reads every page, index and reference, so its time grows with the file. */
export function isSound({ db }: Sql): boolean {
  return (
    db.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
    db.pragma('foreign_key_check', { simple: true }) === undefined
  );
}

/** Writes a whole new file, never over an old one, and leaves nothing behind if it fails. */
export function writeNewFile(path: string, contents: string | Uint8Array): void {
  const descriptor = openSync(path, 'wx');
  try {
    writeFileSync(descriptor, contents);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}
