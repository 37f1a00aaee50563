import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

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

const LONGEST_STEM = 80;

/** Keeps letters of every alphabet, and drops only what some file system forbids. */
export function fileStem(name: string): string {
  const cleaned = name
    .normalize('NFC')
    .replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ')
    .replace(/\s+/g, ' ');
  const stem = Array.from(cleaned)
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return stem === '' || /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `Hullwatch ${stem}`.trim() : stem;
}

export function unusedPath(folder: string, name: string, extension: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${fileStem(name)}${copy === 1 ? '' : ` ${copy}`}.${extension}`);
    if (!existsSync(path)) return path;
  }
}
