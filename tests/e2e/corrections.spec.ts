import { utimesSync } from 'node:fs';
import { audit } from './audit';
import { expect, test } from './table';

/** Opens a campaign, and gives the ids of its crew. */
async function withCrew(table) {
  await table.open({ sample: false });
  const [, vera, bo] = table.run(
    { name: 'place.create', input: { name: 'Tug' } },
    { name: 'character.create', input: { name: 'Vera', healthMax: 5 } },
    { name: 'character.create', input: { name: 'Bo', player: 'Kim', healthMax: 5 } },
  );
  return [vera.id, bo.id];
}

const hour = { name: 'clock.advance', input: { seconds: 3600 } };
const check = (...ids) => ({
  name: 'ring.check',
  input: { rollers: ids.map((characterId) => ({ characterId, ability: 'tech' })) },
});

test("last hour's 5 damage becomes 2, the dice since stand, and one undo brings the old history back", async ({
  table,
}) => {
  const [vera, bo] = await withCrew(table);
  const { page } = table;
  const [job] = table.run({ name: 'job.create', input: { name: 'Welding', seconds: 1800, workerId: vera } });
  table.run(
    { name: 'character.damage', input: { id: vera, amount: 5 }, answers: { [`dying:${vera}`]: [17] } },
    hour,
    { name: 'job.assign', input: { id: job.id, workerId: bo } },
    { ...check(bo), answers: { check: [14] } },
    { name: 'dice.roll', input: { text: '6d100' } },
  );
  await table.go('Journal');
  const rows = table.panel('Journal').getByRole('row');
  await expect(rows.first()).toContainText('6d100');
  const old = await rows.allInnerTexts();
  const since = old.slice(0, 2);

  await table.button('5', rows.filter({ hasText: 'takes 5 damage' })).click();
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await expect(table.panel('What would be different now').getByRole('listitem')).toHaveText([
    'Vera: 0 → 3 hit points; does not go down',
    'Welding: is finished',
    'Vera: Body check at 0 hit points — not rolled',
  ]);
  await expect(table.panel('No longer happens')).toContainText('Vera is stable, and unconscious');
  await expect(table.panel('1 later entry no longer applies')).toContainText('Bo takes on “Welding”');
  await expect(table.button('Accept')).toBeFocused();
  expect(await audit(page, '[role=dialog]')).toEqual([]);
  await table.button('Accept').focus();
  await page.keyboard.press('Enter');
  await expect(rows.filter({ hasText: 'Vera takes' })).toHaveText([/Vera takes 2 damage: 5 → 3\/5/]);
  expect((await rows.allInnerTexts()).slice(0, 2)).toEqual(since);
  await expect(table.clock).toHaveText('Day 1 09:00');

  await expect(table.dialog).toBeHidden();
  await page.keyboard.press('Control+z');
  await expect(rows).toHaveCount(old.length);
  expect(await rows.allInnerTexts()).toEqual(old);

  await test.step('a face that the die lacks is refused; a fatal one asks for the next die', async () => {
    await table.button('17', rows.filter({ hasNotText: '6d100' })).click();
    await page.keyboard.type('27');
    await page.keyboard.press('Enter');
    await expect(table.dialog.getByRole('alert')).toHaveText('A d20 has no face 27.');
    await table.field(/faces of d20/).fill('2');
    await expect(table.dialog).toContainText('the death table');
    await page.keyboard.press('Enter');
    await table.faces('the death table', '7');
    await expect(table.panel('The clock is taken through these new stops')).toContainText('Vera dies');
    await table.button('Cancel', table.dialog).click();
  });

  await test.step('she rewinds into the hour, plays what was missing, and replays the rest', async () => {
    await table.button(/^Actions: The clock moves/).click();
    await page.getByRole('menuitem', { name: 'Rewind to a moment inside' }).click();
    await table.set('To when', '8:20');
    await expect(table.clock).toHaveText('Day 1 08:20');
    await expect(table.panel('You are in the past')).toContainText(
      '4 entries are set aside, up to Day 1 09:00',
    );
    await table.go('Bridge');
    await table.menu('Bo', 'Damage');
    await table.dialog.getByRole('textbox').fill('1');
    await table.submit();
    await table.button('Replay the rest').click();
    await expect(table.panel('What would be different now')).toContainText('Bo: 5 → 4 hit points');
    await table.submit();
    await expect(table.clock).toHaveText('Day 1 09:00');
    await expect(table.panel('You are in the past')).toBeHidden();
  });
});

test('a question waits on the Bridge, her own line is found again, and a day later she is reminded', async ({
  table,
}) => {
  const crew = await withCrew(table);
  let { page } = table;
  table.run({ name: 'preferences.set', input: { dice: 'ask' } }, check(...crew));
  await table.faces('Check', '15');
  await expect(page.getByRole('group', { name: /^Bo/ }).getByRole('textbox')).toBeFocused();
  await table.button('Ask later').click();
  await expect(table.panel('Questions that wait').getByRole('listitem')).toHaveText([/^Bo \(Kim\)Check/]);

  await page.keyboard.press('j');
  await expect(table.field('Your line')).toBeFocused();
  await page.keyboard.type('Smugglers hail @ve');
  await expect(page.getByRole('option')).toHaveText([/Vera/]);
  await page.keyboard.press('Enter');
  await page.keyboard.type('twice');
  await page.keyboard.press('Enter');
  await expect(table.readout).toHaveText('Written in the Journal');
  await table.button('Advance by 1 h').click();
  await expect(table.clock).toHaveText('Day 1 09:00');

  await table.quit();
  const twoDaysAgo = new Date(Date.now() - 2 * 86_400_000);
  utimesSync(table.file, twoDaysAgo, twoDaysAgo);
  page = await table.launch(table.file);
  await expect(table.panel('Previously')).toContainText(/Smugglers hail Vera twice.*Tug: Vera, Bo/);
  await table.button('Close', table.panel('Previously')).click();
  await table.button('Answer').click();
  await expect(page.getByRole('group', { name: /^Bo/ }).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('13');
  await page.keyboard.press('Enter');
  await expect(table.readout).toContainText('2 of 2 succeed');
  await expect(table.panel('Questions that wait')).toBeHidden();

  await table.go('Journal');
  await table.field('Search the Journal').fill('smuggler');
  await expect(table.panel('Journal').getByRole('row')).toHaveText([/Smugglers hail Vera twice\s*Secret/]);
  await page.getByRole('link', { name: 'Vera' }).click();
  await expect(page.getByRole('main', { name: 'Party' })).toBeVisible();
});
