import type { Updateable } from 'kysely';
import { given } from '#rules/common/model/edit';
import { corruption, intact, sealed } from './checksums';
import { tables, type Sql, type Tables } from './sql';

export type State = Tables['state'];

const selectState = tables.selectFrom('state').selectAll().compile();

export function readState(sql: Sql): State {
  const state = sql.first(selectState);
  if (!state) throw corruption('the state row is missing');
  return state;
}

export function writeState(sql: Sql, patch: Updateable<State>): void {
  const state = intact('state', readState(sql));
  sql.update('state', state.id, sealed({ ...state, ...given(patch) }));
}
