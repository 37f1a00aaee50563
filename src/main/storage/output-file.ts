import { closeSync, openSync, realpathSync, rmSync, statSync } from 'node:fs';
import { reject } from '#rules/core/rejection';
import { withFile } from '../system/file-errors';
import { draftOf, renamePatiently } from '../system/folders';
import { readFormat, writeContents, writeNewFile, type Contents } from './disk';

function writeToDevice(path: string, contents: Contents): void {
  const descriptor = openSync(path, 'w');
  try {
    writeContents(descriptor, contents);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes a PDF or an export. It replaces an older one only once it is whole, and a slip of the hand cannot
 * replace a campaign.
 */
export function writeOutput(path: string, contents: Contents): void {
  withFile(path, 'writing', () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return writeToDevice(path, contents);
    if (existing && readFormat(path) !== undefined) reject('error.file.isCampaign', { path });
    const target = existing ? realpathSync(path) : path;
    const draft = draftOf(target);
    writeNewFile(draft, contents);
    try {
      renamePatiently(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
