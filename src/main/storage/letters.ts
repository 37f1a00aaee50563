// What passes between the GM and her players. Undo leaves it alone.
import type { Selectable } from 'kysely';
import { intact, reseal, sealed } from './checksums';
import { idAt } from './entries';
import { bound, tables, type Sql, type Tables } from './sql';

export type LetterRow = Selectable<Tables['letter']>;
type Correspondence = Tables['correspondence'];

const LETTERS_SHOWN = 50;
const REPLIES_KEPT = 1000;
const UNUSED: Correspondence = { id: 1, nod: 0, posted_entry: 0, posted_position: 0, posted_line: 0 };

const letters = tables.selectFrom('letter').selectAll();
const OPEN = letters.where('state', '=', 'open').orderBy('id').compile();
const LATEST = letters.where('character_id', '=', 0).orderBy('id', 'desc').limit(0).compile();
const NOTE = tables.selectFrom('player_note').selectAll().where('id', '=', 0).compile();
const CORRESPONDENCE = tables.selectFrom('correspondence').selectAll().compile();

/** Oldest first. */
export function openLetters(sql: Sql): LetterRow[] {
  return sql.all(OPEN).map((row) => intact('letter', row));
}

/** The latest from and to one character, oldest first. */
export function lettersOf(sql: Sql, characterId: number): LetterRow[] {
  return sql.all(bound(LATEST, characterId, LETTERS_SHOWN)).toReversed();
}

/** None is ever deleted, so an id never comes to mean another letter. */
export function addLetter(sql: Sql, letter: Omit<LetterRow, 'id'>): number {
  return sql.insert('letter', sealed(letter));
}

export function readPlayerNote(sql: Sql, characterId: number): string {
  return sql.first(bound(NOTE, characterId))?.text ?? '';
}

export function writePlayerNote(sql: Sql, id: number, text: string): void {
  sql.run(tables.deleteFrom('player_note').where('id', '=', id));
  sql.insert('player_note', sealed({ id, text }));
}

export function findReply(sql: Sql, seat: string, key: string): string | undefined {
  return sql.first(
    tables.selectFrom('intent_reply').select('reply').where('seat', '=', seat).where('key', '=', key),
  )?.reply;
}

export function keepReply(sql: Sql, seat: string, key: string, reply: string): void {
  sql.insert('intent_reply', sealed({ seat, key, reply }));
  const firstDropped = tables
    .selectFrom('intent_reply')
    .select('id')
    .where('seat', '=', seat)
    .orderBy('id', 'desc')
    .limit(1)
    .offset(REPLIES_KEPT);
  sql.run(tables.deleteFrom('intent_reply').where('seat', '=', seat).where('id', '<=', firstDropped));
}

export function readCorrespondence(sql: Sql): Correspondence {
  return sql.first(CORRESPONDENCE) ?? UNUSED;
}

export function writeCorrespondence(sql: Sql, patch: Partial<Correspondence>): void {
  const row = sql.first(CORRESPONDENCE);
  if (row) reseal(sql, 'correspondence', row, patch);
  else sql.insert('correspondence', sealed({ ...UNUSED, ...patch }));
}

/** The entries after `position` are gone for good, so those that take their place have not been posted. */
export function unpostAfter(sql: Sql, position: number): void {
  if (readCorrespondence(sql).posted_position > position)
    writeCorrespondence(sql, { posted_entry: idAt(sql, position), posted_position: position });
}
