// Finds the file that a link names, as Obsidian does.
import { posix } from 'node:path';

export function keyOf(path: string): string {
  return path
    .normalize('NFC')
    .toLowerCase()
    .replace(/\.(?:md|markdown)$/, '');
}

/** A note's title: the name of its file. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/\.(?:md|markdown)$/i, '');
}

export class PathIndex<File extends { path: string }> {
  private readonly byPath = new Map<string, File>();
  /** By each end of a path, the file that lies nearest the root. */
  private readonly byEnd = new Map<string, File>();

  private readonly root: string;

  constructor(files: File[], folderName: string) {
    this.root = `/${keyOf(folderName)}/`;
    const depth = ({ path }: File): number => path.split('/').length;
    for (const file of files.toSorted((a, b) => depth(b) - depth(a) || (a.path < b.path ? 1 : -1))) {
      const parts = keyOf(file.path).split('/');
      this.byPath.set(parts.join('/'), file);
      for (let from = Math.max(0, parts.length - 10); from < parts.length; from++)
        this.byEnd.set(parts.slice(from).join('/'), file);
    }
  }

  /** Beside the note that it is `from`, else from the root, else anywhere by the end of its path. */
  find(target: string, from: string): File | undefined {
    const key = keyOf(target.trim().replaceAll('\\', '/'));
    if (key.startsWith('/')) return this.byPath.get(key.slice(1));
    const beside = this.byPath.get(posix.join(keyOf(`${posix.dirname(from)}/`), key));
    const [first, second] = key.includes('/')
      ? [this.byPath.get(key), beside]
      : [beside, this.byPath.get(key)];
    if (first ?? second ?? key.startsWith('.')) return first ?? second;
    // The folder may be a part of the vault that the link was written in.
    const at = `/${key}`.indexOf(this.root);
    return (
      this.byEnd.get(key) ?? (at < 0 ? undefined : this.byPath.get(`/${key}`.slice(at + this.root.length)))
    );
  }
}
