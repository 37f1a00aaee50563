// Figures of long work in the real app: how long main is held, and the memory that an export takes.
import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../shell.js';
import { playEntries } from './corrections.js';
import { newCampaign, withEngine } from './engine.js';
import { report } from './figures.js';
import { writeVault } from './notes.js';
import { withApp } from './window.js';

const PICTURES = 200;
const MEGABYTE = 2 ** 20;
const TARGET_MS = 100;

/** @typedef {import('@playwright/test').ElectronApplication} App */

/**
 * A request as the window makes it.
 * @param {App} app
 * @param {'call' | 'desk'} channel
 * @param {string} name
 * @returns {Promise<import('./engine.js').Result & { backups: { id: number }[] }>}
 */
async function ask(app, channel, name, input = {}) {
  const page = await app.firstWindow();
  const outcome = await page.evaluate(
    (request) => Reflect.get(globalThis, 'hullwatch')[request.channel](request.name, request.input),
    { channel, name, input },
  );
  return outcome.status === 'done' ? outcome.result : fail(`${name}: ${JSON.stringify(outcome)}`);
}

/**
 * Prints the longest gap between the ticks of a timer in main, from the start of some work until the window has caught up.
 * @param {App} app
 * @param {string} name
 * @param {() => Promise<unknown>} work
 */
async function watchMain(app, name, work) {
  const watch = await app.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0, timer: setInterval(tick, 5) };
    function tick() {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    }
    return seen;
  });
  const began = performance.now();
  await work();
  const seconds = (performance.now() - began) / 1000;
  await (await app.firstWindow()).waitForTimeout(500);
  const held = await watch.evaluate(({ timer, longest }) => (clearInterval(timer), Math.round(longest)));
  report(
    held <= TARGET_MS,
    `main held ${held} ms (target ${TARGET_MS}): ${name}, which takes ${seconds.toFixed(1)} s`,
  );
}

/**
 * @param {App} app
 * @param {string} filePath
 */
function saveAs(app, filePath) {
  return app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path, bookmark: '' });
  }, filePath);
}

/**
 * Noise after a PNG's signature: nothing decodes it, and nothing can compress it.
 * @param {string} folder
 */
function writeAlbum(folder) {
  mkdirSync(folder);
  for (let index = 0; index < PICTURES; index++) {
    writeFileSync(
      join(folder, `${index}.png`),
      Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), randomBytes(MEGABYTE)]),
    );
    writeFileSync(join(folder, `Plate ${index}.md`), `![[${index}.png]]`);
  }
}

/** @param {string} folder */
async function benchPictures(folder) {
  const [file, album] = [join(folder, 'album.hullwatch'), join(folder, 'album')];
  newCampaign(file);
  writeAlbum(album);
  await withApp(file, (app) =>
    watchMain(app, `importing ${PICTURES} pictures`, () =>
      ask(app, 'call', 'import.files', { files: [{ name: 'album', path: album }] }),
    ),
  );
  await withApp(file, async (app) => {
    await saveAs(app, join(folder, 'album.json'));
    await watchMain(app, 'exporting them', () => ask(app, 'desk', 'exportJson'));
    const status =
      process.platform === 'linux' ? readFileSync(`/proc/${app.process().pid}/status`, 'utf8') : '';
    const [peak, size] = [Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1024, statSync(file).size / MEGABYTE];
    report(
      peak < 2 * size,
      `peak memory of main in that export: ${Math.round(peak)} MB (target twice the file of ${Math.round(size)} MB)`,
    );
    await benchBackups(app, 'that file');
  });
}

/**
 * @param {App} app
 * @param {string} what
 */
async function benchBackups(app, what) {
  await watchMain(app, `backing up ${what}`, () => ask(app, 'desk', 'checkpoint', { name: 'Bench' }));
  const [latest] = (await ask(app, 'desk', 'backups')).backups;
  await watchMain(app, `restoring ${what}`, () => ask(app, 'desk', 'restore', { id: latest?.id }));
}

/** @param {import('./index.js').Setting} setting */
export async function benchLongWork({ folder, files }) {
  await benchPictures(folder);

  const [file, vault] = [join(folder, 'worked.hullwatch'), join(folder, 'long-vault')];
  copyFileSync(files.usual, file);
  writeVault(vault, 2000);
  let last = 0;
  await withEngine(file, async (call) => {
    await playEntries(call, 2000);
    last = (await call('journal.list', { limit: 1 }))[0]?.entryId ?? 0;
  });
  await withApp(file, async (app) => {
    for (const back of [20, 50, 100, 400, 2000]) {
      const correction = { entryId: last + 1 - back, input: { amount: 2 } };
      await watchMain(app, `correcting ${back} entries back, and its undo`, async () => {
        await ask(app, 'call', 'history.preview', correction);
        await ask(app, 'call', 'history.amend', correction);
        await ask(app, 'call', 'history.undo');
      });
    }
    await watchMain(app, 'importing 2,000 notes, and its undo and redo', async () => {
      await ask(app, 'call', 'import.files', { files: [{ name: 'vault', path: vault }] });
      for (const name of ['history.undo', 'history.redo']) await ask(app, 'call', name);
    });
    await saveAs(app, join(folder, 'worked.json'));
    await watchMain(app, 'exporting that campaign', () => ask(app, 'desk', 'exportJson'));
    await benchBackups(app, 'that campaign');
  });
}
