import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { greyPng } from '../support/picture';
import { expect, test } from './table';

const PASTED = `<h2 onclick="alert(1)">Orders</h2><script>window.hacked = true</script><style>p{}</style>
<p style="color:red"><b>Hold</b> <a href="javascript:alert(1)">the line</a><img src="x.png" onerror="window.hacked = true"></p>
<table><tr><td>Air</td><td>Low</td></tr></table><iframe></iframe><span data-origin="other" data-id="3">Stranger</span>`;

test('a note takes links, pasted HTML and pictures, keeps its own undo and versions, and is found', async ({
  table,
}) => {
  const page = await table.open();
  await table.go('Party');
  const note = table.field('For the GM only');
  const stored = () =>
    table.run({ name: 'note.read', input: { id: Number(page.url().split('/').at(-1)), audience: 'gm' } })[0];
  await table.panel('Party').getByRole('link', { name: /Vera/ }).click();

  await table.advance('10m');
  const time = await table.clock.filter({ hasText: '08:10' }).textContent();
  await note.fill('');
  await page.keyboard.type('Owes money to @osk');
  await expect(page.getByRole('option', { name: /Oskar/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(note.getByRole('link', { name: /Oskar/ })).toBeVisible();

  // In a note, Ctrl+Z is the editor's on any layout, and letters are no shortcuts.
  await note.dispatchEvent('keydown', { key: 'я', code: 'KeyZ', keyCode: 90, ctrlKey: true });
  await expect(note.getByRole('link')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(note.getByRole('link')).toBeVisible();
  await expect(table.clock).toHaveText(time);

  await page.keyboard.press('Enter');
  await note.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, PASTED);
  await expect(note.getByRole('heading', { name: 'Orders' })).toBeVisible();
  await expect(note).toContainText('Hold the lineAirLowStranger');
  await expect(note.getByRole('cell')).toHaveText(['Air', 'Low']);
  await expect(note.locator('script, style, iframe, img[src], [onclick], p[style]')).toHaveCount(0);
  await expect(note.getByRole('link')).toHaveCount(1);

  const picker = table.panel('Notes').locator('input[type=file]').last();
  await picker.setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await expect(page.getByRole('alert')).toContainText('not a picture');
  writeFileSync(join(table.home, 'huge.png'), Buffer.alloc(31 * 2 ** 20));
  await picker.setInputFiles(join(table.home, 'huge.png'));
  await expect(page.getByText('over the limit of 30 MB')).toBeVisible();
  await picker.setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer: greyPng(2400, 90) });
  await expect(note.locator('img[src]')).toHaveJSProperty('naturalWidth', 1920);
  await expect.poll(() => JSON.stringify(stored())).toContain('"type":"image"');

  await note.getByRole('link').click();
  await expect(table.field('Name')).toHaveValue(/Oskar/);
  await table.set('Name', '<b>Otto</b>');
  await page.getByRole('group', { name: 'Mentioned in' }).getByRole('link', { name: /Vera/ }).click();
  await expect(note.getByRole('link')).toHaveText('<b>Otto</b>');

  await note.fill('Gone');
  await table.button('Earlier versions').last().click();
  await expect(table.dialog.getByRole('article')).toContainText('Owes money to <b>Otto</b>');
  await table.submit();
  await expect(note).toContainText('Orders');

  await table.go('Bridge');
  await page.keyboard.press('ControlOrMeta+k');
  await table.field('Find or do anything').fill('OWING "money');
  await page.getByRole('button', { name: /Vera.*Owes money to/ }).click();
  await expect(note).toContainText('Orders');
});

test('an item, a module and a job each take a note, which is marked beside them and found', async ({
  table,
}) => {
  const page = await table.open();
  for (const [screen, name, text] of [
    ['Party', 'Tool roll', 'Stolen from the yard'],
    ['Ship', 'Workshop', 'A false wall'],
    ['Jobs', 'Dismantling: Survey probe', 'It is still transmitting'],
  ]) {
    await table.go(screen);
    await expect(table.button(`Note: ${name}`)).toBeHidden();
    await table.menu(name, 'Note…');
    await expect(table.field('For the GM only', table.dialog)).toBeFocused();
    await page.keyboard.type(text);
    await page.keyboard.press('Escape');
    await table.button(`Note: ${name}`).hover();
    await expect(page.getByRole('tooltip')).toHaveText(text);
  }
  expect(table.run({ name: 'search', input: { text: 'false wall' } })[0][0].title).toBe('Workshop');
});
