// Starts a window with no debugger attached, and joins it only once it has been measured.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, chromium } from '@playwright/test';
import { fail, isRoot, root } from '../shell.js';

/** Long enough for the launch, and the backup that follows it, to be over. */
const SETTLE_MILLISECONDS = 6000;

export const BARE = join(root, 'scripts', 'bench', 'bare.cjs');

const { ELECTRON_RUN_AS_NODE: _runAsNode, ...INHERITED } = process.env;
const flags = ['--disable-gpu', ...(isRoot ? ['--no-sandbox'] : [])];

function environment() {
  return { ...INHERITED, HULLWATCH_HOME: process.env['HULLWATCH_HOME'] ?? '' };
}

/**
 * The app on a campaign, with a debugger in main too, once its first backup is over.
 * @param {string} file
 * @param {(app: import('@playwright/test').ElectronApplication) => Promise<unknown>} work
 */
export async function withApp(file, work) {
  const app = await _electron.launch({
    executablePath: process.execPath,
    args: [...flags, root, file],
    env: environment(),
  });
  try {
    await (await app.firstWindow()).getByRole('timer').waitFor();
    await sleep(SETTLE_MILLISECONDS);
    await work(app);
  } finally {
    await app.close();
  }
}

/** @param {string[]} args */
export function startElectron(args) {
  return spawn(process.execPath, [...flags, ...args], {
    env: environment(),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
}

/**
 * @param {number | undefined} pid
 * @returns {string[]} the folders under /proc of a process and all that it started
 */
function familyOf(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return [`/proc/${pid}`, ...children.flatMap((child) => familyOf(Number(child)))];
}

/**
 * Adds up one figure of every process of a family. Only Linux has them.
 * @param {number | undefined} pid
 * @param {string} file
 * @param {(text: string) => number} read
 */
function total(pid, file, read) {
  if (process.platform !== 'linux') return NaN;
  return familyOf(pid).reduce((sum, folder) => sum + read(readFileSync(join(folder, file), 'utf8')), 0);
}

/** @param {number | undefined} pid */
export function processorMilliseconds(pid) {
  // User and system time, in ticks of 10 ms.
  const ticks = (/** @type {string} */ stat) => stat.split(') ')[1]?.split(' ').slice(11, 13) ?? [];
  return total(pid, 'stat', (stat) => 10 * ticks(stat).reduce((sum, each) => sum + Number(each), 0));
}

/** @param {number | undefined} pid */
export function megabytesOf(pid) {
  return total(pid, 'smaps_rollup', (text) => Number(/^Pss: +(\d+)/m.exec(text)?.[1]) / 1024);
}

/** Runs in the page: when its largest text was painted, by the wall clock. */
function lastPaint() {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const entry = list.getEntries().at(-1);
      const isContent = entry && Reflect.get(entry, 'element')?.closest('main');
      resolve(isContent ? performance.timeOrigin + entry.startTime : NaN);
    }).observe({ type: 'largest-contentful-paint', buffered: true });
  });
}

/**
 * @typedef {{ page: import('@playwright/test').Page, pid: number | undefined, launch: number, megabytes: number }} Opened
 * @param {string[]} args
 * @param {(opened: Opened) => unknown} work
 */
export async function withWindow(args, work) {
  const began = Date.now();
  const child = startElectron(['--remote-debugging-port=0', ...args]);
  let address = '';
  createInterface({ input: child.stderr }).on('line', (line) => {
    address = /^DevTools listening on (\S+)/.exec(line)?.[1] ?? address;
  });
  try {
    await sleep(SETTLE_MILLISECONDS);
    const megabytes = megabytesOf(child.pid);
    const browser = await chromium.connectOverCDP(address);
    const page = browser.contexts()[0]?.pages()[0] ?? fail('no window opened.');
    await work({ page, pid: child.pid, launch: Number(await page.evaluate(lastPaint)) - began, megabytes });
  } finally {
    child.kill();
    await once(child, 'close');
  }
}
