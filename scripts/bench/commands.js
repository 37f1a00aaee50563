// Figures of the engine: the time from writing a line to `hullwatch run` to reading its reply.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { newCampaign, withEngine } from './engine.js';
import { Samples } from './figures.js';

const ROUNDS = { commands: 300, advances: 7 };
const SEARCHES = ['reactor', 'контрабандисты', 'spacer 12', 'wreck signal', 'капит'];

/** @param {import('./index.js').Setting} setting */
export async function benchCommands({ folder, files }) {
  const db = new Database(join(folder, 'bare.sqlite'));
  db.exec('pragma synchronous = EXTRA; pragma fullfsync = ON; create table bare (value integer)');
  const insert = db.prepare('insert into bare values (1)');
  const samples = new Samples();

  await withEngine(files.usual, (usual) =>
    withEngine(files.large, async (large) => {
      const id = (await usual('record.list', { kind: 'character' })).find(
        ({ type }) => type === 'player',
      )?.id;
      for (let round = 0; round < ROUNDS.commands; round++) {
        await samples.time('bare commit', () => insert.run());
        for (const [size, call] of Object.entries({ usual, large })) {
          await samples.time(`${size} command`, () => call('character.damage', { id, amount: 1 }));
          await samples.time(`${size} undo`, () => call('history.undo'));
          await samples.time(`${size} search`, () =>
            call('search', { text: SEARCHES[round % SEARCHES.length] }),
          );
        }
      }
    }),
  );
  db.close();
  for (const act of ['command', 'undo']) samples.compare(`usual ${act}`, 'bare commit', 3);
  for (const act of ['command', 'undo', 'search']) samples.compare(`large ${act}`, `usual ${act}`, 1.5);
}

/** @param {import('./index.js').Setting} setting */
export async function benchCountdowns({ folder }) {
  const samples = new Samples();
  for (const count of [100, 1000]) {
    const file = join(folder, `countdowns-${count}.hullwatch`);
    newCampaign(file);
    await withEngine(file, async (call) => {
      for (let seconds = 1; seconds <= count; seconds++)
        await call('countdown.create', { name: `Tick ${seconds}`, seconds, stop: 'never' });
      for (let round = 0; round < ROUNDS.advances; round++) {
        await samples.time(`${count} countdowns`, () => call('clock.advance', { seconds: 1800 }));
        await call('history.undo');
      }
    });
  }
  samples.compare('1000 countdowns', '100 countdowns', 12);
}
