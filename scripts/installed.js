// An installed package has no development dependencies, Electron among them, so it fetches its own on first use.
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ensureRuntime } from './runtime.js';
import { fail, npm, root, tell } from './shell.js';
import { ensureLibraries } from './system-packages.js';

/** @returns {string} inside the package, where uninstalling removes it, unless that is not the user's to write */
function runtimesFolder() {
  const own = join(root, '.runtime');
  if (existsSync(own)) return own;
  try {
    accessSync(root, constants.W_OK);
    return own;
  } catch {
    return join(
      process.env['LOCALAPPDATA'] ?? process.env['XDG_CACHE_HOME'] ?? join(homedir(), '.cache'),
      'hullwatch',
    );
  }
}

/** @returns {string} the path of the Electron binary */
export function ensureOwnRuntime() {
  if (!existsSync(join(root, 'out', 'main', 'index.js')))
    fail('this package was made without its build step. Install it again without --ignore-scripts.');
  ensureLibraries();
  /** @type {(text: string) => { devDependencies: { electron: string } }} */
  const parseManifest = JSON.parse;
  const version = parseManifest(
    readFileSync(join(root, 'package.json'), 'utf8'),
  ).devDependencies.electron.replace('^', '');
  const home = join(runtimesFolder(), `electron-${version}`);
  if (!existsSync(home)) {
    tell('fetching the runtime, once…');
    mkdirSync(runtimesFolder(), { recursive: true });
    // It gets its name only when it is whole, so neither an interruption nor a second start can find half of it.
    const draft = mkdtempSync(`${home}-`);
    process.on('exit', () => rmSync(draft, { recursive: true, force: true }));
    npm(['install', `electron@${version}`, '--prefix=.', '--ignore-scripts', '--no-audit'], draft);
    ensureRuntime(draft);
    chmodSync(draft, 0o755);
    if (!existsSync(home)) renameSync(draft, home);
  }
  return ensureRuntime(home);
}
