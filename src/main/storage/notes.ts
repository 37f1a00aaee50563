import {
  isBlank,
  isDocument,
  linksOf,
  picturesOf,
  type NoteBody,
  type NoteDocument,
} from '#rules/core/document';
import { reject } from '#rules/core/rejection';
import { isSame, type Audience, type Note } from '#rules/core/store';
import { intact, sealed } from './checksums';
import { textFromCells, textToCells } from './codec';
import { hasPicture } from './pictures';
import { bound, fromJson, tables, type NoteCells, type Sql, type Tables } from './sql';

/** Typing is saved every moment, but leaves a revision only this often, or when it cuts this much. */
const TYPING_SPELL_MS = 5 * 60_000;
const LARGE_CUT = 200;
const MOST_REVISIONS = 50;

type Address = Omit<Note, 'body'>;

/** What a note said until a moment of real time. */
export interface Revision extends Note {
  replacedAt: number;
}

function bodyOf({ body, body_key: key, rich }: NoteCells): NoteBody {
  return rich === 1 ? fromJson<NoteDocument>(body ?? '') : textFromCells(body, key);
}

function cellsOf({ recordId, audience, body: given }: Note): NoteCells {
  const [body, key] = isDocument(given) ? [JSON.stringify(given), null] : textToCells(given);
  return { record_id: recordId, audience, body, body_key: key, rich: Number(isDocument(given)) };
}

function noteOf(row: NoteCells): Note {
  return { recordId: row.record_id, audience: row.audience, body: bodyOf(row) };
}

function revisionOf(row: NoteCells & { replaced_at: number }): Revision {
  return { ...noteOf(row), replacedAt: row.replaced_at };
}

function keyOf({ recordId, audience }: Address): Pick<NoteCells, 'record_id' | 'audience'> {
  return { record_id: recordId, audience };
}

const AT = tables
  .selectFrom('note')
  .selectAll()
  .where('record_id', '=', 0)
  .where('audience', '=', 'gm')
  .compile();

function rowAt(sql: Sql, { recordId, audience }: Address): Tables['note'] | undefined {
  return sql.first(bound(AT, recordId, audience));
}

export function readNote(sql: Sql, recordId: number, audience: Audience): NoteBody {
  const row = rowAt(sql, { recordId, audience });
  return row ? bodyOf(row) : '';
}

export function allNotes(sql: Sql): Note[] {
  return sql.all(tables.selectFrom('note').selectAll().orderBy('record_id').orderBy('audience')).map(noteOf);
}

/** Newest first. */
export function revisionsOf(sql: Sql, address: Address): Revision[] {
  const query = tables
    .selectFrom('note_revision')
    .selectAll()
    .where((is) => is.and(keyOf(address)));
  return sql.all(query.orderBy('id', 'desc')).map(revisionOf);
}

function addRevision(sql: Sql, revision: Revision): void {
  sql.run(
    tables
      .insertInto('note_revision')
      .values(sealed({ ...cellsOf(revision), replaced_at: revision.replacedAt })),
  );
  const surplus = tables
    .selectFrom('note_revision')
    .select('id')
    .where((is) => is.and(keyOf(revision)))
    .orderBy('id', 'desc')
    .limit(-1)
    .offset(MOST_REVISIONS);
  sql.run(tables.deleteFrom('note_revision').where('id', 'in', surplus));
}

/** The records whose notes link to this one. */
export function backlinksOf(sql: Sql, targetId: number): number[] {
  const query = tables
    .selectFrom('note_link')
    .select('record_id')
    .distinct()
    .where('target_id', '=', targetId);
  return sql.all(query.orderBy('record_id')).map((row) => row.record_id);
}

/** Replaces a note, with its links, and keeps what it said as a revision. */
export function writeNote(sql: Sql, given: Note, { typing = false } = {}): void {
  const note = isBlank(given.body) ? { ...given, body: '' } : given;
  const [old, cells, now] = [rowAt(sql, note), cellsOf(note), Date.now()];
  if (isSame(old ? bodyOf(intact('note', old)) : '', note.body)) return;
  if (!picturesOf(note.body).every((hash) => hasPicture(sql, hash))) reject('error.picture.unknown');

  const since = old?.typing_since ?? 0;
  const cut = (old?.body?.length ?? 0) - (cells.body?.length ?? 0);
  const sameSpell = typing && now - since < TYPING_SPELL_MS && cut < LARGE_CUT && note.body !== '';
  if (old && !sameSpell) addRevision(sql, { ...noteOf(old), replacedAt: now });

  sql.run(tables.deleteFrom('note').where((is) => is.and(keyOf(note))));
  sql.run(tables.deleteFrom('note_link').where((is) => is.and(keyOf(note))));
  if (note.body === '') return;
  sql.run(
    tables
      .insertInto('note')
      .values(sealed({ ...cells, typing_since: sameSpell ? since : typing ? now : null })),
  );
  indexLinks(sql, note);
}

export function indexLinks(sql: Sql, note: Note): void {
  for (const id of linksOf(note.body))
    sql.run(tables.insertInto('note_link').values({ ...keyOf(note), target_id: id }));
}

export function idsWithNotes(sql: Sql, kinds: string[]): number[] {
  const query = tables
    .selectFrom('note')
    .innerJoin('record', 'record.id', 'record_id')
    .select('record_id')
    .distinct()
    .where('kind', 'in', kinds);
  return sql.all(query).map(({ record_id: id }) => id);
}
