import { EventEmitter } from 'node:events';
import { watch, type FSWatcher } from 'node:fs';
import { message, type Message } from '#rules/core/words';
import { backUpNow } from '../backups/back-up';
import { explainFailure } from '../system/file-errors';
import { logError } from '../system/log';
import { cancel, newProgress, progressOf, type Progress, type SharedProgress } from '../system/progress';
import type { Campaign } from './campaign';
import { inWorker } from './long-work';
import type { Outcome } from './outcome';

/** A commit touches the file several times; one look after the last touch is enough. */
const WATCH_DELAY_MS = 80;
const VIEWS_KEPT = 200;

/** What the host is given by the layers above it. */
export interface Equipment {
  /** With `long` it has done nothing, and leaves the request to the worker. */
  dispatch(campaign: Campaign, request: unknown): Outcome | 'long';
  /** `long` is run by the worker; a `view` may be answered from memory meanwhile. */
  natureOf(campaign: Campaign, request: unknown): 'command' | 'view' | 'long';
  /** The built `services/worker.ts`. */
  worker: string;
}

export interface Commit {
  /** It was another process or long work, so whoever sent the last request has not heard of it. */
  fromOutside: boolean;
}

/** One open campaign, for all its clients: it takes their requests in order, and tells them of every commit. */
export class Host {
  readonly campaign: Campaign;
  private readonly equipment: Equipment;
  private readonly events = new EventEmitter<{ commit: [Commit]; trouble: [Message | null]; work: [] }>();
  private readonly lastViews = new Map<string, Outcome>();
  private work: { shared: SharedProgress; ended: Promise<unknown> } | undefined;
  private watcher: FSWatcher | undefined;
  private lookTimer: NodeJS.Timeout | undefined;
  private outsideVersion: number;
  /** The file was moved or replaced while it was open. */
  isLost = false;

  constructor(campaign: Campaign, equipment: Equipment) {
    this.campaign = campaign;
    this.equipment = equipment;
    this.outsideVersion = campaign.outsideVersion();
    campaign.onCommit = () => this.announce({ fromOutside: false });
    campaign.onDamage = () =>
      this.events.emit('trouble', message('error.file.damaged', { path: campaign.path }));
  }

  /** Returns a function that stops listening. */
  onCommit(listener: (commit: Commit) => void): () => void {
    this.events.on('commit', listener);
    return () => this.events.off('commit', listener);
  }

  /** The file is damaged or lost, or with `null` is back. */
  onTrouble(listener: (reason: Message | null) => void): void {
    this.events.on('trouble', listener);
  }

  /** Long work has begun or ended. */
  onWork(listener: () => void): () => void {
    this.events.on('work', listener);
    return () => this.events.off('work', listener);
  }

  get progress(): Progress | null {
    return this.work ? progressOf(this.work.shared) : null;
  }

  cancelWork(): void {
    if (this.work) cancel(this.work.shared);
  }

  /** Does something with the campaign, at once or after the long work and all else that was waiting for it. */
  async whenFree<Result>(work: (campaign: Campaign) => Result | Promise<Result>): Promise<Result> {
    while (this.work) await this.work.ended;
    return work(this.campaign);
  }

  async call(request: unknown): Promise<Outcome> {
    const nature = this.equipment.natureOf(this.campaign, request);
    if (nature === 'long') return this.perform('request', { request });
    const key = nature === 'view' ? JSON.stringify(request) : undefined;
    const last = this.work && key !== undefined ? this.lastViews.get(key) : undefined;
    return (
      last ??
      this.whenFree((campaign) => {
        const outcome = this.equipment.dispatch(campaign, request);
        if (outcome === 'long') return this.perform('request', { request });
        if (this.lastViews.size >= VIEWS_KEPT) this.lastViews.clear();
        if (key !== undefined) this.lastViews.set(key, outcome);
        return outcome;
      })
    );
  }

  /** Has the worker do something with the file, on a connection of its own. Meanwhile this one is not touched. */
  perform<Result>(name: string, input: object): Promise<Outcome<Result>> {
    return this.whenFree((campaign) => {
      this.look();
      const { path } = campaign;
      if (this.isLost) return { status: 'rejected', reason: message('error.file.moved', { path }) };
      const shared = newProgress();
      const ended = inWorker<Result>(this.equipment.worker, { name, input: { ...input, path }, shared }).then(
        (outcome) => {
          this.work = undefined;
          campaign.isLent = false;
          if (
            outcome.status === 'rejected' &&
            outcome.reason.code === 'error.file.damaged' &&
            outcome.reason.params['path'] === path
          )
            campaign.markDamaged();
          this.look();
          this.events.emit('work');
          return outcome;
        },
      );
      this.work = { shared, ended };
      campaign.isLent = true;
      this.events.emit('work');
      return ended;
    });
  }

  /** From now on, a second writer's commits are announced as they happen. */
  watchFile(delay = WATCH_DELAY_MS): void {
    try {
      this.watcher = watch(this.campaign.path, () => {
        clearTimeout(this.lookTimer);
        this.lookTimer = setTimeout(() => this.look(), delay);
      }).on('error', () => this.watcher?.close());
    } catch {
      // Some file systems cannot be watched. A client's own `look` still catches a second writer.
    }
  }

  /** Looks for what was done to the file from outside. */
  look(): void {
    if (this.work || !this.campaign.sql.db.open) return;
    try {
      const version = this.campaign.outsideVersion();
      if (this.isLost) this.events.emit('trouble', null);
      this.isLost = false;
      if (version === this.outsideVersion) return;
      this.outsideVersion = version;
    } catch (error) {
      const reason = explainFailure(error, this.campaign.path, 'reading');
      if (reason.code !== 'error.file.busy') return this.rescue(reason);
    }
    this.announce({ fromOutside: true });
  }

  /** Long work is called off, and the file is let go of once it has stopped. */
  close(): void {
    this.events.removeAllListeners();
    this.watcher?.close();
    clearTimeout(this.lookTimer);
    this.cancelWork();
    void this.whenFree((campaign) => campaign.close());
  }

  private announce(commit: Commit): void {
    this.lastViews.clear();
    this.events.emit('commit', commit);
  }

  /** The open connection may be the last thing that holds the evening's play. */
  private rescue(reason: Message): void {
    if (this.isLost) return;
    this.isLost = true;
    const { sql, path, guard } = this.campaign;
    try {
      if (guard?.isDetached()) backUpNow(sql, path, 'replaced');
    } catch (error) {
      logError(`What was open of ${path} could not be kept:`, error);
    }
    this.events.emit('trouble', reason);
  }
}
