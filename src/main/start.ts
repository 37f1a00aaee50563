// Decides between the window and a command. Neither's rules are loaded before its window is on its way.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, Menu } from 'electron';
import { z } from 'zod';
import { launch } from './app/launch';
import { isPlainName } from './cli/names';
import { PrintPage } from './print/page';
import { registerScheme, servePages, type Source } from './windows/pages';

function isCommand(name: string): boolean {
  return name === 'sheets' || isPlainName(name);
}

/** The user's own arguments: from the first that is neither a Chromium flag nor the app's folder. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  const isOwn = (arg: string): boolean =>
    isCommand(arg) || (!arg.startsWith('-') && resolve(arg) !== resolve(app.getAppPath()));
  const start = args.findIndex(isOwn);
  return start < 0 ? [] : args.slice(start);
}

async function printSheets(args: string[]): Promise<number> {
  await app.whenReady();
  const source = Promise.withResolvers<Source>();
  servePages(source.promise);
  const page = new PrintPage({ offscreen: true });
  const { sheetsCommand } = await import('./cli/sheets');
  return sheetsCommand(args, page, source.resolve);
}

async function perform(name: string, args: string[]): Promise<number> {
  if (!isPlainName(name)) return printSheets(args);
  const { PLAIN_COMMANDS, runCommand } = await import('./cli/commands');
  return runCommand(PLAIN_COMMANDS[name], args);
}

// Compiling a schema on its first use costs more than it saves in an evening. Forecasts have threads of their own.
z.config({ jitless: true });
registerScheme();
// Electron would otherwise spend time on a default menu that is never shown.
Menu.setApplicationMenu(null);

const [first, ...rest] = userArguments();
if (first !== undefined && isCommand(first)) {
  // The hidden window of a print closes before its file is written.
  app.on('window-all-closed', () => undefined);
  void perform(first, rest).then((status) => process.stdout.write('', () => app.exit(status)));
} else {
  // Some Linux desktops hand a file over by its address.
  void launch(first?.startsWith('file://') ? fileURLToPath(first) : first);
}
