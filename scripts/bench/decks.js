// Figures of a large deck plan: a door that splits its air, and opening it.
import { join } from 'node:path';
import { root } from '../shell.js';
import { newCampaign, withEngine } from './engine.js';
import { Samples } from './figures.js';
import { clickToPaint } from './screens.js';
import { withWindow } from './window.js';

const ROUNDS = { doors: 100, screens: 9 };
const [COLUMNS, ROWS] = [20, 10];
const SUITED = 6;

/**
 * Rooms in one winding row of open doors, with suited people on both sides of its middle.
 * @param {import('./engine.js').Call} call
 */
async function buildStation(call) {
  const { id: placeId } = await call('place.create', { name: 'Station', type: 'station', ours: false });
  const [rooms, doors] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let index = 0; index < COLUMNS * ROWS; index++) {
    const row = Math.floor(index / COLUMNS);
    const [x, y] = [4 * (row % 2 ? COLUMNS - 1 - (index % COLUMNS) : index % COLUMNS), 4 * row];
    const outline = [
      [x, y],
      [x + 4, y],
      [x + 4, y + 4],
      [x, y + 4],
    ];
    const { id } = await call('room.create', { placeId, outline });
    const toRoomId = rooms.at(-1) ?? null;
    doors.push(
      (
        await call('door.create', {
          roomId: id,
          toRoomId,
          ...(toRoomId ? { state: 'open' } : { type: 'airlock' }),
        })
      ).id,
    );
    rooms.push(id);
  }
  for (let index = 0; index < SUITED; index++) {
    const { id } = await call('character.create', { name: `Spacer ${index + 1}` });
    await call('item.add', { holderId: id, template: 'lightSuit', donningSeconds: 0 });
    await call('eva.suitUp', { characterIds: [id] });
    await call('eva.move', {
      characterIds: [id],
      roomId: rooms[Math.floor(((index + 0.5) * rooms.length) / SUITED)],
    });
  }
  await call('breach.create', { roomId: rooms.at(-1), size: 'pinhole' });
  return { placeId, doorId: doors[rooms.length / 2] };
}

/** @param {import('./index.js').Setting} setting */
export async function benchDecks({ folder, files }) {
  const samples = new Samples();
  const file = join(folder, 'station.hullwatch');
  newCampaign(file);
  const placeId = await withEngine(files.usual, (usual) =>
    withEngine(file, async (call) => {
      const station = await buildStation(call);
      const id = (await usual('record.list', { kind: 'character' })).find(
        ({ type }) => type === 'player',
      )?.id;
      for (let round = 0; round < ROUNDS.doors; round++) {
        await samples.time('usual command', () => usual('character.damage', { id, amount: 1 }));
        await samples.time('a door that splits 200 rooms', () =>
          call('door.set', { id: station.doorId, state: 'closed' }),
        );
        for (const each of [usual, call]) await each('history.undo');
      }
      return station.placeId;
    }),
  );
  samples.compare('a door that splits 200 rooms', 'usual command', 8);

  await withWindow([root, file], async ({ page }) => {
    await page.evaluate((id) => (location.hash = `#/decks/${id}`), placeId);
    await page
      .locator('[data-room]')
      .nth(COLUMNS * ROWS - 1)
      .waitFor();
    const advance = page.getByRole('button', { name: /^Advance by 10/ });
    const open = (/** @type {string} */ name) =>
      page.getByRole('navigation').getByRole('link', { name }).evaluate(clickToPaint);
    for (let round = 0; round < ROUNDS.screens; round++)
      for (const screen of ['Ship', 'Decks']) {
        await open('Jobs');
        await advance.evaluate(clickToPaint);
        samples.add(screen, await open(screen));
      }
  });
  samples.compare('Decks', 'Ship', 1.5);
}
