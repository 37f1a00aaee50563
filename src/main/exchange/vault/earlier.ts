// Which pages a folder has made before, so that importing it again updates them.
import type { NoteImport } from '#rules/common/library/records';
import type { Context } from '#rules/core/context';
import { keyOf, stemOf } from './paths';

function nameKey(path: string): string {
  return keyOf(stemOf(path));
}

/**
 * The latest import of each path, from the folder of this name. A folder may also be renamed or zipped, or come in
 * part, so failing that it is the one that shares most of its notes' names with these.
 */
export function earlierImports(
  ctx: Context,
  name: string,
  paths: string[],
): { folder: string; imports: Map<string, NoteImport> } {
  const folders = Map.groupBy(ctx.store.all('noteImport'), ({ folder }) => folder);
  const names = new Set(paths.map(nameKey));
  const shared = [...folders].map(([folder, imports]) => {
    const own = new Set(imports.map(({ path }) => nameKey(path)));
    const count = own.intersection(names).size;
    return { folder, count: count * 2 > Math.min(own.size, names.size) ? count : 0 };
  });
  const [likeliest] = shared.filter(({ count }) => count > 0).toSorted((a, b) => b.count - a.count);
  const folder = name !== '' && folders.has(name) ? name : (likeliest?.folder ?? name);
  const latest = new Map(folders.get(folder)?.map((each) => [each.recordId, each]));
  const byPath = new Map([...latest.values()].map((each) => [each.path, each]));
  const byKey = new Map([...latest.values()].map((each) => [keyOf(each.path), each]));

  const imports = new Map<string, NoteImport>();
  function claim(path: string, found: NoteImport | undefined): void {
    if (found && !imports.has(path) && latest.delete(found.recordId)) imports.set(path, found);
  }
  for (const path of paths) claim(path, byPath.get(path));
  for (const path of paths) claim(path, byKey.get(keyOf(path)));
  // A note that was moved is known by its name, if no other could be meant.
  const left = Map.groupBy(latest.values(), ({ path }) => nameKey(path));
  for (const [key, same] of Map.groupBy(
    paths.filter((path) => !imports.has(path)),
    nameKey,
  ))
    for (const path of same) {
      const candidates = left.get(key) ?? [];
      const ends = candidates.filter(
        (each) =>
          keyOf(each.path).endsWith(`/${keyOf(path)}`) || keyOf(path).endsWith(`/${keyOf(each.path)}`),
      );
      const [only, other] = ends.length > 0 || same.length > 1 ? ends : candidates;
      if (!other) claim(path, only);
    }
  return { folder, imports };
}
