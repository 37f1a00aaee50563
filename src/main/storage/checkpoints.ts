import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withFile } from '../file-errors';
import { dataFolder, unusedPath } from '../folders';
import { EXTENSION, writeNewFile } from './file';
import type { Sql } from './sql';

/** Dropping at least this many redoable entries first keeps a copy of the campaign. */
export const LONG_REDO = 10;
const CHECKPOINTS_KEPT = 10;

export function checkpointFolder(): string {
  return join(dataFolder(), 'checkpoints');
}

/** The copy is read through SQLite: opening the file a second time would release this process's lock on it. */
export function keepCheckpoint(sql: Sql, path: string): void {
  const folder = checkpointFolder();
  withFile(folder, 'writing', () => mkdirSync(folder, { recursive: true }));
  const stamp = new Date().toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '-');
  writeNewFile(
    unusedPath(folder, `${stamp} ${basename(path, `.${EXTENSION}`)}`, EXTENSION),
    sql.db.serialize(),
  );
  const kept = readdirSync(folder).filter((name) => name.endsWith(`.${EXTENSION}`));
  for (const name of kept.toSorted().slice(0, -CHECKPOINTS_KEPT)) rmSync(join(folder, name));
}
