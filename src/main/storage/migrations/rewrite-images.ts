import type { Image } from '../records';
import { fromJson, tables, type Row, type Sql } from '../sql';

const ENTRIES_AT_ONCE = 500;

/**
 * For a migration that changes a record table: gives every stored image of that `kind` (as the rules name it)
 * the new shape, in entries that are undone too. Otherwise undo and redo would bring back rows of the old one.
 */
export function rewriteImages(sql: Sql, kind: string, upgrade: (row: Row) => Row): void {
  const rewritten = (image: Image): Image =>
    image.kind === kind
      ? {
          ...image,
          before: image.before && upgrade(image.before),
          after: image.after && upgrade(image.after),
        }
      : image;
  const entries = tables.selectFrom('entry').select(['id', 'images']).orderBy('id').limit(ENTRIES_AT_ONCE);
  for (let page = sql.all(entries); page.length > 0;) {
    for (const { id, images: old } of page) {
      const images = JSON.stringify(fromJson<Image[]>(old).map(rewritten));
      if (images !== old) sql.run(tables.updateTable('entry').set({ images }).where('id', '=', id));
    }
    page = sql.all(entries.where('id', '>', page.at(-1)?.id ?? 0));
  }
}
