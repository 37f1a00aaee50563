// All that stands behind the GM's window. It is loaded while the window starts up.
import { app, type BrowserWindow } from 'electron';
import { workersIdle } from '../campaign/long-work';
import type { Outcome } from '../campaign/outcome';
import type { Source } from '../windows/pages';
import { sourceOf } from '../windows/source';
import { watchForCrashes } from './crashes';
import { Desk } from './desk';
import { dispatchToDesk } from './desk-operations';
import { installMenu } from './menu';

interface StartedDesk extends Source {
  desk: (request: unknown) => Promise<Outcome>;
  open: (path: string) => void;
}

export function startDesk(window: BrowserWindow, file: string | undefined): StartedDesk {
  const desk = new Desk(window);
  watchForCrashes(desk);
  window.on('closed', () => {
    desk.players.close();
    desk.close();
    app.quit();
  });
  app.once('will-quit', (event) => {
    // Every command is on disk already; this only lets the last backup finish.
    event.preventDefault();
    void workersIdle().then(() => app.exit());
  });
  if (file !== undefined) desk.tryToOpen(file);
  installMenu(desk);
  return {
    ...sourceOf(() => desk.host),
    desk: (request) => dispatchToDesk(desk, request),
    open: (path) => desk.tryToOpen(path),
  };
}
