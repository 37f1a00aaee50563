import { expect, test } from './table';

test('a crowd of NPCs stays off the Bridge, and a long hold is drawn as it is scrolled', async ({
  table,
}) => {
  const many = (length, request) => Array.from({ length }, (_, index) => request(index + 1));
  const page = await table.open();
  const [places] = table.run({ name: 'record.list', input: { kind: 'place' } });
  const holderId = places.find(({ type }) => type === 'ship').id;
  table.run(
    ...many(9, (number) => ({ name: 'character.create', input: { name: `Docker ${number}`, type: 'npc' } })),
    ...many(40, (number) => ({ name: 'item.add', input: { holderId, name: `Crate ${number}` } })),
  );

  const docker = page.getByRole('listitem', { name: 'Docker 5' });
  await expect(table.button(/^Idle NPCs/)).toBeVisible();
  await expect(docker).toBeHidden();
  await table.button(/^Idle NPCs/).click();
  await expect(docker).toBeVisible();

  await page.keyboard.press('k');
  await expect(table.button('Docker 8', table.dialog)).toBeVisible();
  await expect(table.button('Docker 9', table.dialog)).toBeHidden();
  await table.choose('Someone else…', 'Docker 9');
  await table.submit();
  await expect(table.readout).toContainText('Docker 9');

  await table.go('Ship');
  await expect(table.button('Actions: Crate 40')).toBeAttached();
  await expect(table.button('Actions: Crate 39')).not.toBeAttached();
  await table.button('Actions: Crate 40').scrollIntoViewIfNeeded();
  await expect(table.button('Actions: Crate 39')).toBeAttached();
  await table.field('Filter by name').fill('crate 27');
  await expect(table.button(/^Actions: Crate/)).toHaveCount(1);
});
