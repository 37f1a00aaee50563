import { join } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';

export const SCHEME = 'hullwatch';
const APP_ORIGIN = `${SCHEME}://app`;

/** Set by `npm run dev`, which serves the pages itself. */
const devServer = app.isPackaged ? undefined : process.env['ELECTRON_RENDERER_URL'];

export function builtFile(...parts: string[]): string {
  return join(app.getAppPath(), 'out', ...parts);
}

export function pageUrl(page: 'index' | 'print' | 'player'): string {
  return `${devServer ?? APP_ORIGIN}/${page}.html`;
}

export function isOwnUrl(url: string): boolean {
  const origins = devServer ? [APP_ORIGIN, devServer, devServer.replace(/^http/, 'ws')] : [APP_ORIGIN];
  return origins.some((origin) => url.startsWith(`${origin}/`));
}

/** Every window is made here, so none can miss the hardening. */
export function createWindow(
  options: BrowserWindowConstructorOptions,
  preload: 'index' | 'player' = 'index',
): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: builtFile('preload', `${preload}.cjs`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => {
    // Only a reload of the same page, as after an error or a change in development.
    if (event.url.split('#')[0] !== window.webContents.getURL().split('#')[0]) event.preventDefault();
  });
  return window;
}
