import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

/** Set this to keep settings, backups and new campaigns together in one folder. */
export const portableHome = process.env['HULLWATCH_HOME'];

/** Where settings, backups and the log go. It is worked out without Electron, which the command line may lack. */
export function dataFolder(): string {
  if (portableHome) return portableHome;
  if (process.platform === 'win32') return join(process.env['APPDATA'] ?? homedir(), 'Hullwatch');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Hullwatch');
  return join(process.env['XDG_CONFIG_HOME'] ?? join(homedir(), '.config'), 'Hullwatch');
}

export function ensureFolder(folder: string): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
}

export const DRAFT_MARK = '.hullwatch-draft-';

/** Where to write a file until it is whole: in the same folder, so that renaming it cannot half succeed. */
export function draftOf(path: string): string {
  return join(dirname(path), `${DRAFT_MARK}${randomUUID()}`);
}

/** One spelling for each file: with links followed, and in the letter case that the disk has. The file may be gone. */
export function realPath(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}

const RENAME_WAITS_MS = [10, 30, 100, 300, 1000];
const HELD = new Set<unknown>(['EPERM', 'EACCES', 'EBUSY']);

/** On Windows an antivirus or the indexer holds a new file for a moment. */
export function renamePatiently(
  from: string,
  to: string,
  platform = process.platform,
  rename = renameSync,
): void {
  for (const wait of platform === 'win32' ? RENAME_WAITS_MS : []) {
    try {
      return rename(from, to);
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && HELD.has(error.code))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  rename(from, to);
}

/** A file's name may have 255 bytes, with its number, its extension and SQLite's `-journal`. */
const LONGEST_STEM = { letters: 80, bytes: 180 };

/** Keeps letters of every alphabet, and drops only what some file system forbids. */
export function fileStem(name: string): string {
  const cleaned = name
    .normalize('NFC')
    .replace(/[<>:"/\\|?*\p{Cc}\p{Bidi_Control}]/gu, ' ')
    .replace(/\s+/g, ' ');
  const letters = Array.from(cleaned).slice(0, LONGEST_STEM.letters);
  while (Buffer.byteLength(letters.join('')) > LONGEST_STEM.bytes) letters.pop();
  const stem = letters.join('').replace(/^[. ]+|[. ]+$/g, '');
  return stem === '' || /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `Hullwatch ${stem}`.trim() : stem;
}

/** Without an `extension`, for a folder. */
export function unusedPath(folder: string, name: string, extension?: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(
      folder,
      `${fileStem(name)}${copy === 1 ? '' : ` ${copy}`}${extension ? `.${extension}` : ''}`,
    );
    if (!existsSync(path)) return path;
  }
}
