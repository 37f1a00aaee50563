import { expect, test } from './table';

test('parts are bought, moved and sold, never more than exist, and the ledger follows them', async ({
  table,
}) => {
  await table.open();
  await table.go('Stock');
  await table.button('Buy').click();
  await table.field('Quantity').fill('3');
  await table.field('Price in all').fill('4.5');
  await table.button('Buy', table.dialog).click();
  await expect(table.dialog.getByRole('alert')).toContainText('Price in all: must be a whole number.');
  await table.field('Price in all').fill('45');
  await table.field('Note for the ledger').fill('Dock nine');
  await table.submit();
  await expect(table.field('Patient Magpie: Components')).toHaveValue('7');
  await expect(table.field('Patient Magpie: Holos')).toHaveValue('365');

  await table.button('Move').click();
  await table.field('Quantity').fill('8');
  await table.choose('To', 'Tick');
  await table.button('Move', table.dialog).click();
  await expect(table.dialog.getByRole('alert')).toContainText(
    'Not enough: 8 components needed, and Patient Magpie has 7.',
  );
  await table.field('Quantity').fill('2');
  await table.submit();
  await expect(table.field('Tick: Components')).toHaveValue('2');

  await table.menu('Coil rifle', 'Sell');
  await table.submit();
  await expect(table.field('Patient Magpie: Holos')).toHaveValue('505');
  await table.set('Patient Magpie: Holos', '-5');
  await expect(table.field('Patient Magpie: Holos')).toHaveValue('500');
  await table.choose('Goods', 'Components', table.panel('Ledger'));
  await expect(table.panel('Ledger').getByRole('row').nth(1)).toContainText(
    /Components\s*2\s*Patient Magpie\s*Tick\s*Moved/,
  );
  await expect(table.panel('Ledger').getByRole('row').nth(2)).toContainText('Bought Dock nine');
});
