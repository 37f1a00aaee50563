import { powerSaveBlocker, screen, type BrowserWindow } from 'electron';
import { PLAYER_CHANNEL } from '#channels/players';
import type { Campaign } from '../campaign/campaign';
import { broadcastOf } from '../posts/broadcast';
import { logError } from '../system/log';
import { createWindow, pageUrl } from '../windows/windows';

/** The window for the players' screen. It is told what to show, and can ask for nothing. */
export class PlayerScreen {
  blank = false;
  private window: BrowserWindow | undefined;
  private sent: string | undefined;
  private isDue = false;
  private readonly campaign: () => Campaign | undefined;
  private readonly onClosed: () => void;

  constructor(campaign: () => Campaign | undefined, onClosed: () => void) {
    this.campaign = campaign;
    this.onClosed = onClosed;
  }

  get isOpen(): boolean {
    return this.window !== undefined;
  }

  /** It fills another display than the GM's, if there is one. */
  async open(beside: BrowserWindow): Promise<void> {
    if (this.window) return this.window.show();
    const own = screen.getDisplayMatching(beside.getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== own.id);
    const place = other
      ? { ...other.bounds, fullscreen: true }
      : { width: 1280, height: 720, useContentSize: true };
    const window = createWindow(
      { ...place, title: 'Hullwatch', show: false, backgroundColor: '#0e1419' },
      'player',
    );
    this.window = window;
    this.hideMenu();
    const awake = powerSaveBlocker.start('prevent-display-sleep');
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && (key === 'F11' || key === 'Escape'))
        window.setFullScreen(key === 'F11' && !window.isFullScreen());
    });
    window.webContents.on('did-finish-load', () => {
      this.sent = undefined;
      this.update();
    });
    window.webContents.on('render-process-gone', () => window.reload());
    window.on('closed', () => {
      powerSaveBlocker.stop(awake);
      this.window = undefined;
      this.onClosed();
    });
    await window.loadURL(pageUrl('player'));
    window.showInactive();
  }

  /** Setting the application's menu gives it to every window, and would put the GM's commands on this one. */
  hideMenu(): void {
    this.window?.removeMenu();
  }

  close(): void {
    this.window?.destroy();
  }

  /** Called whenever the campaign may have changed. The GM's own window is answered first. */
  update(): void {
    if (!this.window || this.isDue) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      this.send();
    });
  }

  /** Only a difference is sent, so not even the moment of a secret change reaches the screen. */
  private send(): void {
    if (this.campaign()?.isLent) return;
    try {
      const broadcast = broadcastOf(this.campaign(), this.blank);
      const text = JSON.stringify(broadcast);
      if (text !== this.sent) this.window?.webContents.send(PLAYER_CHANNEL, broadcast);
      this.sent = text;
    } catch (error) {
      logError("The players' screen could not be brought up to date:", error);
    }
  }
}
