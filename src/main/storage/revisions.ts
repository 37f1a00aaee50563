// A revision swaps the end of the journal for another: a correction, a rewind, a replay or a discard. The side
// that is not in force lies on a shelf, so undoing and redoing one is the same swap.
import { intact, sealed } from './checksums';
import type { StoredEntry } from './entries';
import { fromJson, Sql, tables, type Tables } from './sql';

export type Revision = Tables['revision'];
export type Timeline = Tables['timeline'];

/** The entries that a rewind has set aside. */
export interface Aside {
  shelf: number;
  count: number;
  /** The moment that they had reached. */
  until: number;
  /** An entry with a later id was played after the rewind. */
  lastId: number;
}

const TIMELINE = tables.selectFrom('timeline').selectAll().compile();
const NEWEST_FIRST = tables.selectFrom('revision').selectAll().orderBy('id', 'desc');
const IN_FORCE = NEWEST_FIRST.where('undone', '=', 0).limit(1).compile();
const NEWEST = NEWEST_FIRST.limit(1).compile();
const UNDONE = tables.selectFrom('revision').selectAll().where('undone', '>', 0).orderBy('id').compile();

export function readTimeline(sql: Sql): Timeline {
  const row = sql.first(TIMELINE);
  return row ? intact('timeline', row) : { id: 1, reserved: 0, shelves: 0, aside: null };
}

export function writeTimeline(sql: Sql, patch: Partial<Timeline>): void {
  const timeline = sealed({ ...readTimeline(sql), ...patch });
  sql.run(tables.deleteFrom('timeline'));
  sql.insert('timeline', timeline);
}

export function asideIn(cell: string | null): Aside | null {
  return fromJson(cell ?? 'null');
}

export function latestInForce(sql: Sql): Revision | undefined {
  return sql.first(IN_FORCE);
}

/** The next to be redone comes first. */
export function undoneRevisions(sql: Sql): Revision[] {
  return sql.all(UNDONE);
}

export function newShelf(sql: Sql): number {
  const shelves = readTimeline(sql).shelves + 1;
  writeTimeline(sql, { shelves });
  return shelves;
}

export function readShelf(sql: Sql, shelf: number): StoredEntry[] {
  return sql
    .all(tables.selectFrom('shelved_entry').selectAll().where('shelf', '=', shelf).orderBy('id'))
    .map((row) => ({
      ...fromJson<Omit<StoredEntry, 'images'>>(intact('shelved_entry', row).entry),
      images: fromJson(row.images),
    }));
}

/** Puts entries on a shelf in place of what was there. */
export function shelve(sql: Sql, shelf: number, entries: StoredEntry[]): void {
  sql.run(tables.deleteFrom('shelved_entry').where('shelf', '=', shelf));
  for (const { images, ...entry } of entries)
    sql.insert(
      'shelved_entry',
      sealed({ shelf, entry: JSON.stringify(entry), images: JSON.stringify(images) }),
    );
}

/** Something new is about to follow the cursor. Revisions that were undone, or whose entries it cuts into, can no longer be swapped. */
export function forgetRevisionsBeyond(sql: Sql, cursor: number): void {
  const isBeyond = ({ undone, cursor_after: end }: Revision, cut = cursor): boolean =>
    undone > 0 || end > cut;
  const newest = sql.first(NEWEST);
  if (!newest || !isBeyond(newest)) return;
  const all = sql.all(NEWEST_FIRST);
  let cut = cursor;
  const firstKept = all.findIndex((revision) => {
    if (!isBeyond(revision, cut)) return true;
    // Those before it would be swapped with entries that it has replaced.
    if (revision.undone === 0) cut = Math.min(cut, revision.first - 1);
    return false;
  });
  const forgotten = all.splice(0, firstKept < 0 ? all.length : firstKept);
  const shelvesOf = ({ id, aside_before: before, aside_after: after }: Revision): number[] => [
    id,
    ...[before, after].flatMap((cell) => asideIn(cell)?.shelf ?? []),
  ];
  const needed = new Set([...all.flatMap(shelvesOf), asideIn(readTimeline(sql).aside)?.shelf]);
  for (const shelf of forgotten.flatMap(shelvesOf)) if (!needed.has(shelf)) shelve(sql, shelf, []);
  for (const { id } of forgotten) sql.run(tables.deleteFrom('revision').where('id', '=', id));
}
