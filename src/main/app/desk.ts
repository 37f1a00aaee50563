import { watch, type FSWatcher } from 'node:fs';
import { resolve } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { CHANNELS, type Signal } from '#preload/channels';
import { campaignOf } from '#rules/common/lookup';
import { reject } from '#rules/core/rejection';
import { message, type Language, type Message } from '#rules/core/words';
import { translator, type Translator } from '#words/translator';
import { backUpNow } from '../backups/back-up';
import { listBackups, type Backup } from '../backups/shelf';
import type { Campaign } from '../campaign/campaign';
import { openCampaign } from '../campaign/opening';
import { UnsavedNotes } from '../campaign/unsaved-notes';
import { explainFailure } from '../file-errors';
import { logError } from '../log';
import { readState } from '../storage/state';
import { BackupSchedule } from './backup-schedule';
import { PlayerScreen } from './player-screen';
import { readSettings, writeSettings } from './settings';

const RECENT_KEPT = 8;
/** A commit touches the file several times; one look after the last touch is enough. */
const WATCH_DELAY_MS = 80;

/** What is wrong with a campaign's file, and the latest backup that could stand in for it. */
export interface Problem {
  path: string;
  reason: Message;
  backup: Backup | null;
}

/** The GM's window and the campaign that is open in it. */
export class Desk {
  readonly window: BrowserWindow;
  readonly players = new PlayerScreen(
    () => this.campaign,
    () => this.signal('desk'),
  );
  readonly notes = new UnsavedNotes(
    () => this.campaign,
    () => this.signal('changed'),
  );
  campaign: Campaign | undefined;
  problem: Problem | null = null;
  /** Counts openings and closings, so that the window can tell one campaign from the next. */
  serial = 0;
  private watcher: FSWatcher | undefined;
  private lookTimer: NodeJS.Timeout | undefined;
  private outsideVersion = 0;
  private schedule: BackupSchedule | undefined;
  /** The open file was moved or replaced, and the GM has been told. */
  private lost = false;

  constructor(window: BrowserWindow) {
    this.window = window;
    // Some file systems report no changes, so coming back to the window looks too.
    window.on('focus', () => this.lookForOutsideChanges());
  }

  get language(): Language {
    try {
      if (this.campaign) return readState(this.campaign.sql).language;
    } catch {
      // The window still needs a language in which to say what is wrong with the file.
    }
    return readSettings().language ?? (app.getLocale().startsWith('ru') ? 'ru' : 'en');
  }

  get words(): Translator {
    return translator(this.language);
  }

  current(): Campaign {
    return this.campaign ?? reject('error.noCampaign');
  }

  /** For work that goes by the campaign's path, which must still lead to the open file. */
  verified(): Campaign {
    this.current().outsideVersion();
    return this.current();
  }

  /** The campaign, for a request from the window. */
  use(): Campaign | undefined {
    this.schedule?.noteUse();
    this.players.update();
    return this.campaign;
  }

  signal(signal: Signal): void {
    if (signal === 'changed' || signal === 'switched') this.players.update();
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.signal, signal);
  }

  /** The campaign that was open stays open if the new one fails. */
  open(path: string): void {
    const campaign = openCampaign(resolve(path));
    this.close();
    this.campaign = campaign;
    this.schedule = new BackupSchedule(
      campaign.path,
      (reason) => this.backupFailed(campaign, reason),
      () => campaign === this.campaign && campaign.mend(),
    );
    campaign.onDamage = () =>
      this.raise(
        campaign.path,
        message('error.file.damaged', { path: campaign.path }),
        listBackups(campaign.path)[0],
      );
    this.outsideVersion = campaign.outsideVersion();
    this.remember(campaign);
    this.notes.retry();
    try {
      this.watcher = watch(campaign.path, () => {
        clearTimeout(this.lookTimer);
        this.lookTimer = setTimeout(() => this.lookForOutsideChanges(), WATCH_DELAY_MS);
      }).on('error', () => this.watcher?.close());
    } catch {
      // Without a watcher, the look on focus still catches a second writer.
    }
  }

  /** A file that does not open becomes the desk's problem, so that its backup can be offered. */
  tryToOpen(path: string): void {
    try {
      this.open(path);
    } catch (error) {
      this.raise(path, explainFailure(error, path, 'reading'), listBackups(path)[0]);
    }
  }

  close(): void {
    this.lookForOutsideChanges();
    this.notes.retry();
    this.problem = null;
    this.watcher?.close();
    clearTimeout(this.lookTimer);
    if (this.campaign && !this.lost) this.remember(this.campaign);
    this.campaign?.close();
    this.schedule?.end(!this.lost && !this.campaign?.damaged);
    this.campaign = this.schedule = undefined;
    this.lost = false;
    this.serial++;
    this.signal('switched');
  }

  private raise(path: string, reason: Message, backup?: Backup): void {
    logError(translator('en').say(reason));
    this.problem = { path, reason, backup: backup ?? null };
    this.signal('desk');
  }

  private backupFailed(campaign: Campaign, reason: Message): void {
    if (campaign === this.campaign && this.lost) return;
    if (reason.code === 'error.file.damaged') campaign.markDamaged();
    else this.raise(campaign.path, message('backups.failed', { reason }));
  }

  private remember(campaign: Campaign): void {
    try {
      const ctx = campaign.context();
      const latest = { path: campaign.path, name: campaignOf(ctx).name, game: campaign.gameId, now: ctx.now };
      const others = readSettings().recent.filter(({ path }) => path !== campaign.path);
      writeSettings({ recent: [latest, ...others].slice(0, RECENT_KEPT) });
    } catch {
      // A file that has become unreadable keeps its old line in the list.
    }
  }

  private lookForOutsideChanges(): void {
    if (!this.campaign) return;
    try {
      const version = this.campaign.outsideVersion();
      if (this.lost) {
        // The file is back.
        this.problem = null;
        this.signal('desk');
      }
      this.lost = false;
      if (version === this.outsideVersion) return;
      this.outsideVersion = version;
    } catch (error) {
      const reason = explainFailure(error, this.campaign.path, 'reading');
      if (reason.code !== 'error.file.busy') return this.rescue(this.campaign, reason);
    }
    this.signal('changed');
  }

  /** The open connection may be the last thing that holds the evening's play. */
  private rescue({ sql, path, guard }: Campaign, reason: Message): void {
    if (this.lost) return;
    this.lost = true;
    try {
      if (guard?.isDetached()) backUpNow(sql, path, 'replaced');
    } catch (error) {
      logError(`What was open of ${path} could not be kept:`, error);
    }
    this.raise(path, reason, listBackups(path)[0]);
  }
}
