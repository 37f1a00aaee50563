import { join } from 'node:path';
import { app, nativeTheme, screen, type BrowserWindow, type Rectangle } from 'electron';
import { CHANNELS } from '#channels/window';
import { answer, servePages } from '../windows/pages';
import { createWindow, pageUrl } from '../windows/windows';
import { readSettings, writeSettings } from './settings';

const BACKGROUNDS = { dark: '#0e1419', light: '#e9ecea' };

/** A remembered position may be on a monitor that is no longer there. */
function isOnScreen({ x, y, width, height }: Rectangle): boolean {
  return screen
    .getAllDisplays()
    .some(
      ({ workArea: area }) =>
        x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y,
    );
}

function createMainWindow(): BrowserWindow {
  const { bounds, maximized } = readSettings();
  const window = createWindow({
    title: 'Hullwatch',
    icon: join(app.getAppPath(), 'resources', 'window-icon.png'),
    ...(bounds && isOnScreen(bounds) ? bounds : { width: 1280, height: 720, useContentSize: true }),
    minWidth: 960,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUNDS.dark : BACKGROUNDS.light,
  });
  if (maximized) window.maximize();
  window.on('close', () =>
    writeSettings({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
  );
  return window;
}

export async function launch(file: string | undefined): Promise<void> {
  let handedOver = file;
  let handOver = (path: string): void => void (handedOver = path);
  // On macOS a double-clicked file arrives as an event, possibly before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    handOver(path);
  });
  await app.whenReady();

  nativeTheme.themeSource = readSettings().theme;
  const window = createMainWindow();
  const started = import('./start-desk').then(({ startDesk }) => {
    const ready = startDesk(window, handedOver);
    handOver = ready.open;
    return ready;
  });
  servePages(started);
  answer(CHANNELS.desk, async (request) => (await started).desk(request));
  await window.loadURL(pageUrl('index'));
}
