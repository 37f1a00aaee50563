// Figures of the repair planner, against single quotes.
import { withEngine } from './engine.js';
import { Samples } from './figures.js';

const ROUNDS = 15;
const [TARGETS, WORKERS, QUOTES] = [30, 6, 12];
const DAY = 86_400;

/** @param {import('./index.js').Setting} setting */
export async function benchRepairs({ files }) {
  const samples = new Samples();
  for (const [size, file] of Object.entries(files))
    await withEngine(file, async (call) => {
      await call('dice.roll', { text: 'd6' });
      const [{ entryId: before = 0 } = {}] = await call('journal.list', { limit: 1 });
      const { id: storeId } = await call('place.create', { name: 'Yard' });
      await call('campaign.edit', { workFrom: 8 * 3600, workUntil: 20 * 3600 });
      await call('item.add', { holderId: storeId, template: 'toolkit' });
      for (const good of ['components', 'machineParts'])
        await call('stock.find', { holderId: storeId, good, quantity: 1000 });
      /** @type {number[]} */
      const workerIds = [];
      while (workerIds.length < WORKERS)
        workerIds.push((await call('character.create', { name: 'Mechanic', placeId: storeId })).id);
      /** @type {{ id: number }[]} */
      const targets = [];
      while (targets.length < 10 * TARGETS) {
        const part = targets.length % 3 === 0 ? 'machineParts' : 'components';
        const { id } = await call('item.add', {
          holderId: storeId,
          name: 'Pump',
          part,
          condition: 2,
          conditionMax: 5,
        });
        targets.push({ id });
      }
      const [{ now = 0 } = {}] = await call('record.list', { kind: 'clock' });
      const deadline = now + 7 * DAY;
      const plan = (/** @type {number} */ count) =>
        call('ring.planRepairs', { targets: targets.slice(0, count), workerIds, deadline, storeId });

      for (let round = 0; round < ROUNDS; round++) {
        await samples.time(`${size}: planning ${TARGETS} for ${WORKERS}`, () => plan(TARGETS));
        await samples.time(`${size}: planning ${10 * TARGETS}`, () => plan(10 * TARGETS));
        await samples.time(`${size}: ${QUOTES} quotes`, async () => {
          for (const { id: targetId } of targets.slice(0, QUOTES))
            await call('ring.quoteRepair', { targetId, workerId: workerIds[0], deadline, storeId });
        });
      }
      await call('history.undo', { fromEntry: before });
    });

  for (const size of Object.keys(files)) {
    samples.compare(`${size}: planning ${TARGETS} for ${WORKERS}`, `${size}: ${QUOTES} quotes`, 1);
    samples.compare(`${size}: planning ${10 * TARGETS}`, `${size}: planning ${TARGETS} for ${WORKERS}`, 10);
  }
}
