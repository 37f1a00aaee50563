import type { Updateable } from 'kysely';
import { tables, type Sql, type Tables } from './sql';

export type State = Tables['state'];

const selectState = tables.selectFrom('state').selectAll().compile();

export function readState(sql: Sql): State {
  const state = sql.first(selectState);
  if (!state) throw Object.assign(new Error('the state row is missing'), { code: 'SQLITE_CORRUPT' });
  return state;
}

export function writeState(sql: Sql, patch: Updateable<State>): void {
  sql.run(tables.updateTable('state').set(patch));
}
