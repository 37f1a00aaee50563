import {
  addColumn,
  count,
  createTable,
  flag,
  indexed,
  integer,
  json,
  optional,
  text,
} from '../../table-builder';
import type { Upgrade } from '../upgrade';

/** An old entry has no trace, so it cannot be played again, and no serial, so its position is its id. */
export const CORRECTIONS: Pick<Upgrade, 'tables'> = {
  tables(sql) {
    addColumn(sql, 'entry', 'serial', optional(integer));
    addColumn(sql, 'entry', 'trace', optional(text));
    createTable(sql, 'timeline', ['id'], {
      id: { ...integer, check: '$ = 1' },
      reserved: count,
      shelves: count,
      aside: optional(json),
    });
    createTable(sql, 'revision', ['id'], {
      id: integer,
      title: text,
      first: count,
      cursor_before: count,
      cursor_after: count,
      aside_before: optional(json),
      aside_after: optional(json),
      undone: count,
    });
    createTable(sql, 'shelved_entry', ['id'], {
      id: integer,
      shelf: indexed(integer),
      entry: text,
      images: text,
    });
    createTable(sql, 'record_rank', ['id'], { id: integer, kind: indexed(text), rank: indexed(integer) });
    createTable(sql, 'parked', ['id'], {
      id: integer,
      action: json,
      timer_type: optional(text),
      timer_subject: optional(integer),
      latest: flag,
    });
    createTable(sql, 'journal_line', ['id'], {
      id: integer,
      entry_id: count,
      position: indexed(count),
      at: count,
      body: json,
      told: flag,
      struck: flag,
    });
  },
};
