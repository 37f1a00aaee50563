import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../support/runtime';
import { expect, test } from './table';

const sample = (name) => join(root, 'tests/samples', name);

function dropOrPaste(page, type: 'drop' | 'paste', text: string, name = '') {
  return page.evaluate(
    ([kind, contents, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([contents], fileName));
      else data.setData('text/plain', contents);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        kind === 'drop' ? new DragEvent(kind, options) : new ClipboardEvent(kind, options),
      );
    },
    [type, text, name],
  );
}

test('files chosen, dropped and pasted are previewed, mapped and imported as one step, then exported', async ({
  table,
}) => {
  const page = await table.open({ sample: false });
  await table.go('Party');
  await table.button('Import…').click();
  await table.dialog
    .locator('input[type=file]')
    .setInputFiles(['foundry-character.json', 'items-excel-ru.csv'].map(sample));
  await expect(table.panel('items-excel-ru.csv')).toContainText('3 items → Home base.');
  await dropOrPaste(page, 'drop', '1 Dust\n2-6 Ice', 'Debris.txt');
  await expect(table.panel('Debris.txt')).toContainText('Roll table “Debris”, 1d6, 2 rows');
  await dropOrPaste(page, 'paste', 'Wer\tBody\nЁж\t2\nУж\t-1');
  const pasted = table.panel('Pasted text');
  await expect(pasted.getByRole('alert')).toContainText('No column holds the names');
  await table.choose('Column Wer', 'Name');
  await expect(pasted).toContainText('2 NPCs → Home base.');
  await table.button('Import').click();
  await expect(page.getByRole('dialog', { name: 'Imported' })).toContainText('Foundry had Defense 12');
  await page.keyboard.press('Enter');
  const people = table.panel('Party').getByRole('link');
  await expect(people).toHaveCount(3);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(people).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Shift+z');

  const folder = join(table.home, 'Мои игры');
  mkdirSync(folder);
  for (const name of ['Ёж', 'Уж']) {
    const path = join(folder, `${name}.json`);
    await people.filter({ hasText: name }).click();
    await table.answerFileDialog(path);
    await table.menu(name, 'Save as a file…');
    await expect(page.getByText(`Saved: ${path}`)).toBeVisible();
    expect(basename(await table.offeredPath())).toBe(`${name}.json`);
    expect(JSON.parse(readFileSync(path, 'utf8')).character.name).toBe(name);
  }

  await table.go('Settings');
  await table.answerFileDialog(join(folder, 'items.csv'));
  await table.button('Export as CSV…').click();
  await table.button('Items').click();
  await expect(page.getByText(/Saved: .*items.csv/)).toBeVisible();
  expect(readFileSync(join(folder, 'items.csv'), 'utf8')).toContain('Паёк,6');
  await page.keyboard.press('Escape');
  await table.answerFileDialog(join(folder, 'whole.json'));
  await table.button('Export as JSON…').click();
  await expect(page.getByText(/Saved: .*whole.json/)).toBeVisible();
  await table.button('Close campaign').click();
  await table.button('New from an export…').click();
  await table.go('Party');
  await expect(people).toHaveCount(3);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(people).toHaveCount(0);
});
