// Forecasts of five against five in the real app, from the window's request to the first figures and to the last.
import { join } from 'node:path';
import { newCampaign, withEngine } from './engine.js';
import { report, Samples } from './figures.js';
import { withApp } from './window.js';

const ROUNDS = 3;
const SIDE = 5;

/** Each template makes a close fight. */
const FIGHTS = [
  { game: 'ring', template: 'claimJumper' },
  { game: 'deep-sleep', template: 'boarder' },
  { game: 'starlight', template: 'customsTrooper' },
  { game: 'deep-sleep', template: 'cutter', ships: true },
];

/**
 * People are the sample crew, made up to five with allies.
 * @param {import('./engine.js').Call} call
 * @param {(typeof FIGHTS)[number]} fight
 * @returns {Promise<number>} the id of the encounter
 */
async function prepare(call, { template, ships }) {
  if (ships) {
    const { id } = await call('deep-sleep.startShipFight', { template, count: SIDE });
    await call('deep-sleep.addShips', { template, count: SIDE, side: 'crew' });
    return id;
  }
  const players = (await call('record.list', { kind: 'character' })).filter(({ type }) => type === 'player');
  const characterIds = players.slice(0, SIDE).map(({ id }) => id);
  const { id } = await call('encounter.start', { characterIds });
  if (characterIds.length < SIDE)
    await call('encounter.addFoes', { template, count: SIDE - characterIds.length, side: 'crew' });
  await call('encounter.addFoes', { template, count: SIDE });
  return id;
}

/**
 * Runs in the page.
 * @param {number} encounterId
 */
async function forecast(encounterId) {
  const { desk } = Reflect.get(globalThis, 'hullwatch');
  const began = performance.now();
  const { serial } = (await desk('startForecast', { encounterId })).result;
  for (let first = Infinity; ;) {
    const { summary, isFinal } = (await desk('followForecast', { serial })).result;
    const seconds = (performance.now() - began) / 1000;
    if (summary) first = Math.min(first, seconds);
    if (isFinal) return { first, all: seconds };
  }
}

/** @param {import('./index.js').Setting} setting */
export async function benchForecast({ folder }) {
  for (const fight of FIGHTS) {
    const file = join(folder, `${fight.template}.hullwatch`);
    newCampaign(file, fight.game);
    const encounterId = await withEngine(file, (call) => prepare(call, fight));
    const samples = new Samples();
    await withApp(file, async (app) => {
      const page = await app.firstWindow();
      for (let round = 0; round < ROUNDS; round++)
        for (const [name, seconds] of Object.entries(await page.evaluate(forecast, encounterId)))
          samples.add(name, seconds);
    });
    const [first, all] = [samples.get('first'), samples.get('all')];
    report(
      first <= 1 && all <= 4,
      `forecast, ${fight.game} (${fight.template}): first figures ${first.toFixed(1)} s (target 1), all ${all.toFixed(1)} s (target 4)`,
    );
  }
}
