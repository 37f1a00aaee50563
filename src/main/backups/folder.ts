// Each campaign file has a folder of backups: whole campaigns, each with a small file that describes it.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { z } from 'zod';
import { proseSchema } from '#rules/core/words';
import { EXTENSION, writeNewFile } from '../storage/disk';
import { dataFolder, draftOf, fileStem, realPath, renamePatiently } from '../system/folders';
import { logError } from '../system/log';

export const ROUTINE_REASONS = ['opened', 'play', 'closed'] as const;
const REASONS = [
  ...ROUTINE_REASONS,
  'upgrade',
  'import',
  'restore',
  'redo',
  'replaced',
  'checkpoint',
] as const;
export type Reason = (typeof REASONS)[number];

const descriptionSchema = z.object({
  reason: z.enum(REASONS),
  /** The GM's name for a checkpoint. */
  label: z.string(),
  /** By the wall clock, in milliseconds. */
  madeAt: z.int(),
  /** The campaign's name and game time. */
  name: proseSchema,
  now: z.int(),
  size: z.int(),
  /** Its search index needs rebuilding. */
  mendable: z.boolean().default(false),
  /** Which campaign it is of, and where that was last seen, so that it is found again after a move. */
  identity: z.string().default(''),
  home: z.string().default(''),
  /** That of the campaign's file when it was copied. */
  stamp: z.string(),
});

/** `id` counts up, so the order holds even when the computer's clock is set back. */
export type Backup = z.output<typeof descriptionSchema> & { id: number; file: string };

function folderAt(path: string): string {
  const key = createHash('sha256').update(path.normalize('NFC')).digest('hex').slice(0, 8);
  return join(dataFolder(), 'backups', `${fileStem(basename(path, extname(path))).slice(0, 60)} ${key}`);
}

/** It goes by the path alone, so it is found even when the campaign is unreadable or gone. */
export function backupFolderOf(path: string): string {
  const folder = folderAt(realPath(path));
  // Format 1 filed backups by the path as it was spelt.
  return existsSync(folder) || !existsSync(folderAt(resolve(path))) ? folder : folderAt(resolve(path));
}

/** Takes over the backups of a campaign that has been moved here. A copy, whose original is still there, starts its own. */
export function claimBackups(path: string, identity: string): void {
  const folder = folderAt(realPath(path));
  const isLeftBehind = (other: string): boolean => {
    const [latest] = backupsIn(other);
    return latest?.identity === identity && !existsSync(latest.home);
  };
  try {
    if (existsSync(folder) || !existsSync(dirname(folder))) return;
    const others = readdirSync(dirname(folder), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? join(entry.parentPath, entry.name) : [],
    );
    const old = existsSync(backupFolderOf(path)) ? backupFolderOf(path) : others.find(isLeftBehind);
    if (!old) return;
    renamePatiently(old, folder);
    const [latest] = backupsIn(folder);
    if (latest) describeBackup({ ...latest, identity, home: realPath(path) });
  } catch (error) {
    logError(`The backups of ${path} could not be brought along:`, error);
  }
}

function descriptionFile(file: string): string {
  return `${file.slice(0, -EXTENSION.length)}json`;
}

function readBackup(file: string): Backup[] {
  try {
    const description = descriptionSchema.parse(JSON.parse(readFileSync(descriptionFile(file), 'utf8')));
    return [{ ...description, id: Number.parseInt(basename(file)), file }];
  } catch {
    // Not one of ours, so it is neither offered nor ever removed.
    return [];
  }
}

/** Newest first. */
export function listBackups(path: string): Backup[] {
  return backupsIn(backupFolderOf(path));
}

function backupsIn(folder: string): Backup[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^\d/.test(name) && name.endsWith(`.${EXTENSION}`))
    .flatMap((name) => readBackup(join(folder, name)))
    .toSorted((a, b) => b.id - a.id);
}

export function describeBackup({ id: _id, file, ...description }: Backup): void {
  const draft = draftOf(descriptionFile(file));
  writeNewFile(draft, JSON.stringify(description, null, 2));
  renamePatiently(draft, descriptionFile(file));
}

export function removeBackup({ file }: Backup): void {
  for (const each of [file, descriptionFile(file)]) rmSync(each, { force: true });
}
