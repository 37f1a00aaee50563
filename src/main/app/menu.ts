import { appendFileSync } from 'node:fs';
import { Menu, shell, type MenuItemConstructorOptions, type WebContents } from 'electron';
import type { MenuSignal } from '#channels/window';
import type { WordKey } from '#rules/core/words';
import { dataFolder, ensureFolder } from '../system/folders';
import { logFile } from '../system/log';
import type { Desk } from './desk';

const separator: MenuItemConstructorOptions = { type: 'separator' };

/** Electron's own steps are powers of 1.2, which pass by the round figures. */
const ZOOMS = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

let installedFor = '';

function stepZoom(page: WebContents, way: 'zoomIn' | 'zoomOut'): void {
  const now = Math.round(page.zoomFactor * 100) / 100;
  const next = way === 'zoomIn' ? ZOOMS.find((step) => step > now) : ZOOMS.findLast((step) => step < now);
  page.setZoomFactor(next ?? now);
}

async function showLog(): Promise<void> {
  ensureFolder(dataFolder());
  appendFileSync(logFile(), '');
  const failure = await shell.openPath(logFile());
  if (failure) shell.showItemInFolder(logFile());
}

/** Builds the native menu anew when its language or the presence of a campaign has changed. */
export function installMenu(desk: Desk, platform = process.platform): void {
  const { t, language } = desk.words;
  const playing = desk.campaign !== undefined;
  if (installedFor === `${language} ${playing}`) return;
  installedFor = `${language} ${playing}`;

  const item = (
    signal: MenuSignal,
    options: MenuItemConstructorOptions = {},
  ): MenuItemConstructorOptions => ({
    id: signal,
    label: t(`menu.${signal}`),
    click: () => desk.signal(signal),
    ...options,
  });
  const role = (name: MenuItemConstructorOptions['role'], label: WordKey): MenuItemConstructorOptions => ({
    role: name,
    label: t(label),
  });
  const zoom = (id: 'zoomIn' | 'zoomOut', accelerator: string): MenuItemConstructorOptions => ({
    id,
    accelerator,
    label: t(`menu.${id}`),
    click: () => stepZoom(desk.window.webContents, id),
  });
  // The page handles these keys itself: it knows the keyboard layout, and whether a field has the focus.
  const shownKey = (accelerator: string): MenuItemConstructorOptions => ({
    accelerator,
    registerAccelerator: false,
  });
  const isMac = platform === 'darwin';

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      {
        label: t('menu.file'),
        submenu: [
          item('new', { accelerator: 'CmdOrCtrl+N' }),
          item('fromExport'),
          item('open', { accelerator: 'CmdOrCtrl+O' }),
          item('close', { enabled: playing }),
          separator,
          item('sheets', { enabled: playing, accelerator: 'CmdOrCtrl+P' }),
          item('import', { enabled: playing }),
          item('export', { enabled: playing }),
          item('exportCsv', { enabled: playing }),
          item('exportNotes', { enabled: playing }),
          separator,
          item('backups', { enabled: playing }),
          item('saveCopy', { enabled: playing }),
          ...(isMac ? [] : [separator, role('quit', 'menu.quit')]),
        ],
      },
      {
        label: t('menu.edit'),
        submenu: [
          item('undo', shownKey('CmdOrCtrl+Z')),
          item('redo', shownKey('CmdOrCtrl+Shift+Z')),
          separator,
          role('cut', 'menu.cut'),
          role('copy', 'menu.copy'),
          role('paste', 'menu.paste'),
          role('selectAll', 'menu.selectAll'),
          separator,
          item('search', { enabled: playing, ...shownKey('CmdOrCtrl+K') }),
        ],
      },
      {
        label: t('menu.view'),
        submenu: [
          zoom('zoomIn', 'CmdOrCtrl+='),
          { ...zoom('zoomIn', 'CmdOrCtrl+Plus'), visible: false },
          zoom('zoomOut', 'CmdOrCtrl+-'),
          role('resetZoom', 'menu.resetZoom'),
          separator,
          role('togglefullscreen', 'menu.fullScreen'),
        ],
      },
      ...(isMac ? [role('windowMenu', 'menu.window')] : []),
      {
        label: t('menu.help'),
        submenu: [
          item('keys', { enabled: playing }),
          { id: 'log', label: t('menu.log'), click: () => void showLog() },
          item('about'),
        ],
      },
    ]),
  );
  desk.players.hideMenu();
}
