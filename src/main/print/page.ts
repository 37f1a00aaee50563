import type { BrowserWindow, WebContents } from 'electron';
import { createWindow, pageUrl } from '../windows/windows';
import type { PrintRequest } from './request';

/** The hidden window in which sheets are laid out. It starts loading before it is told which. */
export class PrintPage {
  private readonly window: BrowserWindow;
  private readonly loading: Promise<unknown>;

  /** With no display, a hidden window that is not `offscreen` kills the process. */
  constructor({ offscreen }: { offscreen: boolean }) {
    this.window = createWindow({ show: false, webPreferences: { offscreen, backgroundThrottling: false } });
    this.loading = this.window.loadURL(pageUrl('print')).catch(String);
  }

  get contents(): WebContents {
    return this.window.webContents;
  }

  /** Waits until the fonts and portraits are in. Returns what went wrong, if anything did. */
  async layOut(request: PrintRequest): Promise<string | undefined> {
    const failure: unknown =
      (await this.loading) ??
      (await this.contents.executeJavaScript(`window.layOutSheets(${JSON.stringify(request)})`));
    return typeof failure === 'string' ? failure : undefined;
  }

  close(): void {
    this.window.destroy();
  }
}
