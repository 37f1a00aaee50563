// Figures of the window: launch, memory, screens, clicks, idling and printing.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, root } from '../shell.js';
import { report, Samples } from './figures.js';
import { BARE, processorMilliseconds, startElectron, withWindow } from './window.js';

const ROUNDS = { launches: 15, screens: 7, clicks: 30, prints: 15 };
const IDLE_SECONDS = 10;

/** @param {import('./index.js').Setting} setting */
export async function benchLaunch({ files }) {
  const samples = new Samples();
  const rivals = { bare: [BARE], usual: [root, files.usual], large: [root, files.large] };
  // The first round fills the caches, and is not counted.
  for (let round = 0; round <= ROUNDS.launches; round++)
    for (const [name, args] of Object.entries(rivals))
      await withWindow(args, ({ launch, megabytes }) => {
        if (round === 0) return;
        samples.add(`${name} launch`, launch);
        samples.add(`${name} memory`, megabytes);
      });
  samples.compare('usual launch', 'bare launch', 1.8);
  samples.compare('large launch', 'usual launch', 1.5);
  samples.compare('usual memory', 'bare memory', 1.35, 'MB');
}

/**
 * Runs in the page: the time from a click to the frame after the last change that it causes.
 * @param {HTMLElement} target
 * @returns {Promise<number>}
 */
export function clickToPaint(target) {
  const QUIET_MILLISECONDS = 250;
  return new Promise((resolve) => {
    let quiet = setTimeout(() => resolve(NaN), 10_000);
    const observer = new MutationObserver(() =>
      requestAnimationFrame(() =>
        setTimeout(() => {
          const took = performance.now() - began;
          clearTimeout(quiet);
          quiet = setTimeout(() => {
            observer.disconnect();
            resolve(took);
          }, QUIET_MILLISECONDS + took);
        }),
      ),
    );
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    const began = performance.now();
    target.click();
  });
}

/** @param {import('./index.js').Setting} setting */
export async function benchScreens({ files }) {
  const samples = new Samples();
  /** @type {string[]} */
  let screens = [];
  for (const [size, file] of Object.entries(files))
    await withWindow([root, file], async ({ page, pid }) => {
      const links = await page.getByRole('navigation').getByRole('link').all();
      screens = await Promise.all(links.map((link) => link.innerText()));
      const advance = page.getByRole('button', { name: /^Advance by 10/ });
      for (let round = 0; round < ROUNDS.screens; round++)
        for (const [index, link] of [...links.entries()].toReversed()) {
          // As in play, where a command has just emptied the page's cache.
          await advance.evaluate(clickToPaint);
          const took = await link.evaluate(clickToPaint);
          for (const name of [screens[index], 'screens']) samples.add(`${size} ${name}`, took);
        }
      if (size !== 'large') return;

      const buttons = [advance, page.getByRole('button', { name: /^Undo/ })];
      for (let round = 0; round < ROUNDS.clicks; round++)
        for (const button of buttons) samples.add('large commands', await button.evaluate(clickToPaint));
      // Garbage is still being collected for a while after the last click.
      await sleep(IDLE_SECONDS * 2000);
      const before = processorMilliseconds(pid);
      await sleep(IDLE_SECONDS * 1000);
      samples.add('idle', processorMilliseconds(pid) - before);
    });
  for (const screen of screens) samples.compare(`large ${screen}`, `usual ${screen}`, 1.5);
  for (const clicks of ['large commands', 'large screens']) {
    const [median, slow] = [samples.get(clicks), samples.get(clicks, 0.95)].map(Math.round);
    report(
      Number(slow) < 100,
      `click to paint, ${clicks}: 95th percentile ${slow} ms (target 100), median ${median} ms`,
    );
  }
  const idle = samples.get('idle');
  report(idle <= IDLE_SECONDS * 10, `idle: ${idle} ms of processor time in ${IDLE_SECONDS} s (target 1%)`);
}

/** @param {import('./index.js').Setting} setting */
export async function benchPrint({ folder, files }) {
  const samples = new Samples();
  const pdf = join(folder, 'sheets.pdf');
  const rivals = {
    'blank page': [BARE, pdf],
    'six sheets': [root, 'sheets', files.usual, '--out', pdf, '--only', 'crew'],
  };
  const headless = process.platform === 'linux' ? ['--ozone-platform=headless'] : [];
  for (let round = 0; round < ROUNDS.prints; round++)
    for (const [name, args] of Object.entries(rivals))
      await samples.time(name, async () => {
        const child = startElectron([...headless, ...args]);
        child.stderr.resume();
        const [status] = await once(child, 'close');
        if (status !== 0) fail(`printing ${name} failed.`);
      });
  samples.compare('six sheets', 'blank page', 2);
}
