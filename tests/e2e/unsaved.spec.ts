import { join } from 'node:path';
import { hullwatch, runLines } from '../support/runtime';
import { expect, test } from './table';

test('a note that cannot be saved stays, says so, survives a restart and is saved once it fits', async ({
  table,
}) => {
  let page = await table.open();
  await table.go('Party');
  const note = () => page.getByRole('textbox', { name: 'For the GM only' });
  await note().click();
  await page.keyboard.insertText('Keep this. '.repeat(30_000));
  await expect(table.panel('Unsaved notes')).toContainText('1 note is not saved yet');
  await table.go('Bridge');
  await table.button('Show').click();
  await expect(table.dialog).toContainText('Keep this.');

  await table.quit();
  page = await table.launch(table.file);
  await table.go('Party');
  await expect(note()).toContainText('Keep this.');
  await expect(page.getByRole('alert')).toContainText('Not saved yet, but kept');
  await note().fill('Short');
  await expect(table.panel('Unsaved notes')).toBeHidden();
  const [[{ id }]] = table.run({ name: 'view.people' });
  expect(JSON.stringify(table.run({ name: 'note.read', input: { id, audience: 'gm' } }))).toContain('Short');
});

test('what is typed just before another campaign is opened lands in its own', async ({ table }) => {
  const page = await table.open();
  const other = join(table.home, 'other.hullwatch');
  hullwatch(['new', other, '--game', 'ring', '--sample'], { home: table.home });
  await table.go('Party');
  await page.getByRole('textbox', { name: 'For the GM only' }).click();
  await page.keyboard.insertText('Zanzibar');
  const open = (path) => page.evaluate((chosen) => window.hullwatch.desk('open', { path: chosen }), path);
  const found = (path) =>
    runLines(path, [{ name: 'search', input: { text: 'Zanzibar' } }], { home: table.home }).replies[0].result
      .length;
  await open(other);
  await expect(page.getByRole('main', { name: 'Bridge' })).toBeVisible();
  await open(table.file);
  await expect.poll(() => [found(table.file), found(other)]).toEqual([1, 0]);
});
