// All that stands behind the GM's window. It is loaded while the window starts up.
import { app, type BrowserWindow } from 'electron';
import type { Outcome } from '../campaign/outcome';
import { backgroundIdle } from './background';
import { watchForCrashes } from './crashes';
import { Desk } from './desk';
import { dispatchToDesk } from './desk-operations';
import { installMenu } from './menu';
import type { Source } from './pages';
import { sourceOf } from './source';

interface Workplace extends Source {
  desk: (request: unknown) => Promise<Outcome>;
  open: (path: string) => void;
}

export function setUpWorkplace(window: BrowserWindow, file: string | undefined): Workplace {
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
    void backgroundIdle().then(() => app.exit());
  });
  if (file !== undefined) desk.tryToOpen(file);
  installMenu(desk);
  return {
    ...sourceOf(() => desk.use()),
    desk: (request) => dispatchToDesk(desk, request),
    open: (path) => desk.tryToOpen(path),
  };
}
