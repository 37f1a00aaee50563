// Writes the Library as a folder of Markdown that Obsidian opens and Import takes back.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { reject } from '#rules/core/rejection';
import { translator } from '#words/translator';
import type { Campaign } from '../../campaign/campaign';
import { readPicture } from '../../storage/pictures';
import { readState } from '../../storage/state';
import { withFile } from '../../system/file-errors';
import { report } from '../../system/progress';
import { LibraryFiles, pictureStem } from './library-files';

const PICTURES = 'attachments';

function writeFiles(campaign: Campaign, root: string): void {
  const library = new LibraryFiles(campaign.context(), translator(readState(campaign.sql).language));
  const pictures = new Map<string, string>();
  function write(path: string, contents: string | Uint8Array): void {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  function fileOf(hash: string): string {
    const known = pictures.get(hash);
    if (known) return known;
    const { type, bytes } = readPicture(campaign.sql, hash) ?? reject('error.picture.unknown');
    const name = `${pictureStem(hash)}.${type.replace('image/', '')}`;
    write(`${PICTURES}/${name}`, bytes);
    pictures.set(hash, name);
    return name;
  }
  mkdirSync(root);
  library.entries.forEach((entry, index, { length }) => {
    report('writing', index, length);
    write(library.pathOf(entry.id), library.textOf(entry, fileOf));
  });
}

/** The folder appears whole or not at all, and never replaces anyone's files. */
export function exportNotes(campaign: Campaign, path: string): void {
  withFile(path, 'writing', () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && (!existing.isDirectory() || readdirSync(path).length > 0))
      reject('error.export.folderInUse', { path });
    const draft = mkdtempSync(`${resolve(path)}.part-`);
    try {
      campaign.read(() => writeFiles(campaign, join(draft, 'notes')));
      if (existing) rmdirSync(path);
      renameSync(join(draft, 'notes'), path);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  });
}
