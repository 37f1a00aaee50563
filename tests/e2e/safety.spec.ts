import { existsSync, readdirSync, readFileSync, renameSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { hullwatch } from '../support/runtime';
import { expect, test } from './table';

test('checkpoints, a restore and its reversal, a copy, and a campaign cut in half', async ({ table }) => {
  const page = await table.open();
  const row = (text) => table.dialog.getByRole('row', { name: text });
  await table.go('Settings');
  await table.button('Backups…').click();
  await table.set('Name of a new checkpoint', 'Before the boarding');
  await expect(row('Before the boarding')).toContainText('Day 12 08:00');
  await page.keyboard.press('Escape');

  await table.button('Advance by 1 h').click();
  await table.button('Backups…').click();
  await table.button('Restore', row('Before the boarding')).click();
  await expect(table.clock).toHaveText('Day 12 08:00');
  await table.go('Settings');
  await table.button('Backups…').click();
  await table.button('Restore', row(/09:00 Before a restore/)).click();
  await expect(table.clock).toHaveText('Day 12 09:00');

  const copy = join(table.home, 'Копия.hullwatch');
  await table.go('Settings');
  await table.answerFileDialog(copy);
  await table.button('Save a copy…').click();
  await expect(page.getByText(`Saved: ${copy}`)).toBeVisible();
  await table.button('Advance by 10 min').click();
  await expect(table.clock).toHaveText('Day 12 09:10');
  await table.quit();

  truncateSync(table.file, 200_000);
  const half = readFileSync(table.file);
  await table.launch(table.file);
  await expect(table.page.getByRole('alert')).toContainText(`${table.file} is damaged`);
  await table.button('Open the backup').click();
  await expect(table.clock).toHaveText('Day 12 09:10');
  expect(readFileSync(table.file).equals(half)).toBe(true);
  expect(readdirSync(table.home)).toContain('test (restored).hullwatch');

  await table.answerFileDialog(copy);
  await table.go('Settings');
  await table.button('Close campaign').click();
  await table.button('Open…').click();
  await expect(table.clock).toHaveText('Day 12 09:00');
});

test('a file replaced during play loses nothing, and a crashed page comes back where it was', async ({
  table,
}) => {
  test.skip(process.platform === 'win32', 'Windows lets nobody replace an open database');
  const other = join(table.home, 'other.hullwatch');
  hullwatch(['new', other, '--game', 'ring'], { home: table.home });
  await table.open();
  await expect.poll(() => existsSync(join(table.home, 'backups'))).toBe(true);
  await table.button('Advance by 1 h').click();
  await expect(table.clock).toHaveText('Day 12 09:00');
  renameSync(other, table.file);
  await expect(table.dialog.getByRole('alert')).toContainText('was moved or replaced while it was open');
  await expect(table.dialog).toContainText('Day 12 09:00');
  await table.button('Open the backup').click();
  await expect(table.dialog).toBeHidden();
  await table.button('Advance by 1 h').click();
  await expect(table.clock).toHaveText('Day 12 10:00');

  await table.go('Stock');
  // Playwright's own handle on the page dies with the crash, so main does the looking.
  const screen = await table.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return webContents.executeJavaScript(`new Promise((resolve) =>
      setInterval(() => document.querySelector('main') && resolve(document.querySelector('main').ariaLabel), 50))`);
  });
  expect(screen).toBe('Stock');
  const log = await table.app.evaluate(
    ({ Menu, shell }) =>
      new Promise((resolve) => {
        shell.openPath = async (path) => resolve(path);
        Menu.getApplicationMenu().getMenuItemById('log').click();
      }),
  );
  await expect
    .poll(() => readFileSync(log, 'utf8'))
    .toMatch(/moved or replaced[^]*process ended: (killed|crashed|abnormal-exit)/);
});
