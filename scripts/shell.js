import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..');

/** As opposed to a package that npm has installed, which holds the built app and no sources. */
export const isCheckout = existsSync(join(root, 'src'));

export const isRoot = process.getuid?.() === 0;

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env['DISPLAY'] || process.env['WAYLAND_DISPLAY']);

/**
 * Progress goes to stderr, because stdout may be a script's JSON.
 * @param {string} line
 */
export function tell(line) {
  process.stderr.write(`hullwatch: ${line}\n`);
}

/**
 * @param {string} line
 * @returns {never}
 */
export function fail(line) {
  tell(line);
  process.exit(1);
}

/**
 * Runs a program and keeps what it printed.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {{ ok: boolean, stdout: string, stderr: string }}
 */
export function capture(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 26,
    ...options,
    encoding: 'utf8',
  });
  return { ok: status === 0, stdout: stdout ?? '', stderr: error?.message ?? stderr };
}

/**
 * Runs a program that has to succeed, and shows its output only if it does not.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string}
 */
export function insist(program, args, options) {
  const { ok, stdout, stderr } = capture(program, args, options);
  if (!ok) fail(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/**
 * npm passes its settings on to scripts, and `--global` from an outer install must not reach an inner one.
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function npm(args, cwd = root) {
  const own = ['--global=false', '--dry-run=false'];
  insist('npm', [...own, ...args], { cwd, shell: process.platform === 'win32' });
}

/**
 * @param {string} program
 * @returns {boolean}
 */
export function isOnPath(program) {
  return capture('sh', ['-c', `command -v ${program}`]).ok;
}
