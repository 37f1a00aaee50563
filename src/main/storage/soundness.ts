// The full check of a file. It reads every page, so its time grows with the file.
import { message, type Message } from '#rules/core/words';
import { changedRowOf } from './checksums';
import { sourceTables } from './derived';
import { hashOf, readPicture } from './pictures';
import { tables, type Sql } from './sql';

export type Soundness =
  | { state: 'sound' }
  /** The campaign is whole, and only what can be made again from it is not. */
  | { state: 'mendable' }
  | { state: 'damaged'; cause: Message };

/** A broken search index also fails as a plain error, or as a clash of its keys. */
export function mayBeDamage(error: unknown): error is Error {
  return (
    error instanceof Error &&
    'code' in error &&
    /^SQLITE_(CORRUPT|ERROR|CONSTRAINT_PRIMARYKEY)/.test(String(error.code))
  );
}

function complaintOf(sql: Sql, pragma: string): string | undefined {
  try {
    const answer = String(sql.db.pragma(pragma, { simple: true }));
    return answer === 'ok' ? undefined : answer;
  } catch (error) {
    if (mayBeDamage(error)) return error.message;
    throw error;
  }
}

function changedPicture(sql: Sql): string | undefined {
  return sql
    .all(tables.selectFrom('picture').select('hash'))
    .find(({ hash }) => hashOf(readPicture(sql, hash)?.bytes ?? Buffer.alloc(0)) !== hash)?.hash;
}

function damageIn(sql: Sql, pagesAreSound: boolean): Message | undefined {
  for (const table of sourceTables(sql)) {
    const detail = pagesAreSound
      ? undefined
      : complaintOf(sql, `integrity_check("${table.replaceAll('"', '""')}")`);
    if (detail !== undefined) return message('damage.pages', { table, detail });
    const row = changedRowOf(sql, table);
    if (row !== undefined) return message('damage.row', { table, row: String(row) });
  }
  const table = sql.db.pragma('foreign_key_check', { simple: true });
  if (typeof table === 'string') return message('damage.reference', { table });
  return changedPicture(sql) === undefined ? undefined : message('damage.picture');
}

export function examine(sql: Sql): Soundness {
  const pagesAreSound = complaintOf(sql, 'integrity_check(1)') === undefined;
  const cause = damageIn(sql, pagesAreSound);
  return cause ? { state: 'damaged', cause } : { state: pagesAreSound ? 'sound' : 'mendable' };
}
