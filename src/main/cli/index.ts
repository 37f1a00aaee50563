// The entry point on Electron's plain Node.
import { reject } from '#rules/core/rejection';
import { PLAIN_COMMANDS, runCommand } from './commands';
import { isPlainName } from './names';

const [name = 'help', ...args] = process.argv.slice(2);
const command = isPlainName(name)
  ? PLAIN_COMMANDS[name]
  : (): never => reject('error.request.unknownName', { name });

process.exitCode = await runCommand(command, args);
