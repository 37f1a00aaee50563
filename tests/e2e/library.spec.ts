import { join } from 'node:path';
import { greyPng } from '../support/picture';
import { hullwatch, runLines } from '../support/runtime';
import { expect, test } from './table';

test('the Library: pages by tag, a table with real dice, templates, generators and a copy', async ({
  table,
}) => {
  const page = await table.open({ setUp: [{ name: 'preferences.set', input: { dice: 'ask' } }] });
  const shelf = (name) => page.getByRole('radiogroup', { name: 'Library' }).getByText(name).click();
  await table.go('Library');

  // A shipped note that was only looked at still changes language.
  await table.field('For the players').click();
  table.run({ name: 'preferences.set', input: { language: 'ru' } });
  await expect(table.field('Для игроков')).toContainText('Повторное напоминание');
  table.run({ name: 'preferences.set', input: { language: 'en' } });

  await table.button('New faction').click();
  await table.field('Name', table.dialog).fill('Ёж & Sons');
  await table.submit();
  await expect(table.field('Name')).toHaveValue('Ёж & Sons');
  await page.getByLabel('Tags', { exact: true }).first().fill('DEBT');
  await page.keyboard.press('Enter');
  await table.field('For the GM only').fill('A front');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: greyPng(50, 9) });
  await expect(page.getByRole('img', { name: 'Ёж & Sons' })).toBeVisible();
  await table.button('debt').click();
  await table.button('Factions').click();
  await expect(table.panel('World').getByRole('link')).toHaveText([/The Tally Office/, /Ёж & Sons/]);

  const other = join(table.home, 'other.hullwatch');
  hullwatch(['new', other, '--game', 'ring', '--name', 'Sequel'], { home: table.home });
  await table.menu('Ёж & Sons', 'Copy to another campaign');
  await table.dialog.locator('input[type=file]').setInputFiles(other);
  await table.submit();
  await expect(page.getByText('is copied to “Sequel”')).toBeVisible();
  const { replies } = runLines(other, [{ name: 'search', input: { text: 'front' } }], { home: table.home });
  expect(replies[0].result[0].title).toBe('Ёж & Sons');

  await shelf('Tables');
  await table.button('New table').click();
  await table.field('Name', table.dialog).fill('Hold');
  await table.field('Rows').fill('1-2 Only [odd cargo]\n4 [Hold]');
  await table.submit();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText([/no row for 3/, /calls itself/]);
  await table.button('Roll', page.getByRole('main')).click();
  await table.faces('Hold', '2');
  await table.faces('Odd cargo', '4');
  await expect(table.panel('Latest rolls')).toContainText('Only a piano');

  await shelf('Generators');
  await table.button('Random NPC').click();
  await expect(table.panel('NPC')).toContainText('Secret:');
  await table.panel('NPC').getByRole('link').click();
  await expect(table.field('For the GM only')).toContainText('Wants:');
  await table.set('Name', 'Boss');
  await table.menu('Boss', 'Save as a template');
  await table.submit();

  await table.go('Library');
  await shelf('Templates');
  await table.button('Edit').click();
  await table.field('Health', table.dialog).fill('33');
  await table.submit();
  await table.button('Item').click();
  await table.dialog.getByRole('combobox', { name: 'Name' }).fill('Harpoon');
  await table.submit();
  await expect(table.panel('Templates').getByRole('link')).toHaveText([/Boss/, /Harpoon/]);

  await table.go('Encounter');
  await table.button('New encounter').first().click();
  await table.submit();
  await table.button('Add enemies').first().click();
  await table.choose('From a template', 'Boss (yours)', table.dialog);
  await expect(table.field('Health', table.dialog)).toHaveValue('33');
  await table.submit();
  await expect(table.readout).toContainText('Boss');
});
