import { readFileSync } from 'node:fs';
import { expect, test } from './table';

test('a prepared encounter is forecast, cancelled and forecast again, and stays as it was', async ({
  table,
}) => {
  const page = await table.open();
  const [{ id: planId }] = table.run({ name: 'plan.create' });
  const [{ targetId: encounterId }] = table.run({
    name: 'plan.addLine',
    input: { planId, type: 'encounter', text: 'On the hull' },
  });
  const foes = (fields) => ({ name: 'encounter.addFoes', input: { encounterId, ...fields } });
  await page.evaluate((id) => (location.hash = `#/prep/${id}`), planId);
  const fromPlan = table.button('Forecast: On the hull');

  await fromPlan.click();
  await expect(table.dialog.getByRole('alert')).toContainText('no enemy can fight');
  await page.keyboard.press('Escape');

  // A crowd that takes minutes to play.
  const [, { ids }] = table.run(
    { name: 'encounter.edit', input: { encounterId, zone: 'outside' } },
    foes({ name: 'Gnat', count: 50, healthMax: 999, stats: { attackBonus: -20, breathless: true } }),
  );
  await fromPlan.click();
  await expect(table.dialog).toContainText(/[1-9]\d* of 2000 fights/);
  await expect(table.dialog.getByRole('progressbar')).toBeVisible();
  await table.button('Cancel', table.dialog).click();
  await expect(table.dialog).toBeHidden();
  const stillPlaying = () => page.evaluate(() => window.hullwatch.desk('followForecast', { serial: 1 }));
  await expect.poll(stillPlaying).toMatchObject({ reason: { code: 'error.forecast.gone' } });

  table.run(
    ...ids.map((characterId) => ({ name: 'encounter.leave', input: { encounterId, characterId } })),
    foes({ template: 'hullLouse', count: 2 }),
  );
  const before = readFileSync(table.file);
  await page.evaluate((id) => (location.hash = `#/encounter/${id}`), encounterId);
  await table.button('Forecast').click();
  await expect(table.dialog).toContainText('2000 fights, with dice of their own', { timeout: 30_000 });
  await expect(table.panel('Who wins').getByRole('row', { name: 'The crew' })).toContainText(/(9\d|100)[.%]/);
  await expect(table.panel('Rounds').getByRole('img', { name: /^1: \d/ })).toBeVisible();
  await expect(table.panel('Air lost by the crew, hours')).toContainText('average');
  await expect(table.panel('Who falls most often')).toContainText('Hull louse 2');
  await expect(table.panel('How the fights are played')).toContainText('start in sealed suits');
  expect(readFileSync(table.file).equals(before)).toBe(true);
});
