import { greyPng } from '../support/picture';
import { expect, test } from './table';

test('a character is made, edited in place, hurt, duplicated and retired', async ({ table }) => {
  const page = await table.open({ sample: false });
  await table.go('Party');
  await table.button('New character').click();
  await table.field('Name').fill('<i>Ann</i>');
  await table.submit();
  await expect(table.panel('Party')).toContainText('<i>Ann</i>');

  await table.set('Dexterity', '-2');
  await expect(page.getByRole('group', { name: 'Defense' })).toContainText('10');
  await table.set('Body', 'strong');
  await expect(page.getByRole('alert')).toContainText('Body: must be a whole number.');
  await expect(table.field('Body')).toHaveValue('strong');
  await table.set('Drive', 'See rain');
  await table.field('Amount').fill('2');
  await table.button('Damage').click();
  await expect(table.field('Health')).toHaveValue('4');
  await table.button('Heal').click();
  await expect(table.field('Health')).toHaveValue('6');

  await table.field('For the GM only').fill('A spy');
  await table.button(/^Undo:/).click();
  await expect(table.field('Health')).toHaveValue('4');
  await expect(table.field('For the GM only')).toHaveText('A spy');

  const picker = page.locator('input[type=file]').first();
  await picker.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await expect(page.getByText('That file is not a picture')).toBeVisible();
  await picker.setInputFiles({ name: 'ann.png', mimeType: 'image/png', buffer: greyPng(2000, 90) });
  await expect(table.button('Choose a portrait').locator('img')).toHaveJSProperty('naturalWidth', 640);

  await table.menu('<i>Ann</i>', 'Duplicate');
  await expect(table.panel('Party').getByRole('link').last()).toHaveAttribute('aria-current', 'true');
  await expect(table.field('Drive')).toHaveValue('See rain');
  await table.menu('<i>Ann</i>', 'Retire');
  await expect(table.panel('Party')).toContainText('retired');
  await table.button('Random character').click();
  await expect(table.panel('Party').getByRole('link')).toHaveCount(3);
  await expect(table.panel('Items')).toContainText('Light EVA suit');
});

test('items are added, equipped, given and dropped, with a warning when overloaded', async ({ table }) => {
  const page = await table.open();
  await table.go('Party');
  const items = table.panel('Items');
  await table.button('Add item').click();
  await expect(table.dialog.getByRole('combobox', { name: 'Name' })).toBeFocused();
  await page.keyboard.type('cuir');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Hull-plate cuirass']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(table.dialog.getByRole('combobox', { name: 'From the starter set' })).not.toHaveValue('');
  await table.field('Slots each').fill('7');
  await table.submit();
  await expect(table.readout).toContainText('Vera Yolkina is overloaded: 14 of 13 slots');
  await page.getByRole('checkbox', { name: 'Equipped: Hull-plate cuirass' }).click();
  await expect(page.getByRole('group', { name: 'Defense' })).toContainText('13');

  await table.set('Rivet gun: Ammunition', '0');
  await expect(table.readout).toContainText('Ammunition 7 → 0');
  await table.menu('Rivet gun', 'Give');
  await table.choose('To', 'Tick');
  await table.submit();
  await expect(items).not.toContainText('overloaded');
  await table.menu('Hull-plate cuirass', 'Drop');
  await table.go('Stock');
  await expect(table.panel('Cargo: Patient Magpie')).toContainText('Hull-plate cuirass');
});
