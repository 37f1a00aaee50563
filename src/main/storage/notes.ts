import type { Audience, Note } from '#rules/core/store';
import type { Text } from '#rules/core/words';
import { textFromCells, textToCells } from './codec';
import { tables, type Sql } from './sql';

export function readNote(sql: Sql, recordId: number, audience: Audience): Text {
  const row = sql.first(
    tables.selectFrom('note').selectAll().where('record_id', '=', recordId).where('audience', '=', audience),
  );
  return textFromCells(row?.body, row?.body_key);
}

export function allNotes(sql: Sql): Note[] {
  return sql
    .all(tables.selectFrom('note').selectAll().orderBy('record_id').orderBy('audience'))
    .map((row) => ({
      recordId: row.record_id,
      audience: row.audience,
      body: textFromCells(row.body, row.body_key),
    }));
}

export function writeNote(sql: Sql, { recordId, audience, body: text }: Note): void {
  sql.run(tables.deleteFrom('note').where('record_id', '=', recordId).where('audience', '=', audience));
  if (text === '') return;
  const [body, key] = textToCells(text);
  sql.run(tables.insertInto('note').values({ record_id: recordId, audience, body, body_key: key }));
}
