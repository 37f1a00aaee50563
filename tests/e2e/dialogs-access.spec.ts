import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/runtime';
import { audit } from './audit';
import { expect, test, type Table } from './table';

const LOCALE = join(root, 'resources', 'locales', 'ru');
const WORDS = Object.assign(
  {},
  ...readdirSync(LOCALE).map((name) => JSON.parse(readFileSync(join(LOCALE, name), 'utf8'))),
);
const t = (key) => WORDS[key];

/** What is typed into Ctrl+K to open each. */
const DIALOGS = [
  'calendar.title',
  'calendar.change',
  'chart.addSystem',
  'chart.generate',
  'voyage.new',
  'chart.setSystem',
  'larder.name',

  'debt.new',
  'port.new',
  'money.split',
  'inbox.paste',
  'line.write',
  'notes.open',
];

async function check(table: Table, where) {
  await expect(table.dialog).toBeVisible();
  expect.soft(await audit(table.page, '[role=dialog]'), where).toEqual([]);
  await table.page.keyboard.press('Escape');
  await expect(table.dialog).toBeHidden();
}

test('the dialogs of decks, chart, port, journal and inbox pass axe, show focus and fit in Russian at 150%', async ({
  table,
}) => {
  const page = await table.open({ lang: 'ru', setUp: [{ name: 'clock.advance', input: { seconds: 1800 } }] });
  await (await table.app.browserWindow(page)).evaluate((own) => own.webContents.setZoomFactor(1.5));

  for (const key of DIALOGS) {
    await page.keyboard.press('Control+k');
    await page.getByRole('textbox', { name: t('menu.search') }).fill(t(key).replace('…', ''));
    await page
      .locator('.palette-lines button')
      .filter({ hasText: t(key) })
      .first()
      .click();
    await expect(page.locator('.palette-lines')).toBeHidden();
    await check(table, key);
  }

  const fromMenu = async (screen, key) => {
    await page.evaluate((name) => (location.hash = `#/${name}`), screen);
    await page
      .getByRole('main', { name: t(`screen.${screen}`) })
      .locator('[data-actions]')
      .first()
      .click();
    await page.getByRole('menuitem', { name: t(key) }).click();
    await check(table, key);
  };
  await fromMenu('decks', 'deck.sizedWreck');
  await fromMenu('journal', 'rewind.inside');
  await fromMenu('journal', 'correct.remove');
  await table.button(t('correct.entry')).first().click();
  await check(table, 'correct.entry');
});
