import { expect, test } from './table';

test('modules draw power, and a breakdown leaves only life support', async ({ table }) => {
  const page = await table.open({ setUp: [{ name: 'preferences.set', input: { dice: 'ask' } }] });
  const bay = (name) => page.getByRole('listitem', { name });
  await table.go('Ship');
  await page.getByRole('switch', { name: 'Switched on: Algae vats' }).press('Space');
  await expect(table.panel('Modules')).toContainText('More than the output');
  await table.menu('Salvage grapple', 'Take out, into the hold');
  await expect(table.panel('Modules')).not.toContainText('More than the output');

  await table.set('Condition', '1');
  await table.menu('Workshop', 'Wear roll');
  await table.faces('Wear: Patient Magpie', '1');
  await expect(page.getByRole('alert')).toContainText('on emergency power');
  await expect(bay('Workshop')).toContainText('no power');
  await expect(bay('Life support')).toContainText('running');

  await table.button('New ship or place').click();
  await table.field('Name', table.dialog).fill('Dock Nine');
  await table.choose('Type', 'Station');
  await table.submit();
  await expect(table.field('Fuel: Maximum')).toHaveValue('4');
  await table.button('Add module').click();
  await table.choose('From the starter set', 'Isotope pile');
  await table.submit();
  await expect(page.getByRole('meter', { name: 'Power draw' })).toHaveAttribute('aria-valuemax', '5');
});
