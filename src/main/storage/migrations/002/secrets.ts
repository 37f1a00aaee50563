import { addColumn, createTable, flag, integer, optional, text } from '../../table-builder';
import { addToken } from '../../tokens';
import type { Upgrade } from '../upgrade';

const sighting = {
  seen: { column: flag, value: (read: (field: string) => unknown) => !read('hidden') && !read('left') },
};

/** What players were told of its old events takes the rules to judge, which is done when the campaign is opened. */
export const SECRETS: Upgrade = {
  tables(sql) {
    createTable(sql, 'token', ['id'], { id: integer, value: text });
    addToken(sql);
    addColumn(sql, 'entry', 'pins', text, '{}');
    addColumn(sql, 'event', 'told', optional(text));
  },
  fields: { fighter: sighting, sleepVessel: sighting },
  question: (pending) => ({ pins: {}, ...pending }),
};
