import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, hullwatch, userEnv } from '../support/runtime';
import { expect, test } from './table';

test('a new campaign starts at any day and time, and its empty screens say what to do', async ({ table }) => {
  const page = await table.launch();
  await table.button('New campaign…').click();
  await table.field('Name').fill('Ёж: <b>год</b> первый');
  await table.field('Starts on day').fill('300');
  await table.field('At').fill('25:00');
  await page.getByRole('radio', { name: /causes it/ }).check();
  await table.button('Create').click();
  await expect(table.dialog.getByRole('alert')).toContainText('Cannot read “25:00” as a time of day');
  await table.field('At').fill('23:45');
  await table.submit();

  await expect(table.clock).toHaveText('Day 300 23:45');
  await expect(page).toHaveTitle('Ёж: <b>год</b> первый — Hullwatch');
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
  await expect(page.getByRole('main')).toContainText('Nobody is aboard yet');
  await table.go('Jobs');
  await table.button('Repair').click();
  await table.button('Start').click();
  await expect(table.dialog.getByRole('alert')).toContainText('Nothing here has Condition');
  await table.button('Cancel').click();
  await table.go('Settings');
  await expect(page.getByRole('radio', { name: /causes it/ })).toBeChecked();

  await table.button('Close campaign').click();
  await table.button(/^Ring sample/).click();
  await expect(table.clock).toHaveText('Day 12 08:00');
});

test('a file that is no campaign, and a folder that cannot be written, are named', async ({ table }) => {
  const diary = join(table.home, 'diary.hullwatch');
  writeFileSync(diary, 'Dear diary');
  const page = await table.launch(diary);
  await expect(page.getByRole('alert')).toContainText(`${diary} is not a Hullwatch campaign`);

  await table.button('New campaign…').click();
  await table.field('Name').fill('Kept');
  await table.answerFileDialog(diary);
  await table.button('Change…').click();
  await expect(table.dialog).toContainText(diary);
  await table.button('Create').click();
  await expect(table.dialog.getByRole('alert')).toContainText(
    `Cannot write ${join(diary, 'Kept.hullwatch')}`,
  );
  await expect(table.field('Name')).toHaveValue('Kept');
});

test('what the window showed as done survives a kill, and the loss of the Chromium profile', async ({
  table,
}) => {
  await table.open();
  await table.button('Advance by 1 h').click();
  await expect(table.clock).toHaveText('Day 12 09:00');
  const closed = table.app.waitForEvent('close');
  table.app.process().kill('SIGKILL');
  await closed;
  rmSync(join(table.home, 'chromium'), { recursive: true, force: true, maxRetries: 5 });

  await table.launch();
  await table.answerFileDialog(table.file);
  await table.button('Open…').click();
  await expect(table.clock).toHaveText('Day 12 09:00');
});

test('the script behind npm start opens the campaign that it is given', async ({ table }) => {
  hullwatch(['new', table.file, '--game', 'ring'], { home: table.home });
  const app = spawn('node', [bin, table.file], {
    env: userEnv({ HULLWATCH_HOME: table.home }),
    stdio: 'ignore',
  });
  const settings = join(table.home, 'settings.json');
  await expect
    .poll(() => existsSync(settings) && JSON.parse(readFileSync(settings, 'utf8')).recent[0].path)
    .toBe(table.file);
  app.kill();
  await once(app, 'close');
});
