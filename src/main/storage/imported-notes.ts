// Notes are outside undo, but for what an import replaced: that comes back, unless the note was edited since.
import { hash } from 'node:crypto';
import { isBlank, type NoteBody } from '#rules/core/document';
import { AUDIENCES } from '#rules/core/store';
import type { Image } from './image';
import { readNote, revisionsOf, writeNote } from './notes';
import type { Sql } from './sql';

/** Whatever the order of the keys in it. */
export function digestOf(body: NoteBody): string {
  const sorted = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return isBlank(body) ? '' : hash('sha256', JSON.stringify(body, sorted), 'base64url').slice(0, 22);
}

/** Follows the undoing or redoing of a `noteImport`. Gives the id of the record, if one of its notes changed. */
export function followImport(sql: Sql, { before, after }: Image): number | undefined {
  const row = after ?? before;
  const recordId = Number(row?.['record_id']);
  let changed: number | undefined;
  for (const audience of AUDIENCES) {
    const [old, imported] = [row?.[`${audience}_before`], row?.[`${audience}_after`]];
    const [from, to] = after ? [old, imported] : [imported, old];
    if (old === null || digestOf(readNote(sql, recordId, audience)) !== from) continue;
    const body =
      to === ''
        ? ''
        : revisionsOf(sql, { recordId, audience }).find((each) => digestOf(each.body) === to)?.body;
    if (body === undefined) continue;
    writeNote(sql, { recordId, audience, body });
    changed = recordId;
  }
  return changed;
}
