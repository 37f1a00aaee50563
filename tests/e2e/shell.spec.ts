import { expect, test } from './table';

test('typed time, its errors, and the preview of an advance', async ({ table }) => {
  const page = await table.open();
  await table.button('Advance by 8 h').hover();
  await expect(page.getByRole('tooltip')).toContainText('Reaches Day 12 16:00');
  await expect(page.getByRole('tooltip')).toContainText('Oskar Brandt goes to refill');

  await table.advance('soon');
  await expect(page.getByRole('alert')).toContainText('Cannot read “soon” as a length of time');
  await expect(table.field('Advance by typed time')).toHaveValue('soon');
  await table.advance('2ч 30м');
  await expect(table.clock).toHaveText('Day 12 10:30');
  await expect(page.getByRole('main')).toBeFocused();
});

test('undo works in any keyboard layout, and in a field it belongs to the field', async ({ table }) => {
  const page = await table.open();
  const press = (key, code) =>
    page.locator('body').dispatchEvent('keydown', { key, code, ctrlKey: true, bubbles: true });
  for (const time of ['09:00', '10:00', '11:00']) {
    await page.keyboard.press('h');
    await expect(table.clock).toHaveText(`Day 12 ${time}`);
  }
  await press('я', 'KeyZ');
  await expect(table.clock).toHaveText('Day 12 10:00');
  await press('z', 'KeyY');
  await expect(table.clock).toHaveText('Day 12 09:00');

  await page.keyboard.press('t');
  await page.keyboard.type('5h');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(table.field('Advance by typed time')).not.toHaveValue('5h');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(table.clock).toHaveText('Day 12 10:00');
});

test('Ctrl+K finds records and runs commands', async ({ table }) => {
  const page = await table.open();
  async function run(text, line) {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(table.field('Find or do anything')).toBeFocused();
    await page.keyboard.type(text);
    await expect(table.dialog.getByRole('button').first()).toContainText(line);
    await page.keyboard.press('Enter');
    await expect(table.dialog).toBeHidden();
  }
  await run('ТЯЖЕЛЫЙ', 'Heavy EVA suit');
  await expect(table.field('Name')).toHaveValue('Oskar Brandt');
  await test.step('the focus stays on the screen, and F6 takes it from panel to panel', async () => {
    await expect(page.getByRole('main')).toBeFocused();
    for (const key of ['F6', 'F6', 'F6', 'Shift+F6']) await page.keyboard.press(key);
    await expect(table.field('Name')).toBeFocused();
    await table.set('Name', 'Oskar B');
    await expect(table.readout).toContainText('Oskar B');
    await expect(table.field('Name')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(table.readout).toContainText('Undone');
    await expect(table.field('Name')).toHaveValue('Oskar Brandt');
  });
  await run('tick suit up', 'Tick: Suit up');
  await expect(table.readout).toContainText('Tick starts donning');
  await run('probe pause', 'Dismantling: Survey probe: Pause');
  await expect(table.readout).toContainText('is paused');
  await run('45m', 'Advance by 45');
  await expect(table.clock).toHaveText('Day 12 08:45');
});

test("the command line's changes appear in the open window", async ({ table }) => {
  await table.open();
  table.run({ name: 'clock.advance', input: { seconds: 600 } });
  await expect(table.clock).toHaveText('Day 12 08:10');
});

test('the window has no Node, no network, and no way to open or go to another page', async ({ table }) => {
  const page = await table.open();
  const reach = await page.evaluate(async () => ({
    node: [typeof globalThis.require, typeof globalThis.process],
    opened: window.open('hullwatch://app/print.html') !== null,
    fetched: await fetch('hullwatch://app/index.html').then(
      () => true,
      () => false,
    ),
  }));
  expect(reach).toEqual({ node: ['undefined', 'undefined'], opened: false, fetched: false });
  expect(table.pageErrors.splice(0).join()).toContain('Content Security Policy');

  const prevented = table.app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) =>
        BrowserWindow.getAllWindows()[0].webContents.once('will-navigate', (event) =>
          resolve(event.defaultPrevented),
        ),
      ),
  );
  await page.evaluate(() => void setTimeout(() => location.assign('hullwatch://app/print.html'), 200));
  expect(await prevented).toBe(true);
});
