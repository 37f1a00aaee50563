// `npm run bench -- PART…` measures each figure beside its baseline; docs/speed.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail } from '../shell.js';
import { CACHE, campaignOf } from './campaigns.js';
import { benchChart } from './chart.js';
import { benchCommands, benchCountdowns } from './commands.js';
import { benchCorrections } from './corrections.js';
import { benchRepairs } from './repairs.js';
import { benchForecast } from './forecast.js';
import { benchFileGrowth, benchMarkdown, benchTables, benchWorkers } from './growth.js';
import { benchLongWork } from './long-work.js';
import { benchNotes } from './notes.js';
import { benchPhones } from './phones.js';
import { benchDecks } from './decks.js';
import { benchJobs, benchLaunch, benchPrint, benchScreens } from './screens.js';

/** @typedef {{ folder: string, files: { usual: string, large: string } }} Setting */

/** @type {Record<string, (setting: Setting) => Promise<void>>} */
const PARTS = {
  commands: benchCommands,
  countdowns: benchCountdowns,
  corrections: benchCorrections,
  decks: benchDecks,
  repairs: benchRepairs,
  chart: benchChart,
  launch: benchLaunch,
  screens: benchScreens,
  print: benchPrint,
  notes: benchNotes,
  phones: benchPhones,
  jobs: benchJobs,
  workers: benchWorkers,
  tables: benchTables,
  markdown: benchMarkdown,
  growth: benchFileGrowth,
  'long-work': benchLongWork,
  forecast: benchForecast,
};

const names = process.argv.slice(2).filter((argument) => argument !== '--fresh');
const parts = (names.length > 0 ? names : Object.keys(PARTS)).map(
  (name) => PARTS[name] ?? fail(`the parts of the benchmark are ${Object.keys(PARTS).join(', ')}.`),
);
if (process.argv.includes('--fresh')) rmSync(CACHE, { recursive: true, force: true });

const folder = mkdtempSync(join(tmpdir(), 'hullwatch-bench-'));
process.env['HULLWATCH_HOME'] = folder;
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

const files = { usual: await campaignOf('usual', folder), large: await campaignOf('large', folder) };
const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`${machine}; Electron ${process.versions['electron']}; medians`);
for (const part of parts) await part({ folder, files });
