import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { CHANNELS, type Signal } from '#channels/window';
import { campaignOf } from '#rules/common/model/lookup';
import { reject } from '#rules/core/rejection';
import { message, type Language, type Message } from '#rules/core/words';
import { translator, type Translator } from '#words/translator';
import { listBackups, type Backup } from '../backups/folder';
import type { Campaign } from '../campaign/campaign';
import type { Host } from '../campaign/host';
import { UnsavedNotes } from '../campaign/unsaved-notes';
import type { PhoneNews } from '../phones/intents';
import { openHost } from '../services/hosting';
import { readState } from '../storage/state';
import { explainFailure } from '../system/file-errors';
import { logError } from '../system/log';
import { BackupSchedule } from './backup-schedule';
import { PlayerScreen } from './player-screen';
import { readSettings, writeSettings } from './settings';

import type { PhoneServer } from '../phones/server';

const RECENT_KEPT = 8;
const PROGRESS_EVERY_MS = 300;
const A_DAY_MS = 24 * 60 * 60 * 1000;

/** What is wrong with a campaign's file, and the latest backup that could stand in for it. */
export interface Problem {
  path: string;
  reason: Message;
  backup: Backup | null;
}

/** The GM's window, as a client of the campaign that is open in it. */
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
  host: Host | undefined;
  /** Only while the GM has it on. */
  phones: PhoneServer | undefined;
  /** What players have done that the window has yet to fetch. */
  readonly phoneNews: PhoneNews[] = [];
  problem: Problem | null = null;
  /** Counts openings and closings, so that the window can tell one campaign from the next. */
  serial = 0;
  /** The open campaign had not been played for a day or more. */
  wasAway = false;
  private schedule: BackupSchedule | undefined;
  private progressTimer: NodeJS.Timeout | undefined;
  private lastLanguage: Language | undefined;

  constructor(window: BrowserWindow) {
    this.window = window;
    // Some file systems report no changes, so coming back to the window looks too.
    window.on('focus', () => this.host?.look());
  }

  get campaign(): Campaign | undefined {
    return this.host?.campaign;
  }

  get language(): Language {
    const { campaign } = this;
    try {
      if (!campaign?.isLent) this.lastLanguage = campaign && readState(campaign.sql).language;
    } catch {
      // The window still needs a language in which to say what is wrong with the file.
    }
    return this.lastLanguage ?? readSettings().language ?? (app.getLocale().startsWith('ru') ? 'ru' : 'en');
  }

  get words(): Translator {
    return translator(this.language);
  }

  currentHost(): Host {
    return this.host ?? reject('error.noCampaign');
  }

  current(): Campaign {
    return this.currentHost().campaign;
  }

  signal(signal: Signal): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.signal, signal);
  }

  /** The campaign that was open stays open if the new one fails. */
  open(path: string): void {
    // Before it is opened, since an upgrade writes to it.
    const played = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    const host = openHost(resolve(path));
    this.close();
    this.wasAway = Date.now() - played >= A_DAY_MS;
    this.host = host;
    this.subscribe(host);
    host.watchFile();
    this.remember(host.campaign);
    this.notes.retry();
  }

  /** A file that does not open becomes the desk's problem, so that its backup can be offered. */
  tryToOpen(path: string): void {
    try {
      this.open(path);
    } catch (error) {
      this.raise(path, explainFailure(error, path, 'reading'), listBackups(path)[0]);
    }
  }

  stopPhones(): void {
    this.phones?.stop();
    this.phones = undefined;
    this.phoneNews.length = 0;
  }

  close(): void {
    const { host } = this;
    this.stopPhones();
    host?.look();
    this.notes.retry();
    if (host && !host.isLost) this.remember(host.campaign);
    host?.close();
    this.schedule?.end();
    clearInterval(this.progressTimer);
    this.host = this.schedule = undefined;
    this.problem = null;
    this.serial++;
    this.players.update();
    this.signal('switched');
  }

  private subscribe(host: Host): void {
    const { path } = host.campaign;
    this.schedule = new BackupSchedule(host, (reason) =>
      this.raise(path, message('backups.failed', { reason })),
    );
    host.onCommit(() => this.players.update());
    host.onCommit(({ fromOutside }) => fromOutside && this.signal('changed'));
    host.onTrouble((reason) => {
      if (reason) return this.raise(path, reason, listBackups(path)[0]);
      this.problem = null;
      this.signal('desk');
    });
    // Work that ends before the first tick is never seen.
    host.onWork(() => {
      clearInterval(this.progressTimer);
      if (host.progress)
        return void (this.progressTimer = setInterval(() => this.signal('desk'), PROGRESS_EVERY_MS));
      this.notes.retry();
      this.players.update();
      this.signal('desk');
    });
  }

  private raise(path: string, reason: Message, backup?: Backup): void {
    logError(translator('en').say(reason));
    this.problem = { path, reason, backup: backup ?? null };
    this.signal('desk');
  }

  private remember(campaign: Campaign): void {
    try {
      const ctx = campaign.context();
      const { name, calendar, firstDay } = campaignOf(ctx);
      const latest = { path: campaign.path, name, game: campaign.gameId, now: ctx.now, calendar, firstDay };
      const others = readSettings().recent.filter(({ path }) => path !== campaign.path);
      writeSettings({ recent: [latest, ...others].slice(0, RECENT_KEPT) });
    } catch {
      // A file that has become unreadable keeps its old line in the list.
    }
  }
}
