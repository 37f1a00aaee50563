import { expect, test } from './table';

test('house rules take effect, and language and theme are remembered', async ({ table }) => {
  const page = await table.open();
  await table.go('Settings');
  await page.getByText('Daily hours').click();
  await table.set('Work starts', '09:00');
  await table.go('Jobs');
  await expect(table.panel('Under way')).toContainText('outside working hours');

  await table.go('Settings');
  await page.getByText('Light', { exact: true }).click();
  await page.getByText('Русский').click();
  await expect(table.clock).toHaveText('День 12 08:00');
  // Still in the field, and not yet saved, when the window closes.
  await table.field('Название').fill('Недописанное');
  const closed = table.app.waitForEvent('close');
  await table.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closed;
  await table.launch(table.file);
  await expect(table.page).toHaveTitle('Недописанное — Hullwatch');
  await expect(table.page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'light');
  await table.go('Журнал');
  await expect(table.panel('Журнал')).toContainText('Оскар Брандт герметизирует скафандр');
  expect(
    await table.app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label)),
  ).toContain('Файл');

  await table.app.evaluate(({ Menu }) => {
    for (const id of ['zoomIn', 'zoomIn', 'zoomIn', 'zoomOut'])
      Menu.getApplicationMenu().getMenuItemById(id).click();
  });
  await expect.poll(() => table.page.evaluate(() => innerWidth)).toBe(1280 / 1.25);
});

test('in Russian at 1280x720, no screen scrolls sideways or shows a key for a word', async ({ table }) => {
  const page = await table.open({ lang: 'ru' });
  const screens = await page.getByRole('navigation').getByRole('link').allInnerTexts();
  expect(screens).toEqual(
    expect.arrayContaining([
      'Мостик',
      'Экипаж',
      'Корабль',
      'Склад',
      'Работы',
      'Стычка',
      'Журнал',
      'Настройки',
    ]),
  );
  for (const screen of screens) {
    await table.go(screen);
    const tooWide = await page
      .locator('body, main, .panel, .topbar')
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent.slice(0, 40)),
      );
    expect(tooWide, screen).toEqual([]);
    await expect(page.locator('body')).not.toContainText(/\{\{|\b(event|field|ring)\.[a-z]/);
  }
});
