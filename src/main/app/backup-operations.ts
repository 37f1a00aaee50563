import { existsSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { shell } from 'electron';
import { z } from 'zod';
import { declarer } from '#rules/core/operation';
import { reject, Rejection } from '#rules/core/rejection';
import { NAME_LIMIT } from '#rules/core/words';
import { backupFolderOf, listBackups, removeBackup, type Backup } from '../backups/folder';
import { BACKUP_CAP_MB } from '../backups/rotation';
import { perform, performAside } from '../services/hosting';
import { EXTENSION } from '../storage/disk';
import { withFile } from '../system/file-errors';
import { ensureFolder, unusedPath } from '../system/folders';
import type { Desk } from './desk';
import { askWhereToSave, campaignFolder, campaignName } from './file-dialogs';

const operation = declarer<Desk>('view');
const nothing = z.strictObject({});
const oneBackup = z.strictObject({ id: z.int() });

function getBackup(desk: Desk, id: number): Backup {
  return listBackups(desk.current().path).find((backup) => backup.id === id) ?? reject('error.backup.gone');
}

/** Beside the file that it stands in for, or in that file's place if it is gone. */
function pathForRecovery(desk: Desk, path: string): string {
  const folder = existsSync(dirname(path)) ? dirname(path) : campaignFolder();
  withFile(folder, 'writing', () => ensureFolder(folder));
  const name = basename(path, extname(path));
  return unusedPath(
    folder,
    existsSync(path) ? desk.words.t('backups.restoredName', { name }) : name,
    EXTENSION,
  );
}

/** A backup may itself have been damaged since it was checked; then the one before it serves. */
async function recoverLatest(path: string, to: string): Promise<Backup> {
  for (const backup of listBackups(path)) {
    try {
      await performAside('copy', { path: backup.file, to });
      return backup;
    } catch (error) {
      if (!(error instanceof Rejection) || error.reason.code !== 'error.file.damaged') throw error;
    }
  }
  return reject('error.backup.noneGood');
}

export const backupOperations = {
  backups: operation({
    about: "The open campaign's backups and checkpoints, newest first.",
    input: nothing,
    run: (desk) => ({ backups: listBackups(desk.current().path), cap: BACKUP_CAP_MB }),
  }),
  checkpoint: operation({
    about: 'Keeps a named backup, which rotation never removes.',
    input: z.strictObject({ name: z.string().trim().min(1).max(NAME_LIMIT) }),
    run: (desk, { name }) => perform(desk.currentHost(), 'backUp', { reason: 'checkpoint', label: name }),
  }),
  removeBackup: operation({
    about: 'Deletes a backup.',
    input: oneBackup,
    run: (desk, { id }) => removeBackup(getBackup(desk, id)),
  }),
  restore: operation({
    about: 'Takes the open campaign back to a backup, after backing up how it stands.',
    input: oneBackup,
    async run(desk, { id }) {
      await perform(desk.currentHost(), 'restore', { from: getBackup(desk, id).file });
      desk.open(desk.current().path);
    },
  }),
  recover: operation({
    about: 'Opens a copy of the latest good backup of the file that is in trouble, which stays as it is.',
    input: nothing,
    async run(desk) {
      const { path } = desk.problem ?? reject('error.backup.gone');
      const to = pathForRecovery(desk, path);
      const { now } = await recoverLatest(path, to);
      desk.notes.follow(path, to);
      desk.open(to);
      return { path: to, now };
    },
  }),
  dismiss: operation({
    about: 'The GM has read what is wrong with a file.',
    input: nothing,
    run: (desk) => void (desk.problem = null),
  }),
  saveCopy: operation({
    about: 'Asks where, and saves a verified copy of the campaign there.',
    input: nothing,
    async run(desk) {
      // Swedish dates are ISO dates, in local time.
      const today = new Date().toLocaleDateString('sv');
      const to = await askWhereToSave(desk, `${campaignName(desk)} ${today}`, EXTENSION);
      if (to !== null) await perform(desk.currentHost(), 'copy', { to });
      return to;
    },
  }),
  revealBackups: operation({
    about: "Shows the folder of the campaign's backups.",
    input: nothing,
    run(desk) {
      const folder = backupFolderOf(desk.current().path);
      withFile(folder, 'writing', () => ensureFolder(folder));
      void shell.openPath(folder);
    },
  }),
};
