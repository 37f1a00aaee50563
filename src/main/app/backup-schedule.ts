import type { Message } from '#rules/core/words';
import { listBackups, type Reason } from '../backups/shelf';
import { explainFailure } from '../file-errors';
import { readStamp } from '../storage/disk';
import { inBackground } from './background';

/** Leaves the processor to the window while it draws its first screen. */
const AFTER_OPENING_MS = 2000;
const DURING_PLAY_MS = 10 * 60 * 1000;

/** When an open campaign is backed up. Only use of the campaign sets a timer, so an idle app has none. */
export class BackupSchedule {
  private readonly path: string;
  private readonly onFailure: (reason: Message) => void;
  private readonly onMendable: () => void;
  private timer: NodeJS.Timeout | undefined;
  private begun = false;
  private lastFailure: string | undefined;

  constructor(path: string, onFailure: (reason: Message) => void, onMendable: () => void) {
    this.path = path;
    this.onMendable = onMendable;
    this.onFailure = onFailure;
  }

  /** The first use is the window asking what to draw. */
  noteUse(): void {
    if (this.timer) return;
    const [reason, delay] = this.begun
      ? (['play', DURING_PLAY_MS] as const)
      : (['opened', AFTER_OPENING_MS] as const);
    this.begun = true;
    this.timer = setTimeout(() => void this.backUp(reason), delay);
  }

  /** Takes a last backup if the file can still be trusted. */
  end(backUp: boolean): void {
    clearTimeout(this.timer);
    if (backUp) void this.backUp('closed');
  }

  private async backUp(reason: Reason): Promise<void> {
    const { path } = this;
    this.timer = undefined;
    try {
      if (listBackups(path)[0]?.stamp === readStamp(path)) return;
      await inBackground({ type: 'backUp', path, reason });
      if (listBackups(path)[0]?.mendable) this.onMendable();
    } catch (error) {
      const failure = explainFailure(error, path, 'reading');
      // The same cause every ten minutes would only get in the way of play.
      if (failure.code !== this.lastFailure) this.onFailure(failure);
      this.lastFailure = failure.code;
    }
  }
}
