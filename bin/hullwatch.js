#!/usr/bin/env node
// Starts the Electron runtime. The host's Node only installs and launches.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ensureOwnRuntime } from '../scripts/installed.js';
import { lacksGraphics, sandboxAdvice } from '../scripts/linux.js';
import { ensureBuilt, ensureInstalled } from '../scripts/setup.js';
import { fail, hasDisplay, isCheckout, isRoot, root, tell } from '../scripts/shell.js';

/** These need no browser engine, so they run on Electron's plain Node, which starts faster. */
const PLAIN_COMMANDS = new Set([
  'new',
  'run',
  'export',
  'import',
  'check',
  'serve',
  'help',
  '--help',
  '-h',
  '--version',
]);
const CHROMIUM_LOG_LINE = /^\[\d+:[\d/.:]+:[A-Z]+:|^$/;

const args = process.argv.slice(2);
const electron = isCheckout ? ensureInstalled() : ensureOwnRuntime();
if (isCheckout) ensureBuilt();

const { ELECTRON_RUN_AS_NODE: _inherited, ...env } = process.env;

function startPlain() {
  return spawn(electron, [join(root, 'out', 'main', 'cli.js'), ...args], {
    stdio: 'inherit',
    env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
  });
}

function startBrowser() {
  const printing = args[0] === 'sheets';
  if (!printing && !hasDisplay) fail('there is no display to open a window on. See "hullwatch --help".');

  const flags = [
    ...(lacksGraphics(electron) ? ['--disable-gpu'] : []),
    ...(isRoot ? ['--no-sandbox'] : []),
    ...(printing && process.platform === 'linux' ? ['--ozone-platform=headless', '--disable-gpu'] : []),
  ];
  const browser = spawn(electron, [...flags, root, ...args], { stdio: ['inherit', 'inherit', 'pipe'], env });
  // Chromium reports missing desktop services on stderr, which would bury a real error.
  createInterface({ input: browser.stderr }).on('line', (line) => {
    const advice = sandboxAdvice(line, electron);
    if (advice) tell(advice);
    else if (!CHROMIUM_LOG_LINE.test(line) || line.includes(':FATAL:')) process.stderr.write(`${line}\n`);
  });
  return browser;
}

const child = PLAIN_COMMANDS.has(args[0] ?? '') ? startPlain() : startBrowser();
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM']))
  process.on(signal, () => child.kill(signal));
child.on('error', (error) => fail(`Electron did not start: ${error.message}`));
child.on('close', (status) => {
  process.exitCode = status ?? 1;
});
