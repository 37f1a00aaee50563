// The entry point on Electron's plain Node.
import { reject } from '#rules/core/rejection';
import { PLAIN_COMMANDS, runCommand } from './commands';

const [name = 'help', ...args] = process.argv.slice(2);
const command = PLAIN_COMMANDS[name] ?? (() => reject('error.request.unknownName', { name }));

process.exitCode = await runCommand(command, args);
