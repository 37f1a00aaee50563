import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readPdf } from '../support/pdf';
import { expect, test } from './table';

test('one character, the ship or a blank is previewed, saved under a readable name, or printed', async ({
  table,
}) => {
  const page = await table.open({
    setUp: ['Ёж', 'Уж'].map((name) => ({ name: 'character.create', input: { name } })),
  });
  await table.button('Sheets').click();
  const sheets = table.panel('Preview').getByRole('article');
  await expect(sheets).toHaveCount(7);
  await expect(sheets.nth(3)).toContainText(/Machine speaker.*Corruption 4/);
  await table.choose('What to print', /^Ships/);
  await expect(sheets).toHaveText([/Patient Magpie/]);
  await table.choose('What to print', 'Blank character sheet');
  await expect(sheets.getByRole('heading')).toHaveText('');

  const folder = join(table.home, 'Мои игры');
  mkdirSync(folder);
  for (const name of ['Ёж', 'Уж']) {
    await table.choose('What to print', name);
    await table.answerFileDialog(join(folder, `${name}.pdf`));
    await table.button('Save as PDF…').click();
    await expect(page.getByText(`Saved: ${join(folder, name)}.pdf`)).toBeVisible();
    expect(basename(await table.offeredPath())).toBe(`${name}.pdf`);
    expect(await readPdf(join(folder, `${name}.pdf`))).toMatchObject([
      { text: expect.stringContaining(name) },
    ]);
  }
  await table.answerFileDialog(join(folder, 'missing', 'x.pdf'));
  await table.button('Save as PDF…').click();
  await expect(page.getByRole('alert')).toContainText('its folder does not exist');

  // The system's print dialog is stubbed like the file dialogs; what it was handed is checked.
  await table.app.evaluate(({ app }) =>
    app.once('web-contents-created', (_event, contents) => {
      contents.getPrintersAsync = async () => [{ name: 'Office' }];
      contents.print = (options, finish) =>
        void contents.executeJavaScript('document.body.innerText').then((text) => {
          globalThis.printed = { text, paper: options.pageSize };
          finish(true, '');
        });
    }),
  );
  await page.getByText('Letter', { exact: true }).click();
  await expect(page.getByRole('radio', { name: 'Letter' })).toBeChecked();
  await table.button('Print…').click();
  await expect
    .poll(() => table.app.evaluate(() => globalThis.printed))
    .toEqual({ text: expect.stringContaining('Уж'), paper: 'Letter' });
});
