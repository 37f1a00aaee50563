import { expect, test } from './table';

test('a check shows its odds and reasons first; a spent point corrupts; the result leads to its rule', async ({
  table,
}) => {
  const page = await table.open({ setUp: [{ name: 'preferences.set', input: { dice: 'ask' } }] });
  await table.menu('Vera Yolkina', 'Go outside');
  await table.button('Next event').click();
  await table.go('Party');
  await table.button('Check Dexterity').click();
  const vera = table.dialog.getByRole('row', { name: 'Vera Yolkina' });
  await expect(vera).toContainText('16%');
  await table.button('zero gravity', vera).click();
  await expect(vera).toContainText('40%');
  await table.button('Void Point (1)', vera).click();
  await expect(vera).toContainText('64%');
  await table.submit();
  await expect(table.field('Die 1, d20')).toBeFocused();
  // Looking a rule up leaves the question waiting.
  await page.keyboard.press('F1');
  await table.button('Void Points', table.dialog).click();
  await page.keyboard.press('Escape');
  await table.faces('advantage: a Void Point', '3 4');
  await table.faces('the risk of corruption', '2');
  await table.faces('which corruption', '11');
  await expect(table.panel('Mutations and corruptions')).toContainText('+1 damage from each hit');

  await table.button('Rule: Corruption', table.readout).first().click();
  await expect(table.dialog.getByRole('article')).toContainText('Ruling: not in the text');
  await table.button('Paste my own wording…').click();
  await table.dialog.getByRole('article').getByRole('textbox').fill('11. Thin skin');
  await table.button('Save').click();
  await table.field('Search the rules').fill('ЩИТ ЗАНИМАЕТ');
  await expect(table.dialog.getByRole('heading', { name: 'Cover and shields' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(table.panel('Mutations and corruptions')).toContainText('Thin skin');
});

test('from the keyboard alone: a check, and the dice tray with its odds and a pasted roll', async ({
  table,
}) => {
  const page = await table.open();
  await page.keyboard.press('k');
  await expect(table.button('Roll', table.dialog)).toBeFocused();
  for (const key of ['4', 't', 'Enter']) await page.keyboard.press(key);
  await expect(table.readout).toContainText(/Tick (succeeds|fails): \d+ \+ 3 Tech/);

  await page.keyboard.press('d');
  await expect(table.field('Dice to roll')).toBeFocused();
  await page.keyboard.type('2д6');
  await expect(table.dialog).toContainText('7 or more: 58.3% (7/12)');
  await page.keyboard.type(': (4 + 9)');
  await page.keyboard.press('Enter');
  await expect(table.dialog.getByRole('alert')).toContainText('A d6 has no face 9.');
  await table.field('Dice to roll').fill('2d6: (4 + 2) = 6');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Recent rolls' })).toContainText('2d6: 4 + 2 = 6');
});

test('a mutation runs on the clock, a night heals, and a death is reversed', async ({ table }) => {
  const page = await table.open();
  await table.go('Party');
  await page.getByRole('link', { name: /Mirai/ }).click();
  await table.button('Use', page.getByRole('row', { name: 'Telekinesis' })).click();
  await expect(table.panel('Mutations and corruptions')).toContainText('until Day 12 08:01');
  await table.button('Rest').click();
  await table.choose('Kind', 'A night in safety');
  await table.submit();
  await table.button('Advance by 8 h').click();
  await expect(table.field('Health')).toHaveValue('5');
  await expect(table.panel('Mutations and corruptions')).not.toContainText('in effect');

  await table.choose('Status', 'Dead');
  await table.button('Reverse the death').click();
  await expect(table.readout).toContainText('Mirai Okoye is alive after all');
});
