import { expect, test } from './table';

test('the journal shows dice, filters by person and kind, and undoes back to an entry', async ({ table }) => {
  const page = await table.open();
  await table.menu('Tick', 'Damage');
  await table.dialog.getByRole('textbox').fill('1');
  await table.submit();
  await page.keyboard.press('d');
  await table.field('Dice to roll').fill('2d1+3');
  await page.keyboard.press('Enter');
  await expect(table.readout).toContainText('2d1+3: 1 + 1 + 3 = 5');
  await page.keyboard.press('Escape');
  await table.button('Advance by 8 h').click();

  await table.go('Journal');
  const rows = table.panel('Journal').getByRole('row');
  await table.choose('Kind of event', 'Dice');
  await expect(rows).toHaveText([/Day 12 08:00.*1 \+ 1 \+ 3 = 5/]);
  await table.choose('Kind of event', 'Every kind');
  await table.choose('Person or place', 'Tick');
  await expect(rows).toHaveText([/Tick takes 1 damage: 4 → 3\/4/]);
  await table.button('Undo this and everything after it').click();
  await expect(table.clock).toHaveText('Day 12 08:00');
  await expect(rows).toHaveCount(0);
  await table.button('Redo 3 undone entries').click();
  await expect(table.clock).toHaveText('Day 12 16:00');
});
