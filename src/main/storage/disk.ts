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
import { withFile } from '../system/file-errors';
import { Sql } from './sql';

export const EXTENSION = 'hullwatch';

/** "HULL" in ASCII. */
export const APPLICATION_ID = 0x48554c4c;
const SQLITE_MAGIC = 'SQLite format 3\0';
const HEADER = { length: 100, userVersion: 60, applicationId: 68 };

/** `undefined` for anything but a campaign. */
export function formatIn(descriptor: number): number | undefined {
  const header = Buffer.alloc(HEADER.length);
  readSync(descriptor, header, { position: 0 });
  const ours =
    header.toString('latin1').startsWith(SQLITE_MAGIC) &&
    header.readInt32BE(HEADER.applicationId) === APPLICATION_ID;
  return ours ? header.readInt32BE(HEADER.userVersion) : undefined;
}

/** The format version, or `undefined` for anything but a campaign. Only bytes are read: SQLite might write. */
export function readFormat(path: string): number | undefined {
  const descriptor = openSync(path, 'r');
  try {
    return formatIn(descriptor);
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

/** Given the bytes of a file, it connects to a copy of them in memory. */
export function connect(source: string | Buffer): Sql {
  const db = new Database(source, { fileMustExist: typeof source === 'string' && source !== ':memory:' });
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

/** All of a file, or what writes it piece by piece. */
export type Contents = string | Uint8Array | ((write: (piece: string) => void) => void);

export function writeContents(descriptor: number, contents: Contents): void {
  if (typeof contents === 'function') contents((piece) => writeFileSync(descriptor, piece));
  else writeFileSync(descriptor, contents);
}

/** Writes a whole new file, never over an old one, and leaves nothing behind if it fails. */
export function writeNewFile(path: string, contents: Contents): void {
  const descriptor = openSync(path, 'wx');
  try {
    writeContents(descriptor, contents);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}
