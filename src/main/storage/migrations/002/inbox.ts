import { count, createTable, flag, indexed, integer, json, oneOf, optional, text } from '../../table-builder';
import type { Upgrade } from '../upgrade';

/** What passes between the GM and her players. None of it refers to a record by key, since undo may take that away. */
export const INBOX: Pick<Upgrade, 'tables'> = {
  tables(sql) {
    createTable(sql, 'letter', ['id'], {
      id: integer,
      character_id: indexed(count),
      type: oneOf('move', 'change', 'whisper'),
      state: indexed(oneOf('open', 'done', 'declined')),
      at: count,
      said: json,
      change: optional(json),
    });
    createTable(sql, 'player_note', ['id'], { id: integer, text });
    createTable(sql, 'intent_reply', ['id'], { id: integer, seat: indexed(text), key: text, reply: json });
    createTable(sql, 'correspondence', ['id'], {
      id: { ...integer, check: '$ = 1' },
      nod: flag,
      posted_entry: count,
      posted_position: count,
      posted_line: count,
    });
  },
};
