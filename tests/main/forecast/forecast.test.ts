import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Forecast } from '#main/forecast/forecast';
import { sampleFile } from '../../support/campaign';
import { root } from '../../support/runtime';

const script = join(root, 'out', 'main', 'forecast-worker.js');

function prepared(count) {
  const file = sampleFile();
  const planId = file.do('plan.create').id;
  const { targetId: encounterId } = file.do('plan.addLine', { planId, type: 'encounter', text: 'Ambush' });
  if (count > 0) file.do('encounter.addFoes', { encounterId, template: 'scavenger', count });
  const start = (options = {}) => new Forecast(file.campaign, encounterId, { script, ...options });
  return { file, encounterId, start };
}

test('a prepared encounter is played with the crew, and not a byte of the file changes', async () => {
  const { file, encounterId, start } = prepared(3);
  const before = readFileSync(file.path);
  const forecast = start({ trials: 100 });
  const { trials, fates } = await forecast.summary;
  expect([trials, forecast.played]).toEqual([100, 100]);
  expect(fates.filter(({ side }) => side === 'enemy')).toHaveLength(3);
  expect(fates.filter(({ side }) => side === 'crew').length).toBeGreaterThan(0);
  expect(readFileSync(file.path).equals(before)).toBe(true);
  expect(file.get(encounterId).state).toBe('prepared');
});

test('a seed gives the same result in any number of threads, whatever is played meanwhile', async () => {
  const { file, encounterId, start } = prepared(5);
  const forecasts = [
    start({ trials: 100, seed: 1, threads: 1 }),
    start({ trials: 100, seed: 1, threads: 2 }),
    start({ trials: 100, seed: 2, threads: 1 }),
  ];
  file.do('encounter.addFoes', { encounterId, template: 'cargoLoader', count: 9 });
  const [one, two, other] = await Promise.all(forecasts.map(({ summary }) => summary));
  expect(two).toEqual(one);
  expect(other).not.toEqual(one);
});

test('cancelling stops the threads', async () => {
  const forecast = prepared(5).start({ trials: 10_000_000 });
  await vi.waitUntil(() => forecast.played > 0, { timeout: 20_000 });
  await forecast.cancel();
  await expect(forecast.summary).rejects.toThrow('error.forecast.gone');
  expect(forecast.played).toBeLessThan(forecast.trials);
});

test('an encounter with no enemy is refused, and so are dice that cannot be read', async () => {
  const { file, encounterId, start } = prepared(0);
  expect(start).toThrow('error.forecast.empty.enemy');
  const [holderId] = file.do('encounter.addFoes', { encounterId, name: 'Brute', healthMax: 99 }).ids;
  file.do('item.add', { holderId, name: 'Club', role: 'weapon', stats: { damage: 'plenty' } });
  await expect(start().summary).rejects.toThrow('error.dice.unreadable');
});

test('the fights that have ended are summed up while the rest are played', async () => {
  const forecast = prepared(3).start({ trials: 10_000_000 });
  expect(forecast.soFar).toBeNull();
  await vi.waitUntil(() => forecast.soFar, { timeout: 20_000 });
  const { trials, endings } = forecast.soFar;
  expect(endings.reduce((all, { count }) => all + count, 0)).toBe(trials);
  await forecast.cancel();
});

test('a script gets what the window would, for the same seed', async () => {
  const { file, encounterId, start } = prepared(3);
  const { seed, stake, assumed, ...summary } = file.do('encounter.forecast', { encounterId, trials: 50 });
  expect(summary).toEqual(await start({ trials: 50, seed }).summary);
  expect([stake, assumed.at(-1)]).toEqual(['air', expect.stringContaining('100 rounds')]);
  expect(file.refusal('encounter.forecast', { encounterId, trials: 20_001 })).toMatch(/20.?000/);
});
