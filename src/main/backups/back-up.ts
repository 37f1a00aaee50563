import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reject } from '#rules/core/rejection';
import { connect, EXTENSION, readStamp, writeNewFile } from '../storage/disk';
import { migrate } from '../storage/migrations/index';
import type { Sql } from '../storage/sql';
import { continueChain } from '../storage/tokens';
import { withFile } from '../system/file-errors';
import { DRAFT_MARK, draftOf, realPath, renamePatiently } from '../system/folders';
import { ALL_PAGES, copyPages, gently, verify } from './copy';
import {
  backupFolderOf,
  describeBackup,
  listBackups,
  removeBackup,
  type Backup,
  type Reason,
} from './folder';
import { isRoutine, outdated } from './rotation';

type Occasion = Pick<Backup, 'reason' | 'label' | 'stamp'>;

/** A draft this old belongs to a process that was killed. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** An unchanged file is not copied again. A routine backup of it takes on the weightier reason instead. */
function reuse(path: string, { reason, stamp }: Occasion): Backup | undefined {
  const [latest] = listBackups(path);
  if (latest?.stamp !== stamp || reason === 'checkpoint') return undefined;
  if (isRoutine({ reason }) || latest.reason === reason) return latest;
  if (!isRoutine(latest)) return undefined;
  const promoted = { ...latest, reason };
  withFile(backupFolderOf(path), 'writing', () => describeBackup(promoted));
  return promoted;
}

function newDraft(path: string): string {
  const folder = backupFolderOf(path);
  return withFile(folder, 'writing', () => {
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder).filter((each) => each.includes(DRAFT_MARK))) {
      const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - touched > ABANDONED_AFTER_MS) rmSync(join(folder, name), { force: true });
    }
    return draftOf(join(folder, 'backup'));
  });
}

/** Only a draft that has passed its check is listed, and only then may it push older backups out. */
function fileAway(path: string, draft: string, occasion: Occasion): Backup {
  const summary = verify(draft, path);
  const folder = backupFolderOf(path);
  return withFile(folder, 'writing', () => {
    const madeAt = Date.now();
    const id = (listBackups(path)[0]?.id ?? 0) + 1;
    const date = new Date(madeAt).toISOString().replaceAll(':', '-');
    const file = join(folder, `${String(id).padStart(5, '0')} ${date}.${EXTENSION}`);
    const backup = { ...occasion, ...summary, home: realPath(path), madeAt, id, file };
    describeBackup(backup);
    renamePatiently(draft, file);
    return backup;
  });
}

function rotate(path: string): void {
  withFile(backupFolderOf(path), 'writing', () => outdated(listBackups(path)).forEach(removeBackup));
}

/**
 * Backs up what a connection sees, and blocks meanwhile. It is for a change that must not go ahead without a
 * backup, and may be called inside that change's transaction.
 */
export function backUpNow(sql: Sql, path: string, reason: Reason): void {
  // What is at the path of a replaced file is no longer what the connection sees.
  const occasion = { reason, label: '', stamp: reason === 'replaced' ? '' : readStamp(path) };
  if (reason !== 'replaced' && reuse(path, occasion)) return;
  const draft = newDraft(path);
  try {
    const bytes = sql.db.serialize();
    withFile(backupFolderOf(path), 'writing', () => writeNewFile(draft, bytes));
    fileAway(path, draft, occasion);
  } finally {
    rmSync(draft, { force: true });
  }
  rotate(path);
}

async function takeBackup(path: string, reason: Reason, label: string): Promise<Backup> {
  const occasion = { reason, label, stamp: readStamp(path) };
  const reused = reuse(path, occasion);
  if (reused) return reused;
  const draft = newDraft(path);
  try {
    await copyPages(path, draft, backupFolderOf(path), gently());
    return fileAway(path, draft, occasion);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Backs up a file over a connection of its own, while others go on writing. */
export async function backUp(path: string, reason: Reason, label = ''): Promise<Backup> {
  const backup = await takeBackup(path, reason, label);
  rotate(path);
  return backup;
}

/** Makes a copy of a backup the campaign's next commit, in the present format. */
function graft(draft: string, path: string): void {
  const [copy, live] = [connect(draft), connect(path)];
  try {
    migrate(copy);
    copy.db.transaction(() => continueChain(copy, live))();
  } finally {
    for (const { db } of [copy, live]) db.close();
  }
}

/** Writes a backup over a campaign in one transaction, after backing up what it replaces. */
export async function restore(path: string, file: string): Promise<void> {
  verify(file);
  // Rotation waits, or it might remove the very backup that is being restored.
  const { stamp } = await takeBackup(path, 'restore', '');
  const draft = newDraft(path);
  try {
    await copyPages(file, draft, backupFolderOf(path), () => ALL_PAGES);
    withFile(path, 'reading', () => graft(draft, path));
    // By the first step the campaign is locked, so no command can slip in between the check and the copy.
    await copyPages(draft, path, path, () =>
      readStamp(path) === stamp ? ALL_PAGES : reject('error.file.busy', { path }),
    );
  } finally {
    rmSync(draft, { force: true });
  }
  rotate(path);
}
