// Figures of what could grow faster than the job: tables that call each other, suited workers, a note of spaces, a busy countdown.
import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { insist } from '../shell.js';
import { cli, newCampaign, withEngine } from './engine.js';
import { report, Samples } from './figures.js';

const ROUNDS = 5;
const DAY = 24 * 3600;
const NOTE_LETTERS = 99_990;

/**
 * Each has 20 rows, five of which call other tables.
 * @param {number} count
 */
function tableFiles(count) {
  return Array.from({ length: count }, (_, index) => ({
    name: `Table ${index}.txt`,
    as: 'table',
    text: Array.from({ length: 20 }, (_row, row) =>
      row < 5
        ? `${row + 1}. See [Table ${(index * (row + 1) + 1) % count}]`
        : `${row + 1}. Dust and [1d6] bolts`,
    ).join('\n'),
  }));
}

/** @param {import('./index.js').Setting} setting */
export async function benchTables({ folder }) {
  const file = join(folder, 'tables.hullwatch');
  newCampaign(file);
  const samples = new Samples();
  await withEngine(file, async (call) => {
    for (let round = 0; round < ROUNDS; round++)
      for (const count of [20, 200]) {
        await samples.time(`${count} tables`, () => call('import.files', { files: tableFiles(count) }));
        await call('history.undo');
      }
  });
  samples.compare('200 tables', '20 tables', 12);
}

/**
 * Each is outside with a different amount of air, on a job of a different length, so no two timers fall together.
 * @param {import('./engine.js').Call} call
 * @param {number} count
 */
export async function addWorkers(call, count) {
  const placeId = (await call('record.list', { kind: 'place' })).find(({ type }) => type === 'ship')?.id;
  const characterIds = [];
  for (let index = 0; index < count; index++) {
    const { id } = await call('character.create', {
      name: `Rigger ${index}`,
      type: 'npc',
      healthMax: 8,
      placeId,
    });
    const suit = { role: 'suit', airMax: 7 * 3600, air: 7 * 3600 - 7 * index, donningSeconds: 60 };
    await call('item.add', { holderId: id, name: 'Suit', ...suit });
    characterIds.push(id);
  }
  for (const id of characterIds)
    await call('eva.move', { characterIds: [id], placeId, zone: 'outside', suitUp: true });
  await call('clock.advance', { seconds: 60 });
  for (const [index, workerId] of characterIds.entries())
    await call('job.create', {
      name: 'Welding',
      seconds: 9 * 3600 + 11 * index,
      workerId,
      storeId: placeId,
      autoRefill: true,
    });
}

/** @param {import('./index.js').Setting} setting */
export async function benchWorkers({ folder }) {
  const samples = new Samples();
  for (const count of [20, 200]) {
    const file = join(folder, `workers-${count}.hullwatch`);
    newCampaign(file);
    await withEngine(file, async (call) => {
      await addWorkers(call, count);
      for (let round = 0; round < 3 * ROUNDS; round++)
        await samples.time(`Bridge with ${count} workers`, () => call('view.bridge', { seconds: DAY }));
    });
  }
  samples.compare('Bridge with 200 workers', 'Bridge with 20 workers', 12);
}

/** @param {import('./index.js').Setting} setting */
export async function benchMarkdown({ folder }) {
  const samples = new Samples();
  const bodies = { spaces: `a${' '.repeat(NOTE_LETTERS)}b`, words: 'bolt '.repeat(NOTE_LETTERS / 5) };
  for (const [name, body] of Object.entries(bodies)) {
    const file = join(folder, `${name}.hullwatch`);
    newCampaign(file);
    await withEngine(file, async (call) => {
      const { id } = await call('page.create', { name: 'Long' });
      await call('note.write', { id, audience: 'gm', body });
    });
    for (let round = 0; round < ROUNDS; round++)
      for (const format of ['markdown', 'notes'])
        await samples.time(`${format} of ${name}`, () =>
          insist(process.execPath, [
            cli,
            'export',
            file,
            '--format',
            format,
            '--out',
            join(folder, `${name}-${format}-${round}`),
          ]),
        );
  }
  for (const format of ['markdown', 'notes'])
    samples.compare(`${format} of spaces`, `${format} of words`, 1.5);
}

/** @param {import('./index.js').Setting} setting */
export async function benchFileGrowth({ folder }) {
  const [blank, file] = [join(folder, 'still.hullwatch'), join(folder, 'dripping.hullwatch')];
  newCampaign(blank);
  for (const target of ['gauge', 'good']) {
    copyFileSync(blank, file);
    await withEngine(file, async (call) => {
      const placeId = (await call('record.list', { kind: 'place' })).find(({ type }) => type === 'ship')?.id;
      const players = (await call('record.list', { kind: 'character' })).filter(
        ({ type }) => type === 'player',
      );
      await call('eva.comeIn', { characterIds: players.map(({ id }) => id) });
      const { id } = await call('gauge.add', { placeId, name: 'Ice', value: 0 });
      const changed = target === 'gauge' ? { targetId: id } : { targetId: placeId, good: 'components' };
      await call('countdown.create', { name: 'Drip', every: 60, stop: 'never', change: 1, ...changed });
      let { remaining } = await call('clock.advance', { seconds: 14 * DAY });
      while (remaining > 0) ({ remaining } = await call('clock.continue'));
    });
    const megabytes = (statSync(file).size - statSync(blank).size) / 2 ** 20;
    report(
      megabytes <= 2,
      `14 days of a ${target} that changes each minute: ${megabytes.toFixed(2)} MB (target 2)`,
    );
  }
}
