import { existsSync, renameSync, rmSync } from 'node:fs';
import { reject, Rejection } from '#rules/core/rejection';
import type { Text } from '#rules/core/words';
import { explainFailure, withFile } from '../file-errors';
import { draftOf } from '../folders';
import { textFromCells } from '../storage/codec';
import { connect, isSound, readFormat, sizeOf } from '../storage/disk';
import { recordTables } from '../storage/sql';

const PAGES_A_STEP = 1000;
export const ALL_PAGES = 2 ** 31 - 1;

export interface Summary {
  name: Text;
  now: number;
  size: number;
}

/** Checks a whole file and says what it holds. Damage is blamed on `original`, of which it is a copy. */
export function verify(file: string, original = file): Summary {
  return withFile(original, 'reading', () => {
    if (readFormat(file) === undefined) reject('error.file.damaged', { path: original });
    const sql = connect(file);
    try {
      const campaign = isSound(sql) && sql.first(recordTables.selectFrom('campaign').selectAll());
      if (!campaign) reject('error.file.damaged', { path: original });
      const now = Number(sql.first(recordTables.selectFrom('clock').select('now'))?.['now']);
      return { name: textFromCells(campaign['name'], campaign['name_key']), now, size: sizeOf(sql) };
    } finally {
      sql.db.close();
    }
  });
}

/**
 * Copies through SQLite, so the copy is of one moment and lands whole or not at all. `pace` is told how many
 * pages are left, and says how many to copy before the source is unlocked again. Failures name `blamed`.
 */
export async function copyPages(
  from: string,
  to: string,
  blamed: string,
  pace: (remaining: number) => number,
): Promise<void> {
  const { db } = withFile(from, 'reading', () => connect(from));
  try {
    await db.backup(to, { progress: ({ remainingPages }) => pace(remainingPages) });
  } catch (error) {
    throw new Rejection(explainFailure(error, blamed, 'writing'));
  } finally {
    db.close();
  }
}

/** Small steps let play go on. A write makes the copy start over, and then it is taken in one. */
export function gently(): (remaining: number) => number {
  let least = Infinity;
  return (remaining) => {
    const restarted = remaining >= least;
    least = Math.min(least, remaining);
    return restarted ? ALL_PAGES : PAGES_A_STEP;
  };
}

/** Makes a verified copy under a name that is free. */
export async function saveCopy(from: string, to: string): Promise<void> {
  const draft = draftOf(to);
  try {
    await copyPages(from, draft, to, gently());
    verify(draft, from);
    if (existsSync(to)) reject('error.file.exists', { path: to });
    withFile(to, 'writing', () => renameSync(draft, to));
  } finally {
    rmSync(draft, { force: true });
  }
}
