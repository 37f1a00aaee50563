import { reject } from '#rules/core/rejection';
import { listBackups } from '../backups/folder';
import type { Host } from '../campaign/host';
import { openHost } from '../services/hosting';
import { explainFailure } from '../system/file-errors';

function openOrOfferBackup(file: string): Host {
  try {
    return openHost(file);
  } catch (error) {
    const [backup] = listBackups(file);
    if (!backup) throw error;
    return reject('error.cli.backupOnOffer', {
      reason: explainFailure(error, file, 'reading'),
      path: backup.file,
    });
  }
}

export async function withHost(file: string, work: (host: Host) => Promise<void>): Promise<void> {
  const host = openOrOfferBackup(file);
  try {
    await work(host);
  } finally {
    host.close();
  }
}
