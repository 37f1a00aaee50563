import { statSync, writeFileSync } from 'node:fs';
import { reject } from '#rules/core/rejection';
import { withFile } from './file-errors';
import { readFormat } from './storage/file';

/** Writes a PDF or an export. It replaces an older one, but a slip of the hand cannot replace a campaign. */
export function writeOutput(path: string, contents: string | Uint8Array): void {
  withFile(path, 'writing', () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() && readFormat(path) !== undefined) {
      reject('error.file.isCampaign', { path });
    }
    writeFileSync(path, contents);
  });
}
