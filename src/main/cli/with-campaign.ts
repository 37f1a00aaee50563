import { reject } from '#rules/core/rejection';
import { listBackups } from '../backups/shelf';
import type { Campaign } from '../campaign/campaign';
import { openCampaign } from '../campaign/opening';
import { explainFailure } from '../file-errors';

function openOrOfferBackup(file: string): Campaign {
  try {
    return openCampaign(file);
  } catch (error) {
    const [backup] = listBackups(file);
    if (!backup) throw error;
    return reject('error.cli.backupOnOffer', {
      reason: explainFailure(error, file, 'reading'),
      path: backup.file,
    });
  }
}

export async function withCampaign(file: string, work: (campaign: Campaign) => Promise<void>): Promise<void> {
  const campaign = openOrOfferBackup(file);
  try {
    await work(campaign);
  } finally {
    campaign.close();
  }
}
