import { sql as raw } from 'kysely';
import { AUDIENCES } from '#rules/core/store';
import { LANGUAGES, type Text } from '#rules/core/words';
import { normalise } from '#words/matching';
import { translator } from '#words/translator';
import { textFromCells } from './codec';
import { readNote } from './notes';
import { tables, type Row, type Sql } from './sql';

const MOST_HITS = 30;
const INDEXED_COLUMNS = ['name', 'name_key', 'description', 'description_key', 'player', 'archived'];

/** Shipped content is found by its words in either language. */
function searchable(texts: Text[]): string {
  const words = texts.flatMap((text) =>
    typeof text === 'string' ? text : LANGUAGES.map((each) => translator(each).say(text)),
  );
  return normalise(words.join(' '));
}

export function affectsSearch(before: Row | null, after: Row | null): boolean {
  return INDEXED_COLUMNS.some((column) => before?.[column] !== after?.[column]);
}

/** Brings the index in line with a record's row. Records without a name, or out of play, are not found. */
export function reindex(sql: Sql, id: number, row: Row | null): void {
  sql.run(tables.deleteFrom('search').where('rowid', '=', id));
  if (!row || !('name' in row) || row['archived'] === 1) return;
  const title = searchable([textFromCells(row['name'], row['name_key'])]);
  const body = searchable([
    textFromCells(row['description'], row['description_key']),
    String(row['player'] ?? ''),
    ...AUDIENCES.map((audience) => readNote(sql, id, audience)),
  ]);
  // FTS5 refuses a rowid that is bound as a floating-point number.
  sql.run(tables.insertInto('search').values({ rowid: raw<number>`cast(${id} as integer)`, title, body }));
}

/** Each word is quoted, so that nothing typed can act as an operator. */
export function searchIds(sql: Sql, text: string): number[] {
  const words = normalise(text).match(/[\p{L}\p{N}]+/gu);
  if (!words) return [];
  const query = tables
    .selectFrom('search')
    .select('rowid')
    .where(raw<boolean>`search match ${words.map((word) => `"${word}"*`).join(' ')}`)
    .orderBy(raw`bm25(search, 10, 1)`)
    .limit(MOST_HITS);
  return sql.all(query).map(({ rowid }) => rowid);
}
