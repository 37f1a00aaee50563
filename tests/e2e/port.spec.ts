import { join } from 'node:path';
import { readPdf } from '../support/pdf';
import { audit } from './audit';
import { expect, test } from './table';

const realDice = [{ name: 'preferences.set', input: { dice: 'ask' } }];

test('the crew makes port: a plan, the basket, a haggle, the split, every job, and the work order', async ({
  table,
}) => {
  const page = await table.open({ setUp: realDice });
  const plan = table.panel('Repair plan');
  const rows = plan.locator('tbody').getByRole('row');
  const row = (name) => plan.getByRole('row', { name, exact: true });

  await table.go('Jobs');
  await table.button('Plan repairs').click();
  await expect(rows).toHaveText([
    /^Patient Magpie 3\/8/,
    /^Salvage grapple/,
    /^Coil rifle 0/,
    /^Rivet gun/,
    /scanner 0/i,
    /^Tape/,
  ]);
  await table.field('Leaving at').fill('day 15, 08:00');
  await expect(plan).toContainText('Day 15 08:00');
  await table.button('Move: Rivet gun').dragTo(rows.nth(2));
  await expect(rows.nth(2)).toContainText('Rivet gun');
  await table.set('Coil rifle: Points', '0');
  await expect(table.field('Coil rifle: Points')).toHaveAttribute('aria-invalid', 'true');
  await table.set('Coil rifle: Points', '1');
  await rows.nth(4).getByRole('checkbox').uncheck();
  await expect(row('Patient Magpie')).toContainText(/Auto: Vera Yolkina.*Day 14 12:00.*93\.\d%/);
  await expect(row('Coil rifle')).toContainText('not enough parts');
  await expect(table.panel('Shopping list')).toContainText(
    /1 machine part — \d+ holos or 600 holos for a craftsman.*2 components/,
  );
  expect(await audit(page, 'main')).toEqual([]);

  await table.button('Put in the basket').click();
  const basket = table.panel('Basket');
  await table.button('Fill up: 2, Fuel').click();
  await table.button('Buy: Food').click();
  await table.set('Food: Quantity', '10');
  await table.panel('Price list').getByText('Sell', { exact: true }).click();
  await table.button('All 4, Hull sealant').click();
  const total = basket.getByRole('status', { name: 'Total' });
  await expect(total).toHaveText('The crew pays148 holos');
  expect(await audit(page, 'main')).toEqual([]);

  await table.button('Haggle').click();
  await table.button(/Mirai/, table.dialog).click();
  await table.submit();
  await table.faces('Savvy', '15');
  await expect(table.field('Haggled')).toHaveValue('10');
  await expect(total).toHaveText('The crew pays129 holos');
  await table.button('Settle').click();
  await expect(basket).toContainText('Nothing changes hands');

  await table.button('Split money').click();
  await expect(table.dialog).toContainText('281 ÷ 4 = 70 each, and 1 left to the ship');
  await table.submit();

  await table.button('Plan repairs').click();
  await expect(table.panel('Shopping list')).toBeHidden();
  await expect(plan).not.toContainText('not enough');
  await table.button('Start the jobs').click();
  await table.faces('Planned repairs', '');
  const jobs = page.getByRole('listitem', { name: /^Repair: / });
  await expect(jobs).toHaveCount(5);
  await page.keyboard.press('Control+z');
  await expect(jobs).toHaveCount(0);
  await page.keyboard.press('Control+Shift+z');
  await expect(jobs).toHaveCount(5);

  await table.button('Work order').click();
  const path = join(table.home, 'order.pdf');
  await table.answerFileDialog(path);
  await table.button('Save as PDF…').click();
  await expect(page.getByText(`Saved: ${path}`)).toBeVisible();
  expect(await readPdf(path)).toMatchObject([
    { text: expect.stringMatching(/Work order.*Repair: Patient Magpie 5 machine parts/) },
  ]);
});

test('a debt is made, warned of and paid early, the prices are shown, and someone is away', async ({
  table,
}) => {
  const page = await table.open({ game: 'starlight' });
  await table.go('Stock');
  await table.menu('Money', 'New debt');
  for (const [label, text] of [
    ['Sum owed', '2000'],
    ['Interest, %', '2,5'],
    ['Instalment', '900'],
    ['Falls due every', '5d'],
  ])
    await table.field(label).fill(text);
  await table.submit();
  await expect(table.panel('Debts')).toContainText(/2\.5% every 5\sd.*900 on Day 8 09:00 40 short/);
  await table.button('Pay early').click();
  await table.field('Sum').fill('500');
  await table.submit();
  await expect(table.field('Debt: Owed')).toHaveValue('1500');
  await expect(table.panel('Ledger')).toContainText('Debt paid');

  await table.button(/^Trade: /).click();
  await table.button('Show the prices').click();
  await expect(table.button('Take the prices down')).toBeVisible();
  await page.evaluate(() => (location.hash = '#/players'));
  await expect(page.getByRole('region', { name: /Costs \/ Fetches/ })).toContainText('Fuel');

  await table.go('Bridge');
  await expect(table.panel('Needs attention')).toContainText('is 540 short');
  await table.button(/^Actions: Bruno/).click();
  await page.getByRole('menuitem', { name: 'Away tonight' }).click();
  await expect(page.getByRole('listitem', { name: /^Bruno/ })).toBeHidden();
});
