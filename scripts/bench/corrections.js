// Figures of a correction: replaying entries against playing them through `run`.
import { withEngine } from './engine.js';
import { Samples } from './figures.js';

const ROUNDS = 3;
const BACK = 500;

/**
 * Plays about as many entries as `count`, of the kinds that the campaigns are made of.
 * @param {import('./engine.js').Call} call
 * @param {number} count
 *
 */
export async function playEntries(call, count) {
  const firstOf = async (/** @type {string} */ kind, /** @type {string} */ wanted) =>
    (await call('record.list', { kind })).find(({ type }) => type === wanted)?.id;
  const [id, holderId] = [await firstOf('character', 'player'), await firstOf('place', 'ship')];
  const takes = [{ good: 'components', quantity: 1 }];
  /** @type {[string, object][]} */
  const turn = [
    ['character.damage', { id, amount: 1 }],
    ['character.heal', { id, amount: 2 }],
    ['stock.find', { holderId, ...takes[0] }],
    ['job.create', { name: 'Upkeep', seconds: 3600, workerId: id, storeId: holderId, takes }],
    ['dice.roll', { text: '1d20+2' }],
    ['dice.roll', { text: '2d6' }],
    ['item.add', { holderId, name: 'Rivet', slots: 0 }],
    ['clock.advance', { seconds: 8 * 3600 }],
    ['clock.continue', {}],
    ['dice.roll', { text: '1d20' }],
  ];
  for (let played = 0; played < count; played += turn.length)
    for (const [name, input] of turn) await call(name, input);
}

/** @param {import('./index.js').Setting} setting */
export async function benchCorrections({ files }) {
  const samples = new Samples();
  const cases = [
    ...Array.from({ length: ROUNDS }, () =>
      Object.entries(files).map(([size, file]) => ({ name: size, file, count: BACK })),
    ).flat(),
    { name: 'ten times longer', file: files.usual, count: 10 * BACK },
  ];
  for (const { name, file, count } of cases)
    await withEngine(file, async (call) => {
      await call('dice.roll', { text: 'd6' });
      const [{ entryId: before = 0 } = {}] = await call('journal.list', { limit: 1 });
      await samples.time(`${name}: playing ${count}`, () => playEntries(call, count));
      const entryId = before + 1;
      await samples.time(`${name}: correcting ${count} back`, () =>
        call('history.amend', { entryId, input: { amount: 2 } }),
      );
      await call('history.undo');
      await call('history.undo', { fromEntry: before });
    });
  for (const size of Object.keys(files))
    samples.compare(`${size}: correcting ${BACK} back`, `${size}: playing ${BACK}`, 1);
  samples.compare(
    `ten times longer: correcting ${10 * BACK} back`,
    `ten times longer: playing ${10 * BACK}`,
    1,
  );
}
