import * as fc from 'fast-check';
import { afterAll } from 'vitest';
import { scratchFolder } from './runtime';

// Keeps backups and settings out of the real data folder.
const home = scratchFolder();
process.env.HULLWATCH_HOME = home.path;
afterAll(home.remove);

fc.configureGlobal({ seed: Number(process.env.HULLWATCH_TEST_SEED ?? 20_261_225) });
