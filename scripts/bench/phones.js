// Figures of eight phones on loopback, served by the window in which the GM's commands are timed.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { fail, root } from '../shell.js';
import { report, Samples } from './figures.js';
import { withWindow } from './window.js';

const PHONES = 8;
const ROUNDS = { runs: 7, commandsARun: 100, commits: 20 };
const TARGETS = { reachMilliseconds: 100, cost: 1.5, pageBytes: 200_000 };

function weighPage() {
  const folder = join(root, 'out', 'phone');
  const assets = readdirSync(join(folder, 'assets')).filter((name) => !/\.woff2?$/.test(name));
  const bytes = ['index.html', ...assets.map((name) => join('assets', name))].reduce(
    (all, name) => all + gzipSync(readFileSync(join(folder, name))).length,
    0,
  );
  report(
    bytes < TARGETS.pageBytes,
    `the phone's page is ${Math.round(bytes / 1000)} kB compressed (target 200)`,
  );
}

/**
 * Opens a seat's stream, and gives a way to wait for the end of its next view.
 * @param {string} link
 */
async function listen(link) {
  const [origin, token] = link.split('/#');
  const request = get(`${origin}/api/events`, {
    headers: { authorization: `Bearer ${token}` },
    agent: false,
  });
  const [response] = /** @type {[import('node:http').IncomingMessage]} */ (await once(request, 'response'));
  response.on(
    'data',
    (/** @type {Buffer} */ chunk) =>
      chunk.toString('latin1', chunk.length - 3) === '}\n\n' && response.emit('view'),
  );
  // The server is turned off under it.
  response.on('error', () => undefined);
  return () => new Promise((arrived) => response.once('view', arrived));
}

/**
 * Runs in the page: commands that every phone is shown, each as soon as the last is answered.
 * @param {{ id: number, count: number }} run
 */
async function playRun({ id, count }) {
  const began = performance.now();
  for (let each = 0; each < count; each++)
    await window.hullwatch.call('character.edit', { id, name: `Spacer ${Math.random()}` });
  return (performance.now() - began) / count;
}

/**
 * Runs in the page: turns the server on for this computer alone, and gives the players' links.
 * @returns {Promise<{ characterId: number | null, url: string }[]>}
 */
async function turnOn() {
  const seats = async () => {
    const outcome = await window.hullwatch.desk('phones', {});
    return outcome.status === 'done' ? outcome.result : undefined;
  };
  await window.hullwatch.desk('startPhones', { address: '127.0.0.1', port: (await seats())?.port ?? 0 });
  return (await seats())?.seats.filter(({ characterId }) => characterId !== null) ?? [];
}

/** @param {import('./index.js').Setting} setting */
export async function benchPhones({ files }) {
  const samples = new Samples();
  weighPage();
  await withWindow([root, files.usual], async ({ page }) => {
    for (let round = 0; round < ROUNDS.runs; round++) {
      const seats = await page.evaluate(turnOn);
      const id = seats[0]?.characterId ?? fail('the server did not start.');
      const run = { id, count: ROUNDS.commandsARun };
      const phones = await Promise.all(
        Array.from({ length: PHONES }, (_, index) => listen(seats[index % seats.length]?.url ?? '')),
      );
      await sleep(500);
      samples.add('a command with 8 phones', await page.evaluate(playRun, run));
      for (let commit = 0; commit < ROUNDS.commits; commit++) {
        await sleep(150);
        await samples.time('reach', () =>
          Promise.all([...phones.map((next) => next()), page.evaluate(playRun, { id, count: 1 })]),
        );
      }
      await page.evaluate(() => window.hullwatch.desk('stopPhones', {}));
      await sleep(500);
      samples.add('with none', await page.evaluate(playRun, run));
    }
  });
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(samples.get('reach', share)));
  report(
    Number(slow) <= TARGETS.reachMilliseconds,
    `from a command to its view on all 8 phones: ${median} ms, ${slow} ms at the 95th percentile (target 100)`,
  );
  samples.compare('a command with 8 phones', 'with none', TARGETS.cost);
}
