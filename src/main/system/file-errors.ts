import { Rejection, type ErrorCode } from '#rules/core/rejection';
import { message, type Message } from '#rules/core/words';
import { logError } from './log';

/** By the start of a Node or SQLite error code; the first match wins. */
const CAUSES: [prefix: string, reading: ErrorCode, writing?: ErrorCode][] = [
  ['ENOENT', 'error.file.missing', 'error.file.noFolder'],
  ['ENOTDIR', 'error.file.missing', 'error.file.noFolder'],
  ['EEXIST', 'error.file.exists'],
  ['EISDIR', 'error.file.isFolder'],
  ['EACCES', 'error.file.unreadable', 'error.file.unwritable'],
  ['EPERM', 'error.file.unreadable', 'error.file.unwritable'],
  ['EROFS', 'error.file.unwritable'],
  ['ENOSPC', 'error.file.full'],
  ['EDQUOT', 'error.file.full'],
  ['EBUSY', 'error.file.busy'],
  ['EFBIG', 'error.file.full'],
  ['SQLITE_FULL', 'error.file.full'],
  ['SQLITE_BUSY', 'error.file.busy'],
  ['SQLITE_READONLY_DBMOVED', 'error.file.moved'],
  ['SQLITE_READONLY', 'error.file.unwritable'],
  ['SQLITE_CANTOPEN', 'error.file.unreadable', 'error.file.unwritable'],
  ['SQLITE_CORRUPT', 'error.file.damaged'],
  ['SQLITE_NOTADB', 'error.file.damaged'],
  ['SQLITE_IOERR_WRITE', 'error.file.writeFailed'],
  ['SQLITE_IOERR', 'error.file.io'],
  ['E', 'error.file.io'],
];

/** A mistyped path is not worth a line in the log. */
const SLIPS = new Set(['ENOENT', 'ENOTDIR', 'EEXIST', 'EISDIR']);

/** Names the cause of any failure in words that a GM can act on, and logs what lies behind it. */
export function explainFailure(error: unknown, path: string, doing: 'reading' | 'writing'): Message {
  if (error instanceof Rejection) return error.reason;
  const detail = error instanceof Error ? error.message : String(error);
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (!SLIPS.has(code)) logError(`While ${doing} ${path}:`, error);
  const cause = code.startsWith('ERR_') ? undefined : CAUSES.find(([prefix]) => code.startsWith(prefix));
  if (!cause) return message('error.request.failed', { detail });
  const [, reading, writing = reading] = cause;
  return message(doing === 'reading' ? reading : writing, { path, detail });
}

export function withFile<Result>(path: string, doing: 'reading' | 'writing', work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Rejection(explainFailure(error, path, doing));
  }
}
