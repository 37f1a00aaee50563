import { sql } from 'kysely';
import { tables, type Sql } from '../../sql';
import {
  count,
  createTable,
  flag,
  indexed,
  integer,
  json,
  link,
  oneOf,
  optional,
  text,
  words,
} from '../../table-builder';

export function createBookkeeping(db: Sql): void {
  createTable(db, 'state', ['id'], {
    id: { ...integer, check: '$ = 1' },
    game: text,
    language: text,
    paper: oneOf('a4', 'letter'),
    dice: oneOf('app', 'ask'),
    next_id: count,
    cursor: count,
    pending: optional(json),
  });
  createTable(db, 'record', ['id'], { id: integer, kind: text });
  createTable(db, 'entry', ['id'], {
    id: integer,
    step: count,
    name: text,
    input: text,
    answers: text,
    title: text,
    images: text,
  });
  createTable(db, 'event', ['id'], {
    id: integer,
    entry_id: link('entry'),
    at: count,
    topic: indexed(text),
    tone: oneOf('info', 'warning', 'stop'),
    message: text,
    subjects: text,
    rolls: text,
  });
  // No foreign keys to records here or in notes: both outlive a record whose creation is undone.
  createTable(db, 'event_subject', ['record_id', 'event_id'], { record_id: integer, event_id: integer });
  const audience = oneOf('sheet', 'gm');
  const note = { record_id: integer, audience, ...words('body'), rich: flag };
  createTable(db, 'note', ['record_id', 'audience'], { ...note, typing_since: optional(integer) });
  createTable(db, 'note_revision', ['id'], {
    id: integer,
    ...note,
    record_id: indexed(integer),
    replaced_at: integer,
  });
  createTable(db, 'note_link', ['record_id', 'audience', 'target_id'], {
    record_id: integer,
    audience,
    target_id: indexed(integer),
  });
  createTable(db, 'picture', ['hash'], { hash: text, type: text, bytes: { type: 'blob' } });
  db.run(
    sql`create virtual table search using fts5(title, body, tokenize = 'unicode61 remove_diacritics 0')`.compile(
      tables,
    ),
  );
}
