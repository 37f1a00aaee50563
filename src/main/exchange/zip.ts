// The files in a zip, each unpacked only when it is asked for and never past the size that it declares.
import { isUtf8 } from 'node:buffer';
import AdmZip from 'adm-zip';
import { LIMITS } from '#rules/common/exchange/limits';
import { reject } from '#rules/core/rejection';

export interface PackedFile {
  /** With `/` between its parts. */
  path: string;
  size: number;
  /** A link to somewhere else, or a device: it is never read. */
  isLink: boolean;
  read(): Buffer;
}

const [UNIX_TYPE, UNIX_LINK] = [0o170000, 0o120000];

export function isZip(bytes: Buffer): boolean {
  return /^504b(0304|0506)/.test(bytes.toString('hex', 0, 4));
}

/** The library tells of a broken archive by plain errors. */
function unpacking<Result>(work: () => Result): Result {
  try {
    return work();
  } catch {
    return reject('error.import.brokenZip');
  }
}

/** Windows writes names in the code page of its console. */
function nameOf(bytes: Buffer): string {
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'ibm866')
    .decode(bytes)
    .replaceAll('\\', '/')
    .normalize('NFC');
}

export function filesOfZip(bytes: Buffer): PackedFile[] {
  const zip = unpacking(() => new AdmZip(bytes));
  if (zip.getEntryCount() > LIMITS.folderFiles)
    reject('error.limit.folderFiles', { limit: LIMITS.folderFiles });
  const entries = unpacking(() => zip.getEntries()).filter(({ isDirectory }) => !isDirectory);
  if (entries.some(({ header }) => header.encrypted)) reject('error.import.lockedZip');
  return entries.map((entry) => ({
    path: nameOf(entry.rawEntryName),
    size: entry.header.size,
    isLink: ((entry.attr >>> 16) & UNIX_TYPE) === UNIX_LINK,
    read: () => (entry.header.size === 0 ? Buffer.alloc(0) : unpacking(() => entry.getData())),
  }));
}
