// The lines that the GM writes in the journal. They are prose, so they stay when the entries around them go.
import type { Selectable } from 'kysely';
import { reseal } from './checksums';
import { idAt, type StoredEntry } from './entries';
import { bound, Sql, tables, type Tables } from './sql';

export type LineRow = Selectable<Tables['journal_line']>;

const FROM = tables.selectFrom('journal_line').selectAll().where('position', '>=', 0).compile();

export function linesFrom(sql: Sql, position: number): LineRow[] {
  return sql.all(bound(FROM, position));
}

export function findLine(sql: Sql, id: number): LineRow | undefined {
  return sql.first(tables.selectFrom('journal_line').selectAll().where('id', '=', id));
}

/** The entries after `position` are gone for good, and their ids may be used again. */
export function gatherLinesAt(sql: Sql, position: number): void {
  for (const line of linesFrom(sql, position + 1))
    reseal(sql, 'journal_line', line, { position, entry_id: idAt(sql, position) });
}

/** The entries from `first` on have been swapped. A line goes with its own, or stands by the nearest before that until it is back. */
export function moveLines(sql: Sql, first: number, outgoing: StoredEntry[], incoming: StoredEntry[]): void {
  const positions = new Map(incoming.map(({ id }, index) => [id, first + index]));
  let nearest = first - 1;
  const fallbacks = outgoing.map(({ id }) => (nearest = positions.get(id) ?? nearest));
  for (const line of linesFrom(sql, 0)) {
    const position = positions.get(line.entry_id) ?? fallbacks[line.position - first] ?? line.position;
    if (position !== line.position) reseal(sql, 'journal_line', line, { position });
  }
}
