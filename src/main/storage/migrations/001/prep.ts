import type { Sql } from '../../sql';
import {
  count,
  createRecordTable,
  flag,
  integer,
  link,
  oneOf,
  optional,
  text,
  words,
} from '../../table-builder';

export function createPrep(db: Sql): void {
  createRecordTable(db, 'plan', {
    ...words('name'),
    state: oneOf('draft', 'playing', 'played'),
    started_at: optional(count),
    ended_at: optional(count),
    archived: flag,
  });
  createRecordTable(db, 'plan_line', {
    plan_id: link('plan'),
    type: text,
    position: integer,
    ...words('text'),
    done: flag,
    target_id: optional(link('record')),
    template: optional(text),
    good: optional(text),
    quantity: count,
    seconds: count,
  });
  createRecordTable(db, 'disclosure', { subject_id: link('record'), presented: flag });
}
