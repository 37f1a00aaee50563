import { dialog } from 'electron';
import { logError } from '../system/log';
import { pageUrl } from '../windows/windows';
import type { Desk } from './desk';

/** Crashes closer together than this are taken to have one cause. */
const SAME_CAUSE_MS = 10_000;
const RELOADS_IN_PLACE = 2;

/** Logs every error that nothing else handled, and brings a crashed page back. */
export function watchForCrashes(desk: Desk): void {
  const page = desk.window.webContents;
  process.on('uncaughtExceptionMonitor', (error) => logError(error));
  process.on('unhandledRejection', (error) => logError(error));
  page.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    if (level === 'error') logError(`${message} (${sourceId}:${lineNumber})`);
  });

  let streak = 0;
  let latest = 0;
  function recover(): void {
    if (page.isDestroyed()) return;
    // The address holds the screen and its record; all else is in the campaign.
    if (streak <= RELOADS_IN_PLACE) page.reload();
    else if (streak === RELOADS_IN_PLACE + 1) page.loadURL(pageUrl('index')).catch(logError);
    else {
      dialog.showErrorBox('Hullwatch', desk.words.t('recovery.gaveUp'));
      desk.window.close();
    }
  }
  page.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    logError(`The window's process ended: ${reason}, code ${exitCode}, at ${page.getURL()}`);
    streak = Date.now() - latest < SAME_CAUSE_MS ? streak + 1 : 1;
    latest = Date.now();
    // Navigating from inside this event can take the main process down too.
    setImmediate(recover);
  });
}
