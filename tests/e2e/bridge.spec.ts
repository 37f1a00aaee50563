import { expect, test } from './table';

test('a group goes outside in one action, and is brought back from the stop', async ({ table }) => {
  const page = await table.open();
  for (const name of ['Mirai Okoye', 'Tick'])
    await page.getByRole('checkbox', { name: `Select ${name}` }).check();
  await table.button('Go outside').click();
  await expect(page.getByRole('listitem', { name: 'Tick' })).toContainText('air ends 12:05');
  await expect(page.getByRole('listitem', { name: 'Mirai Okoye' })).toContainText('air ends 15:05');

  await table.button('Advance by 8 h').click();
  const stop = table.panel('The clock stopped');
  await expect(stop).toContainText('Tick: the suit is on its last stage');
  await table.button('Go back inside', stop).click();
  await table.button(/^Continue/).click();
  await expect(stop).toContainText('Mirai Okoye: the suit is on its last stage');
  await table.button('Stay here').click();
  await expect(stop).toBeHidden();
  await expect(table.clock).toHaveText('Day 12 14:05');

  await table.menu('Vera Yolkina', 'Move…');
  await table.choose('Where exactly', 'Outside');
  const suitUp = page.getByRole('checkbox', { name: /suit up first/ });
  await suitUp.uncheck();
  await expect(table.dialog).toContainText('Will have nothing to breathe: Vera Yolkina');
  await suitUp.check();
  await table.submit();
  await expect(page.getByRole('listitem', { name: 'Vera Yolkina' })).toContainText('donning');
});

test('from an empty suit to death with real dice, and back by undo', async ({ table }) => {
  const page = await table.open({ setUp: [{ name: 'preferences.set', input: { dice: 'ask' } }] });
  await table.menu('Tick', 'Go outside');
  await table.advance('5h');
  const stop = table.panel('The clock stopped');
  for (const reason of ['last stage', 'run dry']) {
    await expect(stop).toContainText(reason);
    await table.button(/^Continue/).click();
  }
  const prompt = page.getByRole('form', { name: 'Waiting for you' });
  await expect(prompt.getByRole('textbox')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(prompt).toBeHidden();
  await table.button(/^Continue/).click();
  await table.faces('minutes of consciousness', '7');
  await expect(page.getByRole('alert')).toContainText('A d6 has no face 7.');
  await page.keyboard.press('Backspace');
  await table.faces('minutes of consciousness', '4');
  await expect(stop).toContainText('Tick loses consciousness');
  await table.button(/^Continue/).click();
  await table.faces('before the survival checks', '2');
  await expect(table.clock).toHaveText('Day 12 12:11');
  await table.button(/^Continue/).click();
  await table.faces('Success: 35%', '13');
  await table.faces('the death table', '9');
  await expect(stop).toContainText('Tick dies. Death table 9');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(table.clock).toHaveText('Day 12 08:00');
  await expect(page.getByRole('listitem', { name: 'Tick' })).toContainText('donning');
});

test('a repeating countdown burns fuel, and stops the trip when it is gone', async ({ table }) => {
  await table.open();
  await table.button('New countdown').click();
  await table.field('Name').fill('Main drive');
  await table.field('Repeats every').fill('2h');
  await table.choose('Each time it changes', 'Fuel — Patient Magpie');
  await table.submit();
  await table.advance('1d');
  await expect(table.panel('The clock stopped')).toContainText('Main drive: Fuel 1 → 0');
  await expect(table.clock).toHaveText('Day 12 16:00');
  await expect(table.panel('Needs attention')).toContainText('Fuel is at 0');
  await table.button('Remove Main drive').click();
  await expect(table.panel('Countdowns')).not.toContainText('Main drive');
});
