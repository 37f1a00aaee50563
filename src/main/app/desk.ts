import { watch, type FSWatcher } from 'node:fs';
import { resolve } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { CHANNELS, type Signal } from '#preload/channels';
import { campaignOf } from '#rules/common/campaign';
import { reject } from '#rules/core/rejection';
import type { Language, Message } from '#rules/core/words';
import { translator, type Translator } from '#words/translator';
import { openCampaign, type Campaign } from '../campaign/campaign';
import { explainFailure } from '../file-errors';
import { readState } from '../storage/state';
import { readSettings, writeSettings } from './settings';

const RECENT_KEPT = 8;
/** A commit touches the file several times; one look after the last touch is enough. */
const WATCH_DELAY_MS = 80;

/** The GM's window and the campaign that is open in it. */
export class Desk {
  readonly window: BrowserWindow;
  campaign: Campaign | undefined;
  /** Why a file that the system handed over did not open. */
  problem: Message | null = null;
  /** Counts openings and closings, so that the window can tell one campaign from the next. */
  serial = 0;
  private watcher: FSWatcher | undefined;
  private lookTimer: NodeJS.Timeout | undefined;
  private outsideVersion = 0;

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

  signal(signal: Signal): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.signal, signal);
  }

  /** The campaign that was open stays open if the new one fails. */
  open(path: string): void {
    const campaign = openCampaign(resolve(path));
    this.close();
    this.campaign = campaign;
    this.outsideVersion = campaign.outsideVersion();
    this.remember(campaign);
    try {
      this.watcher = watch(campaign.path, () => {
        clearTimeout(this.lookTimer);
        this.lookTimer = setTimeout(() => this.lookForOutsideChanges(), WATCH_DELAY_MS);
      }).on('error', () => this.watcher?.close());
    } catch {
      // Without a watcher, the look on focus still catches a second writer.
    }
  }

  /** For a double-click or a command line, where nobody is waiting for an answer. */
  openHandedOver(path: string): void {
    try {
      this.open(path);
    } catch (error) {
      this.problem = explainFailure(error, path, 'reading');
      this.signal('problem');
    }
  }

  close(): void {
    this.problem = null;
    this.watcher?.close();
    clearTimeout(this.lookTimer);
    if (this.campaign) this.remember(this.campaign);
    this.campaign?.close();
    this.campaign = undefined;
    this.serial++;
    this.signal('switched');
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
    try {
      const version = this.campaign?.outsideVersion() ?? this.outsideVersion;
      if (version === this.outsideVersion) return;
      this.outsideVersion = version;
    } catch {
      // The window's own next request will name what is wrong with the file.
    }
    this.signal('changed');
  }
}
