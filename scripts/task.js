// The npm scripts. Each one sets up what it needs first.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FALLBACK } from './runtime.js';
import { electronVite, ensureBuilt, ensureInstalled } from './setup.js';
import { fail, hasDisplay, isRoot, root, tell } from './shell.js';
import { ensureVirtualDisplay } from './system-packages.js';

const [taskName = '', ...extra] = process.argv.slice(2);
const electron = ensureInstalled();

/**
 * @param {string[]} commandLine
 * @param {NodeJS.ProcessEnv} [env]
 */
function run([program = '', ...args], env = {}) {
  const { status } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} script a path under node_modules
 * @param {string[]} args
 */
function runTool(script, ...args) {
  tell([script.split('/').at(-1), ...args].join(' '));
  run([process.execPath, join('node_modules', script), ...args]);
}

/**
 * Tests run on Electron's own Node: it is the runtime that ships, and the SQLite binding needs it.
 * @param {string[]} args
 * @param {string[]} [wrapper]
 */
function runOnElectronNode(args, wrapper = []) {
  run([...wrapper, electron, ...args], { ELECTRON_RUN_AS_NODE: '1' });
}

function check() {
  runTool('prettier/bin/prettier.cjs', '--check', '.');
  runTool('oxlint/bin/oxlint', '--type-aware', '--deny-warnings');
  runTool('typescript/bin/tsc');
}

/** @param {string[]} args */
function unitTests(args) {
  ensureBuilt();
  runOnElectronNode(['node_modules/vitest/vitest.mjs', 'run', ...args]);
}

/** @returns {string[]} what to put before a command that opens windows */
function withDisplay() {
  if (hasDisplay) return [];
  ensureVirtualDisplay();
  return ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24'];
}

/** @param {string[]} args */
function windowTests(args) {
  ensureBuilt();
  if (!hasDisplay) {
    ensureVirtualDisplay();
    process.env['HULLWATCH_TEST_XVFB'] = '1';
  }
  runOnElectronNode(['node_modules/@playwright/test/cli.js', 'test', ...args]);
}

function packageApp() {
  ensureBuilt();
  const dist = join('node_modules', 'electron', 'dist');
  const isFallback = readFileSync(join(root, dist, 'version'), 'utf8').includes(FALLBACK.electron);
  if (isFallback) tell('with the fallback runtime, the app is built as a folder, for testing only.');
  const local = ['--dir', `-c.electronDist=${dist}`, `-c.electronVersion=${FALLBACK.electron}`];
  runTool('electron-builder/cli.js', '--publish=never', ...new Set([...(isFallback ? local : []), ...extra]));
}

/** @type {Record<string, () => void>} */
const tasks = {
  bench() {
    ensureBuilt();
    runOnElectronNode(['scripts/bench/index.js', ...extra], withDisplay());
  },
  build: ensureBuilt,
  check,
  dev() {
    // The development build overwrites `out`, so the next start has to build again.
    rmSync(join(root, 'out', '.built'), { force: true });
    run([process.execPath, electronVite, 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), ...extra]);
  },
  docs: () => unitTests(['run-reference', 'placeholders', '--update']),
  fixtures: () => unitTests(['--mode=fixtures']),

  format: () => runTool('prettier/bin/prettier.cjs', '--write', '--log-level=warn', '.'),
  installs: () => run([...withDisplay(), process.execPath, 'scripts/installs.js', ...extra]),
  kills() {
    ensureBuilt();
    runOnElectronNode(['scripts/kills.js', ...extra]);
  },
  package: packageApp,
  test() {
    check();
    unitTests([]);
    windowTests([]);
  },
  unit: () => unitTests(extra),
  window: () => windowTests(extra),
};

(tasks[taskName] ?? fail(`unknown task "${taskName}"`))();
