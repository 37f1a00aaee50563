// Figures of a large chart: a route across it, and opening it.
import { join } from 'node:path';
import { root } from '../shell.js';
import { newCampaign, withEngine } from './engine.js';
import { Samples } from './figures.js';
import { clickToPaint } from './screens.js';
import { withWindow } from './window.js';

const ROUNDS = { routes: 60, screens: 9 };
const SYSTEMS = 500;
const [COLUMNS, ROWS] = [32, 40];

/**
 * A sector with its systems scattered evenly, and a ship of short reach in one corner.
 * @param {import('./engine.js').Call} call
 */
async function buildSector(call) {
  const worlds = Array.from({ length: SYSTEMS }, (_, index) => {
    const hex = Math.floor((index * COLUMNS * ROWS) / SYSTEMS);
    const label = String((Math.floor(hex / ROWS) + 1) * 100 + (hex % ROWS) + 1).padStart(4, '0');
    return `${label}\tWorld ${index + 1}\tB564500-B\tAg Ni\tS${Math.floor(index / 130)}`;
  });
  const text = ['Hex\tName\tUWP\tRemarks\tAllegiance', ...worlds].join('\n');
  await call('import.files', { files: [{ name: 'sector.tab', text }] });
  const systems = (await call('record.list', { kind: 'system' })).slice(-SYSTEMS);
  const { id: placeId } = await call('place.create', {
    name: 'Trader',
    systemId: systems[0]?.id,
    longestLeg: 2,
  });
  const { id: larderId } = await call('gauge.add', { placeId, name: 'Food', role: 'food', value: 500 });
  await call('place.edit', { id: placeId, larderId });
  for (let index = 0; index < 4; index++)
    await call('character.create', { name: `Hand ${index + 1}`, placeId });
  return { placeId, toId: systems.at(-1)?.id };
}

/** @param {import('./index.js').Setting} setting */
export async function benchChart({ folder, files }) {
  const samples = new Samples();
  const file = join(folder, 'sector.hullwatch');
  newCampaign(file);
  await withEngine(files.usual, (usual) =>
    withEngine(file, async (call) => {
      await call('chart.clear');
      const order = await buildSector(call);
      const id = (await usual('record.list', { kind: 'character' })).find(
        ({ type }) => type === 'player',
      )?.id;
      for (let round = 0; round < ROUNDS.routes; round++) {
        await samples.time('usual command', () => usual('character.damage', { id, amount: 1 }));
        await samples.time('a route across 500 systems', () => call('voyage.quote', order));
        await usual('history.undo');
      }
    }),
  );
  samples.compare('a route across 500 systems', 'usual command', 10);

  await withWindow([root, file], async ({ page }) => {
    const advance = page.getByRole('button', { name: /^Advance by 10/ });
    const open = (/** @type {string} */ name) =>
      page.getByRole('navigation').getByRole('link', { name }).evaluate(clickToPaint);
    for (let round = 0; round < ROUNDS.screens; round++)
      for (const screen of ['Ship', 'Chart']) {
        await open('Jobs');
        await advance.evaluate(clickToPaint);
        samples.add(screen, await open(screen));
      }
  });
  samples.compare('Chart', 'Ship', 1.5);
}
