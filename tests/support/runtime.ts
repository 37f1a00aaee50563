import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');
export const bin = join(root, 'bin', 'hullwatch.js');

const electronPackage = join(root, 'node_modules', 'electron');
export const electron = join(
  electronPackage,
  'dist',
  readFileSync(join(electronPackage, 'path.txt'), 'utf8'),
);

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'hullwatch-test-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** The environment of a user's shell: tests themselves run on Electron's Node. */
export function userEnv(extra = {}) {
  const { ELECTRON_RUN_AS_NODE: _runAsNode, FORCE_COLOR: _colour, ...env } = process.env;
  return { ...env, ...extra };
}

/** Runs the real `bin` on the host's Node, with no display. */
export function hullwatch(args, { input = '', home = process.env.HULLWATCH_HOME } = {}) {
  const env = userEnv({ HULLWATCH_HOME: home, DISPLAY: '', WAYLAND_DISPLAY: '' });
  return spawnSync('node', [bin, ...args], { input, env, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

export function runLines(file, requests, options = {}) {
  const input = requests.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
  const { stdout, status } = hullwatch(['run', file], { ...options, input });
  return {
    status,
    replies: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}
