// Figures of the window: launch, memory, screens, clicks, idling and printing.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, root } from '../shell.js';
import { report, Samples } from './figures.js';
import { newCampaign, withEngine } from './engine.js';
import { BARE, megabytesOf, processorMilliseconds, startElectron, withWindow } from './window.js';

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
  samples.compare('usual launch', 'bare launch', 1.65);
  samples.compare('large launch', 'usual launch', 1.5);
  samples.compare('usual memory', 'bare memory', 1.31, 'MB');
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

/**
 * @param {Samples} samples
 * @param {string} clicks
 * @param {number} target
 */
function reportClicks(samples, clicks, target) {
  const [median, slow] = [samples.get(clicks), samples.get(clicks, 0.95)].map(Math.round);
  report(
    Number(slow) <= target,
    `click to paint, ${clicks}: 95th percentile ${slow} ms (target ${target}), median ${median} ms`,
  );
}

/** @param {import('./index.js').Setting} setting */
export async function benchJobs({ folder }) {
  const file = join(folder, 'jobs.hullwatch');
  newCampaign(file);
  await withEngine(file, async (call) => {
    const storeId = (await call('record.list', { kind: 'place' })).find(({ type }) => type === 'ship')?.id;
    const crew = (await call('record.list', { kind: 'character' })).filter(({ type }) => type === 'player');
    for (let index = 0; index < 300; index++)
      await call('job.create', {
        name: `Weld ${index}`,
        seconds: 7200,
        whenBusy: 'queue',
        workerId: crew[index % crew.length]?.id,
        storeId,
      });
  });
  const samples = new Samples();
  await withWindow([root, file], async ({ page }) => {
    const link = (/** @type {string} */ name) => page.getByRole('navigation').getByRole('link', { name });
    for (let round = 0; round < ROUNDS.screens; round++) {
      await link('Settings').evaluate(clickToPaint);
      await page.getByRole('button', { name: /^Advance by 10/ }).evaluate(clickToPaint);
      samples.add('jobs', await link('Jobs').evaluate(clickToPaint));
    }
  });
  report(
    samples.get('jobs') <= 100,
    `opening Jobs with 300 jobs: ${Math.round(samples.get('jobs'))} ms (target 100)`,
  );
}

/** @param {import('./index.js').Setting} setting */
export async function benchScreens({ files }) {
  const samples = new Samples();
  /** @type {string[]} */
  let screens = [];
  await withWindow([BARE], ({ megabytes }) => samples.add('bare memory', megabytes));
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
      await sleep(IDLE_SECONDS * 2000);
      samples.add(`${size} memory after every screen`, megabytesOf(pid));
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
  samples.compare('usual memory after every screen', 'bare memory', 1.5, 'MB');
  reportClicks(samples, 'large commands', 50);
  reportClicks(samples, 'large screens', 80);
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
