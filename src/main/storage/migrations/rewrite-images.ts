import type { Image } from '../image';
import { fromJson, tables, type Row, type Sql } from '../sql';

const ENTRIES_AT_ONCE = 500;

/** Gives every stored image a new shape, in entries that are undone or shelved too. Otherwise undo would bring back old rows. */
export function rewriteImages(sql: Sql, upgrade: (kind: string, row: Row) => Row): void {
  const rewritten = ({ kind, id, before, after }: Image): Image => ({
    kind,
    id,
    before: before && upgrade(kind, before),
    after: after && upgrade(kind, after),
  });
  for (const table of ['entry', 'shelved_entry'] as const) {
    const entries = tables.selectFrom(table).select(['id', 'images']).orderBy('id').limit(ENTRIES_AT_ONCE);
    for (let page = sql.all(entries); page.length > 0;) {
      for (const { id, images: old } of page) {
        const images = JSON.stringify(fromJson<Image[]>(old).map(rewritten));
        if (images !== old) sql.update(table, id, { images });
      }
      page = sql.all(entries.where('id', '>', page.at(-1)?.id ?? 0));
    }
  }
}
