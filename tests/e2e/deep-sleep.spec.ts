import { expect, test } from './table';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a character is created with the points in view, and rerolls a check for Fate', async ({ table }) => {
  const page = await table.open({
    game: 'deep-sleep',
    sample: false,
    setUp: [{ name: 'preferences.set', input: { dice: 'ask' } }],
  });
  await table.button('New character').click();
  const left = (part) => table.dialog.getByRole('status', { name: part, exact: true });
  await table.field('Name').fill('Ann <b>');
  await table.choose('Crew role', 'Engineer');
  await table.button('More: Mind').click();
  await table.dialog.getByRole('spinbutton', { name: 'Mind' }).focus();
  await press(page, 'ArrowUp', 'ArrowUp');
  await expect(left('Characteristics')).toHaveText('1 too many');
  await table.button('Less: Will').click();
  await expect(left('Characteristics')).toHaveText('0 left');
  await table.dialog.getByRole('slider', { name: 'Athletics' }).focus();
  await press(page, 'Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight');
  await expect(table.dialog.getByRole('slider', { name: 'Repair' })).toBeFocused();
  await expect(left('Skills')).toHaveText('3 left');
  await table.dialog.getByLabel('Good 1').first().fill('Lucky');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('option', { name: 'Lucky' })).toBeHidden();
  await table.dialog.getByLabel('Bad 3').first().fill('Afraid of moths');
  await expect(left('Traits')).toHaveText('1 left');
  await table.dialog.getByRole('slider', { name: 'Repair' }).press('Enter');
  await expect(page.getByRole('main', { name: 'Party' })).toBeFocused();
  await expect(table.readout).toContainText('Skill points: 3 not spent');
  await expect(table.field('Maximum Stress')).toHaveValue('18');
  await expect(table.panel('Traits')).toContainText('Afraid of moths');

  await table.set('Body', '17');
  await expect(table.readout).toContainText("Ann <b>: Body 17 is outside the rules' 6–16");
  await expect(table.field('Maximum health')).toHaveValue('34');

  await page.keyboard.press('k');
  await expect(table.button('Roll')).toBeFocused();
  await press(page, 's', '+', '+', '-');
  await expect(table.dialog.getByRole('status', { name: 'Odds' })).toContainText(
    '3d6 ≤ 14 = 13 + 2 Repair − 1 complications',
  );
  await table.submit();
  await table.faces('Mind + Repair', '5 5 5');
  await table.button('Spend Fate: Ann <b> (3)').click();
  await table.faces('Mind + Repair', '1 1 1');
  await expect(table.field('Fate')).toHaveValue('2');
  await expect(table.readout).toContainText('success, a natural 3');
  await expect(table.field('Body')).not.toBeFocused();
  await expect(page.locator('main :focus')).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(table.field('Fate')).toHaveValue('3');
});

test('two ships fight: a drafted turn overloads, is undone and changed, and a station repairs the damage', async ({
  table,
}) => {
  const page = await table.open({
    game: 'deep-sleep',
    setUp: [{ name: 'preferences.set', input: { dice: 'ask' } }],
  });
  await table.go('Encounter');
  await table.button('Ship combat').click();
  await table.button("Finder's Fee").click();
  await table.submit();
  await table.button('Roll initiative').click();
  await table.faces('Nightjar: initiative', '6 6 5');
  await table.faces("Finder's Fee: initiative", '1 2 3');

  const overload = page.getByRole('status', { name: 'Overload' });
  for (const action of ['Aimed attack, 2', 'Evasion, 1']) await table.button(action).click();
  await expect(overload).toContainText('No overload');
  await press(page, 's', 'Backspace', 'g');
  await expect(overload).toContainText('25.9% (7/27)');
  await table.button('Commit the turn').click();
  await table.faces('Aimed attack: 10 (', '3 3 4');
  await table.faces('damage', '4 5');
  await table.button('Afterburner').click();
  await table.faces('overload: 12 (', '6 6 1');
  await table.button('It stands').click();
  await table.faces('what the overload does', '4');
  await table.faces('surge', '5');
  const row = (name) => page.getByRole('row', { name });
  await expect(row('Nightjar')).toContainText('61/80');
  await expect(table.readout).toContainText('66 → 61/80');
  await expect(row("Finder's Fee")).toContainText('51/60');
  await expect(row("Finder's Fee")).toContainText('Afterburner disabled');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(row('Nightjar')).toContainText('66/80');
  await table.button('Remove Aimed attack').click();
  await expect(overload).toContainText('No overload');
  await page.keyboard.press('e');
  await expect(row('Nightjar')).toContainText('evading');
  await page.keyboard.press('Shift+Digit1');
  await expect(page.getByRole('listitem', { name: 'Volley' })).toContainText('≤9');
  await page.keyboard.press('e');
  await table.faces('Volley', '2 3 4');
  await table.faces('damage', '6 3');
  await expect(row('Nightjar')).toContainText('60/80');
  await expect(table.clock).toContainText('06:01');
  await press(page, 'ArrowDown', '.');
  await expect(page.getByRole('menu', { name: "Actions: Finder's Fee" })).toBeVisible();
  await press(page, 'Escape', 'ControlOrMeta+k');
  await table.field('Find or do anything').fill('add ships');
  await table.button('Add ships', table.dialog).click();
  await table.choose('New enemies, for this fight only', 'Raider');
  await table.submit();
  await table.button('End the fight').click();
  await table.submit();

  await table.go('Ship');
  await expect(table.panel('Ships and places')).not.toContainText('Raider');
  await expect(table.button(/^Removed/)).toBeHidden();
  await table.button('Station or shipyard').click();
  await expect(table.panel('Quote')).toContainText('500 credits');
  await expect(table.dialog.getByLabel('Who pays').locator(':checked')).toHaveText(/Nightjar · .*credits/);
  await table.field('Takes').fill('2h');
  await table.submit();
  await table.advance('2h');
  await table.go('Ship');
  await expect(table.field('Hit points')).toHaveValue('80');
  const droneBay = page.getByRole('listitem', { name: 'Drone bay' });
  await expect(droneBay).toContainText('off');
  await table.choose('Sensor officer', 'Nobody');
  await expect(droneBay).toContainText('needs: sensor officer');

  await test.step('a station is taken with Enter, and its letters do not move the clock', async () => {
    const time = await table.clock.textContent();
    await page.getByRole('combobox', { name: 'Sensor officer' }).focus();
    await press(page, 'ArrowDown', 'ArrowDown', 'd', 'Enter');
    await expect(table.readout).toContainText('Sensor officer: Dov Arrano');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(droneBay).toContainText('needs: sensor officer');
    await expect(table.clock).toHaveText(time);
  });

  await test.step('taking off hit points is a hit', async () => {
    await table.set('Hit points', '-20');
    await table.button('Nothing').click();
    await expect(table.field('Hit points')).toHaveValue('60');
  });

  await test.step('in a fight between people, a shot can be helped', async () => {
    table.run({ name: 'preferences.set', input: { dice: 'app' } });
    await table.go('Encounter');
    await table.button('New encounter').click();
    await table.submit();
    await table.set('Irena Valk: Initiative', '99');
    await table.button('Roll initiative').click();
    await table.choose('Who helps (+1)', 'Luka Brandt helps (skill 2)');
    await expect(table.panel('Turn')).toContainText('3d6 ≤ 12 = 10 + 1 Shooting + 1 help');
  });
});
