// The actions whose question the GM has put off. Undo leaves them alone.
import type { TimerName } from '#rules/core/trace';
import { intact, reseal, sealed } from './checksums';
import { Sql, tables, type Tables } from './sql';
import { readState, writeState } from './state';

const ALL = tables.selectFrom('parked').selectAll().orderBy('id').compile();
const TIMERS = tables.selectFrom('parked').select(['timer_type', 'timer_subject']).compile();

export type ParkedRow = Tables['parked'];

/** Oldest first. */
export function parkedRows(sql: Sql): ParkedRow[] {
  return sql.all(ALL).map((row) => intact('parked', row));
}

export function heldTimers(sql: Sql): TimerName[] {
  return sql
    .all(TIMERS)
    .flatMap(({ timer_type: type, timer_subject: subjectId }) =>
      type === null || subjectId === null ? [] : { type, subjectId },
    );
}

/** Its id is drawn with those of records, so an answer can never reach a later question than it was meant for. */
export function addParked(sql: Sql, action: object, timer?: TimerName): number {
  const id = readState(sql).next_id;
  writeState(sql, { next_id: id + 1 });
  const cells = {
    action: JSON.stringify(action),
    timer_type: timer?.type ?? null,
    timer_subject: timer?.subjectId ?? null,
  };
  sql.insert('parked', sealed({ id, ...cells, latest: 0 }));
  return id;
}

export function removeParked(sql: Sql, id: number): void {
  sql.run(tables.deleteFrom('parked').where('id', '=', id));
}

/** Marks the one that an answer without an id is for, or none. */
export function markLatest(sql: Sql, id?: number): void {
  for (const row of parkedRows(sql))
    if (row.latest !== Number(row.id === id)) reseal(sql, 'parked', row, { latest: Number(row.id === id) });
}
