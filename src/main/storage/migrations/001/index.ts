import type { Sql } from '../../sql';
import { createBookkeeping } from './bookkeeping';
import { createDeepSleepTables } from './deep-sleep';
import { createLibrary } from './library';
import { createPlay } from './play';
import { createPrep } from './prep';
import { createRingTables } from './ring';
import { createStarlightTables } from './starlight';
import { createWork } from './work';
import { createWorld } from './world';

export function createCampaignTables(db: Sql): void {
  createBookkeeping(db);
  createWorld(db);
  createWork(db);
  createPlay(db);
  createLibrary(db);
  createPrep(db);
  createRingTables(db);
  createDeepSleepTables(db);
  createStarlightTables(db);
}
