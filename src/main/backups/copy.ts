import { existsSync, rmSync } from 'node:fs';
import { reject, Rejection } from '#rules/core/rejection';
import type { Text } from '#rules/core/words';
import { textFromCells } from '../storage/codec';
import { connect, readFormat, sizeOf } from '../storage/disk';
import { formatOf } from '../storage/migrations/index';
import { examine } from '../storage/soundness';
import { recordTables } from '../storage/sql';
import { identityOf } from '../storage/tokens';
import { explainFailure, withFile } from '../system/file-errors';
import { draftOf, renamePatiently } from '../system/folders';
import { report } from '../system/progress';

const PAGES_A_STEP = 1000;
export const ALL_PAGES = 2 ** 31 - 1;

export interface Summary {
  name: Text;
  now: number;
  size: number;
  /** Its search index needs rebuilding, which is done when it is opened. */
  mendable: boolean;
  identity: string;
}

/** Checks a whole file and says what it holds. Damage is blamed on `original`, of which it is a copy. */
export function verify(file: string, original = file): Summary {
  return withFile(original, 'reading', () => {
    if (readFormat(file) === undefined) reject('error.file.damaged', { path: original });
    const sql = connect(file);
    try {
      const { state } = examine(sql);
      const campaign = state !== 'damaged' && sql.first(recordTables.selectFrom('campaign').selectAll());
      if (!campaign) reject('error.file.damaged', { path: original });
      const now = Number(sql.first(recordTables.selectFrom('clock').select('now'))?.['now']);
      return {
        name: textFromCells(campaign['name'], campaign['name_key']),
        now,
        size: sizeOf(sql),
        mendable: state === 'mendable',
        identity: formatOf(sql) > 1 ? identityOf(sql) : '',
      };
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
    const { totalPages } = await db.backup(to, {
      progress({ totalPages: all, remainingPages }) {
        report('copying', all - remainingPages, all);
        return pace(remainingPages);
      },
    });
    // A lock that is met before the first page ends the copy as if it were done.
    if (totalPages === 0) reject('error.file.busy', { path: blamed });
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
    withFile(to, 'writing', () => renamePatiently(draft, to));
  } finally {
    rmSync(draft, { force: true });
  }
}
