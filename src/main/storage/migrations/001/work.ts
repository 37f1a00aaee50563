import type { Sql } from '../../sql';
import {
  count,
  createRecordTable,
  flag,
  indexed,
  integer,
  link,
  oneOf,
  optional,
  text,
  words,
} from '../../table-builder';
import { zone } from './world';

export function createWork(db: Sql): void {
  createRecordTable(db, 'stock', {
    holder_id: link('record'),
    good: text,
    quantity: count,
    reserved: { ...integer, check: '$ between 0 and quantity' },
  });
  createRecordTable(db, 'ledger_entry', {
    at: count,
    good: text,
    quantity: { ...integer, check: '$ > 0' },
    from_id: optional(link('record')),
    to_id: optional(link('record')),
    reason: text,
    job_id: optional(link('job')),
    ...words('remark'),
  });
  createRecordTable(db, 'job', {
    ...words('name'),
    target_id: optional(link('record')),
    effect: optional(text),
    destroys_target: flag,
    store_id: link('record'),
    hired: flag,
    paid: count,
    worker_id: optional(link('character')),
    turn: integer,
    site_id: optional(link('place')),
    site_zone: optional(zone),
    auto_refill: flag,
    state: indexed(oneOf('live', 'done', 'cancelled')),
    hold: optional(text),
    waiting: optional(text),
    steps_begun: count,
    steps_done: count,
    progress: count,
    working_since: optional(count),
    ordered_at: count,
    ended_at: indexed(optional(count)),
  });
  createRecordTable(db, 'job_step', {
    job_id: link('job'),
    seconds: count,
    good: optional(text),
    takes: count,
    yields: count,
    gain: integer,
  });
  createRecordTable(db, 'countdown', {
    ...words('name'),
    due: count,
    every: optional(count),
    times: optional(count),
    stop: oneOf('always', 'whenEmpty', 'never'),
    target_id: optional(link('record')),
    good: optional(text),
    change: integer,
  });
}
