// Times forecasts of five against five in the real app, from the request to the summary: `npm run bench:forecast -- RUNS`.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { insist, isRoot, root } from './shell.js';

const runs = Number(process.argv[2] ?? 5);
const SIDE = 5;

const cli = join(root, 'out', 'main', 'cli.js');
const home = mkdtempSync(join(tmpdir(), 'hullwatch-bench-'));
const env = { ...process.env, HULLWATCH_HOME: home, ELECTRON_RUN_AS_NODE: '1' };
const { ELECTRON_RUN_AS_NODE: _runAsNode, ...appEnv } = env;

/** The sample crew, made up to five with allies, against five of a template that makes a close fight. */
const FIGHTS = [
  { game: 'ring', template: 'claimJumper' },
  { game: 'deep-sleep', template: 'boarder' },
  { game: 'starlight', template: 'customsTrooper' },
  { game: 'deep-sleep', template: 'cutter', ships: 1 },
  { game: 'deep-sleep', template: 'cutter', ships: SIDE },
];

/**
 * @param {string} file
 * @param {(typeof FIGHTS)[number]} fight
 * @returns {number} the id of the encounter
 */
function prepare(file, { game, template, ships }) {
  /** @type {(name: string, input: object) => { id: number } & { id: number; type: string }[]} */
  const call = (name, input) =>
    JSON.parse(
      insist(process.execPath, [cli, 'run', file], {
        env,
        stdio: 'pipe',
        input: JSON.stringify({ name, input }),
      }),
    ).result;
  insist(process.execPath, [cli, 'new', file, '--game', game, '--sample'], { env });
  if (ships) {
    const { id } = call('deep-sleep.startShipFight', { template, count: ships });
    call('deep-sleep.addShips', { template, count: ships, side: 'crew' });
    return id;
  }
  const players = call('record.list', { kind: 'character' }).filter(({ type }) => type === 'player');
  const characterIds = players.slice(0, SIDE).map(({ id }) => id);
  const { id } = call('encounter.start', { characterIds });
  if (characterIds.length < SIDE)
    call('encounter.addFoes', { template, count: SIDE - characterIds.length, side: 'crew' });
  call('encounter.addFoes', { template, count: SIDE });
  return id;
}

/**
 * Runs in the window.
 * @param {number} encounterId
 */
async function forecast(encounterId) {
  const { desk } = Reflect.get(globalThis, 'hullwatch');
  const began = performance.now();
  const { serial } = (await desk('startForecast', { encounterId })).result;
  for (;;) {
    const { summary } = (await desk('followForecast', { serial })).result;
    if (summary) return { seconds: (performance.now() - began) / 1000, rounds: Number(summary.rounds.mean) };
  }
}

/** @param {number[]} values */
function spell(values) {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(1));
  return `${sorted[sorted.length >> 1]} s (${sorted[0]}–${sorted.at(-1)})`;
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores; median (range) of ${runs} runs`);
for (const [index, fight] of FIGHTS.entries()) {
  const file = join(home, `${index}.hullwatch`);
  const encounterId = prepare(file, fight);
  const args = [...(isRoot ? ['--no-sandbox'] : []), root, file];
  const app = await _electron.launch({ executablePath: process.execPath, args, env: appEnv });
  const page = await app.firstWindow();
  await page.getByRole('timer').waitFor();
  const cpuSeconds = () => app.evaluate(() => (process.cpuUsage().user + process.cpuUsage().system) / 1e6);
  const measured = [];
  while (measured.length < runs) {
    const before = await cpuSeconds();
    measured.push({ ...(await page.evaluate(forecast, encounterId)), cpu: (await cpuSeconds()) - before });
  }
  await app.close();
  const side = fight.ships ?? SIDE;
  console.log(
    `${fight.game}, ${side} against ${side} (${fight.template}): ${spell(measured.map(({ seconds }) => seconds))},`,
    `CPU ${spell(measured.map(({ cpu }) => cpu))}, ${measured[0]?.rounds.toFixed(1)} rounds a fight,`,
    `load ${loadavg()[0]?.toFixed(1)}`,
  );
}
rmSync(home, { recursive: true });
