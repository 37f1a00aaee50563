// The files of a folder or a zip of notes. Links in notes are looked up among these alone, so none leads outside.
import { lstatSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import { sum } from '#rules/core/prompts';
import { reject } from '#rules/core/rejection';
import { withFile } from '../../system/file-errors';
import { readInput } from '../read-input';
import type { PackedFile } from '../zip';

export interface Folder {
  /** Empty for files that came one by one. */
  name: string;
  files: PackedFile[];
  /** The files and folders whose names begin with a dot, which are not looked into. */
  hidden?: string[];
}

export function isNote(path: string): boolean {
  return /\.(?:md|markdown)$/i.test(path);
}

export function isPicture(path: string): boolean {
  return /\.(?:png|jpe?g|webp|gif|svg|bmp|avif)$/i.test(path);
}

export function folderAt(root: string): Folder {
  const folder = {
    name: basename(resolve(root)).normalize('NFC') || root,
    files: Array<PackedFile>(),
    hidden: Array<string>(),
  };
  const inner = [''];
  let seen = 0;
  for (const parent of inner) {
    const place = join(root, parent);
    for (const entry of withFile(place, 'reading', () => readdirSync(place, { withFileTypes: true }))) {
      if (++seen > LIMITS.folderFiles) reject('error.limit.folderFiles', { limit: LIMITS.folderFiles });
      const [path, whole] = [parent + entry.name, join(place, entry.name)];
      if (entry.name.startsWith('.')) folder.hidden.push(path);
      else if (entry.isDirectory()) inner.push(`${path}/`);
      else
        folder.files.push({
          path: path.normalize('NFC'),
          size: withFile(whole, 'reading', () => lstatSync(whole)).size,
          isLink: !entry.isFile(),
          read: () => readInput(whole, LIMITS.importMegabytes, 'error.limit.import'),
        });
    }
  }
  return folder;
}

export function folderOfZip(name: string, packed: PackedFile[]): Folder {
  const limit = LIMITS.folderMegabytes;
  if (sum(packed.map(({ size }) => size)) > limit * MEGABYTE) reject('error.limit.folder', { limit });
  const all = packed
    .filter(({ path }) => !path.startsWith('__MACOSX/'))
    .map((file) => ({ ...file, path: file.path.replace(/^(?:\.\/)+/, '') }));
  const leadsOut = (path: string): boolean => /^\/|^[a-z]:|(?:^|\/)\.\.\//i.test(path);
  // A folder that is zipped whole has its name in front of every path.
  const tops = new Set(
    all.flatMap(({ path }) =>
      leadsOut(path) || path === '.DS_Store' ? [] : path.slice(0, path.indexOf('/') + 1),
    ),
  );
  const [top = ''] = tops.size === 1 ? tops : [];
  const [files, hidden] = [Array<PackedFile>(), new Set<string>()];
  for (const file of all) {
    const path = file.path.startsWith(top) ? file.path.slice(top.length) : file.path;
    const [dotted] = /^(?:.*?\/)??\.[^/]*/.exec(path) ?? [];
    if (leadsOut(file.path)) files.push({ ...file, isLink: true });
    else if (dotted === undefined) files.push({ ...file, path });
    else hidden.add(dotted);
  }
  return { name: top.slice(0, -1) || name || 'zip', files, hidden: [...hidden] };
}
