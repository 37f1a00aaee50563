import type { Message } from '#rules/core/words';
import { listBackups, type Reason } from '../backups/folder';
import type { Host } from '../campaign/host';
import { performAside } from '../services/hosting';
import { readStamp } from '../storage/disk';
import { explainFailure } from '../system/file-errors';

/** Leaves the processor to the window while it draws its first screen. */
const AFTER_OPENING_MS = 3000;
const DURING_PLAY_MS = 10 * 60 * 1000;

/** When an open campaign is backed up. After the first, only a commit sets a timer, so an idle app has none. */
export class BackupSchedule {
  private readonly host: Host;
  private readonly onFailure: (reason: Message) => void;
  private timer: NodeJS.Timeout | undefined;
  private lastFailure: string | undefined;

  constructor(host: Host, onFailure: (reason: Message) => void) {
    this.host = host;
    this.onFailure = onFailure;
    this.timer = setTimeout(() => void this.backUp('opened'), AFTER_OPENING_MS);
    host.onCommit(() => (this.timer ??= setTimeout(() => void this.backUp('play'), DURING_PLAY_MS)));
  }

  /** Takes a last backup if the file can still be trusted. */
  end(): void {
    clearTimeout(this.timer);
    if (!this.host.isLost && !this.host.campaign.damaged) void this.backUp('closed');
  }

  private async backUp(reason: Reason): Promise<void> {
    const { campaign } = this.host;
    const { path } = campaign;
    this.timer = undefined;
    try {
      // Reading the stamp opens the file, and closing it would drop the locks of long work.
      if (!campaign.isLent && listBackups(path)[0]?.stamp === readStamp(path)) return;
      const { mendable } = await performAside('backUp', { path, reason });
      if (mendable) await this.host.whenFree(() => campaign.sql.db.open && campaign.mend());
    } catch (error) {
      const failure = explainFailure(error, path, 'reading');
      if (this.host.isLost) return;
      if (failure.code === 'error.file.damaged') campaign.markDamaged();
      // The same cause every ten minutes would only get in the way of play.
      else if (failure.code !== this.lastFailure) this.onFailure(failure);
      this.lastFailure = failure.code;
    }
  }
}
