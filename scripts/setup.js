// Brings a checkout to a runnable state, doing only what is missing or stale.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureRuntime } from './runtime.js';
import { insist, npm, root, tell } from './shell.js';
import { ensureLibraries } from './system-packages.js';

const BUILD_INPUTS = ['src', 'resources', 'electron.vite.config.ts', 'package-lock.json'];

export const electronVite = join(root, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js');

/**
 * Does the work unless its stamp file already holds this fingerprint.
 * @param {string} stampFile
 * @param {string | Buffer} inputs
 * @param {() => void} work
 */
function whenChanged(stampFile, inputs, work) {
  const fingerprint = createHash('sha256').update(inputs).digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === fingerprint) return;
  work();
  writeFileSync(stampFile, fingerprint);
}

/**
 * @param {string} path
 * @returns {string} the name, size and date of every file at or under the path
 */
function describeFiles(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}\n`;
  return readdirSync(path)
    .map((name) => describeFiles(join(path, name)))
    .join('');
}

export function ensurePackages() {
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  whenChanged(join(root, 'node_modules', '.hullwatch-installed'), lockfile, () => {
    tell('installing packages…');
    // No package needs its install script: the SQLite binding ships prebuilt.
    npm(['ci', '--prefix=.', '--include=dev', '--ignore-scripts']);
  });
}

/** @returns {string} the path of the Electron binary */
export function ensureInstalled() {
  ensurePackages();
  ensureLibraries();
  return ensureRuntime(root);
}

export function ensureBuilt() {
  const inputs = BUILD_INPUTS.map((name) => describeFiles(join(root, name))).join('');
  whenChanged(join(root, 'out', '.built'), inputs, () => {
    tell('building…');
    insist(process.execPath, [electronVite, 'build']);
  });
}
