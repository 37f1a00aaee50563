import { join } from 'node:path';
import { dataFolder } from './folders';

export function logFile(): string {
  return join(dataFolder(), 'hullwatch.log');
}

/** The logger is loaded by the first error, so a run without any never pays for it. */
async function append(parts: unknown[]): Promise<void> {
  const { default: log } = await import('electron-log/node');
  // On the command line, stdout and stderr belong to the answer.
  log.transports.console.level = false;
  log.transports.console.writeFn = () => undefined;
  log.transports.file.resolvePathFn = logFile;
  log.error(...parts);
}

export function logError(...parts: unknown[]): void {
  // A log that cannot be written has nowhere to say so.
  append(parts).catch(() => undefined);
}
