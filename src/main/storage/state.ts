import type { Updateable } from 'kysely';
import { given } from '#rules/common/model/edit';
import { corruption, reseal } from './checksums';
import { tables, type Sql, type Tables } from './sql';

export type State = Tables['state'];

const selectState = tables.selectFrom('state').selectAll().compile();

export function readState(sql: Sql): State {
  const state = sql.first(selectState);
  if (!state) throw corruption('the state row is missing');
  return state;
}

export function writeState(sql: Sql, patch: Updateable<State>): void {
  reseal(sql, 'state', readState(sql), given(patch));
}
