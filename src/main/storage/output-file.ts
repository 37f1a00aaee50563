import { realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { reject } from '#rules/core/rejection';
import { withFile } from '../system/file-errors';
import { draftOf, renamePatiently } from '../system/folders';
import { readFormat, writeNewFile } from './disk';

/**
 * Writes a PDF or an export. It replaces an older one only once it is whole, and a slip of the hand cannot
 * replace a campaign.
 */
export function writeOutput(path: string, contents: string | Uint8Array): void {
  withFile(path, 'writing', () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return writeFileSync(path, contents);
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
