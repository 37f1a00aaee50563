import { sql as raw, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { plainText } from '#rules/core/document';
import { AUDIENCES } from '#rules/core/store';
import { LANGUAGES, nameSchema, proseSchema, type Text } from '#rules/core/words';
import { formsIn, type Term } from '#words/stems';
import { translator, wordings } from '#words/translator';
import { textFromCells } from './codec';
import { readNote } from './notes';
import { fromJson, tables, type Row, type Sql } from './sql';

/** Shipped content is found by its words in either language. */
function searchable(texts: Text[]): string {
  return formsIn(texts.flatMap((text) => wordings(text)).join(' ')).join(' ');
}

function holdsWords(type: z.core.$ZodType): boolean {
  if (type instanceof z.ZodDefault || type instanceof z.ZodNullable) return holdsWords(type.unwrap());
  return type === proseSchema || type === nameSchema || type instanceof z.ZodArray;
}

/** The fields of a stat block that are text, or lists such as skills and perks. */
export function proseFields({ shape }: z.ZodObject): string[] {
  return Object.entries<z.core.$ZodType>(shape).flatMap(([field, type]) => (holdsWords(type) ? field : []));
}

const statWords = z.union([
  proseSchema.transform((text) => [text]),
  z
    .array(z.object({ name: nameSchema, description: proseSchema.default('') }))
    .transform((entries) => entries.flatMap(({ name, description }) => [name, description])),
]);

/** All of a row's words but its name. `prose` lists the fields of its stat block that are text. */
export function textsOf(row: Row, prose: string[]): Text[] {
  const columns = Object.keys(row).filter((column) => column !== 'name' && `${column}_key` in row);
  const stats = prose.length > 0 ? fromJson<Record<string, unknown>>(String(row['stats'])) : {};
  return [
    ...columns.map((column) => textFromCells(row[column], row[`${column}_key`])),
    ...prose.flatMap((field) => statWords.safeParse(stats[field]).data ?? []),
    String(row['player'] ?? ''),
  ];
}

/**
 * A record is found by its `name`, and one that has only a `text` stands for the record that it belongs to.
 * What is out of play is not found, except for people and places, whose pages remain.
 */
function isFindable(row: Row | null): row is Row {
  if (!row || !('name' in row || 'text' in row)) return false;
  return row['archived'] !== 1 || row['type'] === 'player' || row['type'] === 'npc' || 'atmosphere' in row;
}

export function affectsSearch(before: Row | null, after: Row | null, prose: string[]): boolean {
  const indexed = (row: Row | null): string =>
    isFindable(row) ? JSON.stringify([row['name'], row['name_key'], textsOf(row, prose)]) : '';
  return indexed(before) !== indexed(after);
}

/** Brings the index in line with a record's row. */
export function reindex(sql: Sql, id: number, row: Row | null, prose: string[]): void {
  sql.run(tables.deleteFrom('search').where('rowid', '=', id));
  if (!isFindable(row)) return;
  const notes = AUDIENCES.map((audience) => readNote(sql, id, audience)).flatMap((note) =>
    LANGUAGES.map((language) => plainText(note, translator(language).say, () => ' ')),
  );
  const title = searchable([textFromCells(row['name'], row['name_key'])]);
  const body = searchable([...textsOf(row, prose), ...new Set(notes)]);
  // FTS5 refuses a rowid that is bound as a floating-point number.
  sql.run(tables.insertInto('search').values({ rowid: raw<number>`cast(${id} as integer)`, title, body }));
}

/** Every campaign has a name, so only an upgrade leaves the index empty. */
export function isIndexEmpty(sql: Sql): boolean {
  return !sql.first(tables.selectFrom('search').select('rowid').limit(1));
}

/** Items and other records take turns, or a hundred knives would bury the Knife Guild. */
const BY_TURNS = raw`row_number() over (
  partition by (select kind = 'item' from record where record.id = search.rowid) order by length(title), rowid
)`;

function matching(sql: Sql, match: string, order: RawBuilder<unknown>, limit: number): number[] {
  const query = tables
    .selectFrom('search')
    .select('rowid')
    .where(raw<boolean>`search match ${match}`)
    .orderBy(order)
    .limit(limit);
  return sql.all(query).map(({ rowid }) => rowid);
}

function wholeWords(terms: Term[][]): string {
  return terms.map((either) => `(${either.map(({ form }) => `"${form}"`).join(' OR ')})`).join(' AND ');
}

function wordsOrTheirStarts(terms: Term[][]): string {
  const anyOf = (either: Term[]): string =>
    either
      .filter(
        (term) => !either.some((other) => other !== term && other.prefix && term.form.startsWith(other.form)),
      )
      .map(({ form, prefix }) => `"${form}"${prefix ? '*' : ''}`)
      .join(' OR ');
  return terms.map((either) => `(${anyOf(either)})`).join(' AND ');
}

/** The shortest names that match. */
export function idsByName(sql: Sql, terms: Term[][], limit: number): number[] {
  return matching(
    sql,
    `title : (${wordsOrTheirStarts(terms)})`,
    raw`${BY_TURNS}, length(title), rowid`,
    limit,
  );
}

/**
 * The newest records that have the words anywhere, and after them those with longer words that start so.
 * In this order the index stops at the limit; ranking by relevance would read every match in the campaign.
 */
export function idsByText(sql: Sql, terms: Term[][], limit: number): number[] {
  const newest = (match: string): number[] => matching(sql, match, raw`rowid desc`, limit);
  const whole = newest(wholeWords(terms));
  if (whole.length === limit) return whole;
  return [...new Set([...whole, ...newest(wordsOrTheirStarts(terms))])].slice(0, limit);
}
