// Files and text that are chosen, dropped or pasted, on their way to the import dialog.
import type { Input } from '#preload/bridge';
import { LIMITS, MEGABYTE, megabytesByPath } from '#rules/common/exchange/limits';
import { message } from '#rules/core/words';
import { showProblem } from '../../ui/notices';
import { observable } from '../../ui/observable';

export type Incoming = Input<'import.files'>['files'][number];

/** `null` while the dialog is closed. */
export const incoming = observable<Incoming[] | null>(null);

export function add(files: Incoming[]): void {
  incoming.set([...(incoming.get() ?? []), ...files]);
}

function read(file: File): Promise<Incoming[]> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('loadend', () => {
      const { result } = reader;
      if (typeof result === 'string')
        return resolve([{ name: file.name, base64: result.split('base64,')[1] ?? '' }]);
      showProblem(message('error.import.unreadable', { name: file.name }));
      resolve([]);
    });
    reader.readAsDataURL(file);
  });
}

/** Main reads a folder, a zip or a map by its path, since each may be far larger than the rest. */
export async function readFiles(files: File[], folders: File[] = []): Promise<Incoming[]> {
  const pathOf = (file: File): string =>
    folders.includes(file) || megabytesByPath(file.name) ? window.hullwatch.pathOf(file) : '';
  const limit = LIMITS.importMegabytes;
  if (files.reduce((all, file) => all + (pathOf(file) ? 0 : file.size), 0) > limit * MEGABYTE) {
    showProblem(message('error.limit.import', { limit }));
    return [];
  }
  const all = files.map(async (file) =>
    pathOf(file) ? [{ name: file.name, path: pathOf(file) }] : read(file),
  );
  return (await Promise.all(all)).flat();
}
