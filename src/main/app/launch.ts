import { join } from 'node:path';
import { app, Menu, nativeTheme, screen, type BrowserWindow, type Rectangle } from 'electron';
import { CHANNELS } from '#preload/channels';
import { backgroundIdle } from './background';
import { watchForCrashes } from './crashes';
import { Desk } from './desk';
import { dispatchToDesk } from './desk-operations';
import { installMenu } from './menu';
import { answer, serveRenderer } from './serve';
import { readSettings, writeSettings } from './settings';
import { createWindow, pageUrl } from './windows';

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
    icon: join(app.getAppPath(), 'resources', 'icon.png'),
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
  // Spares Electron building its default menu.
  Menu.setApplicationMenu(null);
  await app.whenReady();

  nativeTheme.themeSource = readSettings().theme;
  const desk = new Desk(createMainWindow());
  handOver = (path) => desk.tryToOpen(path);
  serveRenderer(() => desk.use());
  watchForCrashes(desk);
  answer(CHANNELS.desk, (request) => dispatchToDesk(desk, request));
  desk.window.on('closed', () => {
    desk.players.close();
    desk.close();
    app.quit();
  });
  app.once('will-quit', (event) => {
    // Every command is on disk already; this only lets the last backup finish.
    event.preventDefault();
    void backgroundIdle().then(() => app.exit());
  });
  const loading = desk.window.loadURL(pageUrl('index'));
  if (handedOver !== undefined) desk.tryToOpen(handedOver);
  installMenu(desk);
  await loading;
}
