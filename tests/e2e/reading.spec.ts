import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleBytes, workbookOf, writeFolder } from '../support/input-files';
import { greyPng } from '../support/picture';
import { expect, test } from './table';

/** As the system hands them over, with their paths. */
async function drop(page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 60,
      y: 600,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

function paste(field, type: string, text: string) {
  return field.evaluate(
    (element, [format, contents]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(format, contents);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true, bubbles: true }));
    },
    [type, text],
  );
}

test('a GM drops her Obsidian folder and a workbook, rolls on a table in a note, and undoes it all', async ({
  table,
}) => {
  const page = await table.open({ sample: false });
  const { path: vault } = writeFolder(join(table.home, 'Vault'), {
    'Places/Tern Dock.md':
      'Run by [[Ada|the harbour master]]. %%She is a spy.%%\n\n![[map.png]]\n\n| d6 | Rumour |\n|-|-|\n| 1-3 | A strike |\n| 4-6 | Bad fuel |\n\n- [ ] Refuel',
    'People/Ada.md': '---\ntags: [ally]\n---\nLives at [[Tern Dock]].',
    'map.png': greyPng(40, 90),
  });
  const workbook = join(table.home, 'Gear.xlsx');
  writeFileSync(
    workbook,
    workbookOf({
      Guns: [
        ['Weapon', 'Damage', 'Ammo'],
        ['Revolver', '1d6', 6],
      ],
      Kit: [
        ['Name', 'Price'],
        ['Rope', 5],
        ['Lamp', 12],
      ],
    }),
  );

  await table.go('Library');
  await drop(page, [vault, workbook]);
  await expect(table.panel('Vault')).toContainText('2 new pages → Library, secret until you show them.');
  await expect(table.panel('Gear.xlsx › Guns')).toContainText('1 item → Home base.');
  await expect(table.panel('Gear.xlsx › Kit')).toContainText('2 items → Home base.');
  await table.button('Import').click();
  await expect(page.getByRole('dialog', { name: 'Imported' })).toContainText('Pictures: 1');
  await page.keyboard.press('Enter');

  const note = table.field('For the players');
  const world = table.panel('World');
  await world.getByRole('link', { name: /Ada/ }).click();
  await note.getByRole('link', { name: 'Tern Dock' }).click();
  await expect(note.getByRole('link')).toHaveText('the harbour master');
  await expect(note.locator('img[src]')).toHaveJSProperty('naturalWidth', 40);
  await expect(note.getByRole('checkbox')).not.toBeChecked();
  await expect(note).not.toContainText('spy');
  await expect(table.field('For the GM only')).toContainText('She is a spy.');
  const [disclosures, items] = table.run(
    { name: 'view.disclosures' },
    { name: 'record.list', input: { kind: 'item' } },
    { name: 'preferences.set', input: { dice: 'ask' } },
  );
  expect([disclosures, items.length]).toEqual([[], 3]);

  await table.button('Roll 1d6').click();
  await table.faces('Tern Dock', '5');
  await expect(table.readout).toContainText('Tern Dock, 5: Bad fuel');

  await table.answerFileDialog(table.home);
  await page.keyboard.press('ControlOrMeta+k');
  await table.field('Find or do anything').fill('Library as notes');
  await page.getByRole('button', { name: 'Export the Library as notes…' }).click();
  await expect(page.getByText(/^Saved: /)).toBeVisible();
  expect(readFileSync(join(table.home, 'test/Places/Tern Dock.md'), 'utf8')).toContain(
    '[[Ada|the harbour master]]',
  );

  // The roll is a step of its own.
  await table.go('Bridge');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(table.readout).toContainText('Undone: A roll on');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(table.readout).toContainText('Import of Vault, Gear.xlsx');
  expect(
    table.run(...['page', 'item', 'tag'].map((kind) => ({ name: 'record.list', input: { kind } }))),
  ).toEqual([[], [], []]);
});

test('dice, time and tables are taken as they are typed and pasted', async ({ table }) => {
  const page = await table.open({
    sample: false,
    setUp: [
      { name: 'preferences.set', input: { dice: 'ask' } },
      { name: 'page.create', input: { name: 'Ports' } },
      { name: 'rollTable.create', input: { name: 'Drift', dice: '1d6-3', rows: '-2-0 Dust\n1-3 Ice' } },
    ],
  });
  await table.advance('3d6 hours');
  await table.faces('How long', '3d6 = 4');
  await expect(table.clock).toContainText('12:00');
  await table.advance('3d6 min');
  await paste(table.field('Die 1, d6'), 'text/plain', 'Result: 3d6 (6, 5, 4)\nTotal: 15');
  await expect(table.field('A roll from a forum or chat')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table.clock).toContainText('12:15');
  await table.advance('until 06:00');
  await expect(table.clock).toContainText('06:00');

  await table.button('New countdown').click();
  const wait = table.dialog.getByRole('textbox').nth(1);
  await wait.fill('1d1+2 hours');
  await table.button('Roll these dice').click();
  await expect(wait).toHaveValue(/^3\sh$/);
  await page.keyboard.press('Escape');

  await table.go('Library');
  await table.panel('World').getByRole('link', { name: /Ports/ }).click();
  const note = table.field('For the players');
  await note.click();
  await paste(
    note,
    'text/html',
    sampleBytes('note-table.html')
      .toString()
      .replace('</table>', '<tr><td colspan="2"><p>Skua</p></td><td>Bo</td></tr></table>'),
  );
  await expect(note.locator('th, td')).toHaveText([
    'Port',
    'Fee',
    'Contact',
    'Tern',
    '',
    'Ada',
    'Skua',
    '',
    'Bo',
  ]);
  await note.getByText('Bo').click();
  await table.button('Table').first().click();
  await page.getByRole('menuitem', { name: 'Remove the row' }).click();
  await expect(note.getByRole('row')).toHaveCount(2);

  await page.getByRole('radiogroup').getByText('Tables').click();
  const state = () =>
    table.run({ name: 'record.list', input: { kind: 'tableRow' } }, { name: 'journal.list' });
  const before = state();
  await table.button('Edit').click();
  await expect(table.dialog).toContainText('2 rows on 1d6−3');
  await table.submit();
  expect(state()).toEqual(before);
});
