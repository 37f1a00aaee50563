import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { launch } from './app/launch';
import { registerScheme } from './app/serve';
import { PLAIN_COMMANDS, runCommand, type CliCommand } from './cli/commands';
import { sheetsCommand } from './cli/sheets';
import { dataFolder } from './folders';

const COMMANDS = new Map<string, CliCommand>([...Object.entries(PLAIN_COMMANDS), ['sheets', sheetsCommand]]);

/** The user's own arguments: from the first that is neither a Chromium flag nor the app's folder. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  const isOwn = (arg: string): boolean =>
    COMMANDS.has(arg) || (!arg.startsWith('-') && resolve(arg) !== resolve(app.getAppPath()));
  const start = args.findIndex(isOwn);
  return start < 0 ? [] : args.slice(start);
}

app.setPath('userData', join(dataFolder(), 'chromium'));
registerScheme();

const [first, ...rest] = userArguments();
const command = COMMANDS.get(first ?? '');
if (command) {
  // The hidden window of a print closes before its file is written.
  app.on('window-all-closed', () => undefined);
  void runCommand(command, rest).then((status) => process.stdout.write('', () => app.exit(status)));
} else {
  // Some Linux desktops hand a file over by its address.
  void launch(first?.startsWith('file://') ? fileURLToPath(first) : first);
}
