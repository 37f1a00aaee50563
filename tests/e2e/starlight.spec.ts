import { expect, test } from './table';

const realDice = [{ name: 'preferences.set', input: { dice: 'ask' } }];

test('a Starlight hero is made, haggles, dies and is revived', async ({ table }) => {
  const page = await table.open({ game: 'starlight', setUp: realDice });
  const build = table.panel('Professions, perks and flaws');

  await test.step('guided creation warns of a skill without its flaw, and lets it stand', async () => {
    await table.go('Party');
    await table.button('New character').click();
    await table.field('Name', table.dialog).fill('Captain');
    // The sample has a pilot already.
    await expect(table.dialog).not.toContainText('Flies ships');
    await table.choose('+1 to', 'Action');
    await expect(table.dialog.getByRole('group', { name: 'Stealth' })).toContainText('3');
    await table.choose('+2 to', 'Action');
    await table.choose('+1 to', 'Influence');
    await expect(table.dialog.getByRole('group', { name: 'Influence' })).toContainText('2');
    await table.choose('Secondary, d3', 'Administrator');
    await table.button('Add a skill with its flaw').click();
    await table.choose('Skill', 'My own');
    await table.field('Name', table.dialog.getByRole('group', { name: 'Skill' })).fill('Fencing');
    await expect(table.dialog).toContainText('The skill “Fencing” has no paired flaw');
    await table.submit();
    await expect(table.field('Action')).toHaveValue('3');
    await expect(build).toContainText('has no paired flaw');
  });

  await test.step('the flaw is added on the page', async () => {
    await table.button('Edit Fencing').click();
    await expect(table.button('Save')).toBeFocused();
    await table.field('Its paired flaw').fill('Vain');
    await table.submit();
    await expect(build).toContainText('−1 Vain');
    await expect(build).not.toContainText('has no paired flaw');
  });

  await test.step('the haggle, from the keyboard: odds first, then what each die counted for', async () => {
    await page.keyboard.press('k');
    await expect(table.dialog).toBeVisible();
    for (const key of ['i', '+', 'p', 'p']) await page.keyboard.press(key);
    await expect(table.dialog.getByRole('row', { name: 'Captain' })).toContainText(
      '88.9% (8/9)2d6 + d3 against 2',
    );
    await page.keyboard.press('Enter');
    await table.faces('Influence 2, Administrator d3 against 2', '715');
    await expect(page.getByRole('alert')).toContainText('A d6 has no face 7');
    await expect(page.getByText('For a d3, roll a d6')).toBeVisible();
    // The wrong face is typed over, and so is the next, whose space skips nothing.
    await page.keyboard.type('4 2');
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(table.field('Die 3, d3', page.getByRole('group', { name: 'Administrator' }))).toBeFocused();
    for (const key of ['Backspace', 'Backspace', '1', '1', 'Enter']) await page.keyboard.press(key);
    await expect(table.readout).toContainText('Captain fails');
    await expect(table.readout.getByTitle('4 counts as ½')).toBeVisible();
  });

  await test.step('an opposed roll is declared', async () => {
    await table.button('Check Stealth').click();
    await table.choose('Opposed by', 'Bruno Teak');
    await expect(table.dialog).toContainText('Tie');
    await table.submit();
    await expect(table.button('Bruno Teak wins')).toBeVisible();
    await page.keyboard.press('?');
    await expect(table.dialog).toContainText('declare the first outcome');
    await expect(table.button('Close')).toBeFocused();
    const die = table.field('Die 1, d6', page.getByRole('group', { name: 'Captain: Stealth' }));
    // As when Escape comes before the dialog has taken the focus: it must not cancel the roll too.
    await die.dispatchEvent('keydown', { key: 'Escape', code: 'Escape' });
    await expect(table.dialog).toBeHidden();
    await expect(die).toBeFocused();
    await page.keyboard.press('-');
    await expect(table.readout).toContainText('Bruno Teak wins, declared by the GM');
  });

  await test.step('one roll in the tray is typed over the last', async () => {
    await page.keyboard.press('d');
    await expect(table.field('Dice to roll')).toBeFocused();
    await page.keyboard.type('d3\n3d6\n');
    await expect(table.field('Dice to roll')).toHaveValue('3d6');
    await page.keyboard.press('Escape');
  });

  await test.step('the medbay gives 1 health and a penalty, which full health ends', async () => {
    await table.set('Amount', '8');
    await table.button('Revive in the medbay').click();
    await expect(table.field('Health')).toHaveValue('1');
    await expect(build).toContainText('Revival sickness');
    await table.button('Heal').click();
    await expect(build).not.toContainText('Revival sickness');
  });

  await test.step('a house rule that cannot be read is refused, and one that can reaches the sheet', async () => {
    await table.go('Settings');
    await table.set('A night in a medbay heals', 'plenty');
    await expect(page.getByRole('alert')).toContainText('plenty');
    await table.set('A night in a medbay heals', '2d6');
    await table.set('A blaster at far range', '4');
    await table.go('Party');
    await table.button('Sheet').click();
    await expect(page.getByRole('row', { name: /^Blaster 2 1 4 1d6/ })).toBeVisible();
  });
});

test('a Starlight battle goes through its four stages with the dice of the trial fight, and is undone', async ({
  table,
}) => {
  const page = await table.open({ game: 'starlight', sample: false, setUp: realDice });
  const [{ id }] = table.run({
    name: 'starlight.createCharacter',
    input: {
      name: 'Cowboy',
      secondaryProfession: { key: 'starlight.profession.guard' },
      perks: [{ kind: 'ideal', name: 'Quick', characteristic: 'action', dice: 2 }],
      items: ['rifle', 'spacesuit'],
    },
  });
  const row = (name) => page.getByRole('row', { name: new RegExp(`^${name.replace(' ', '\\s')}$`) });
  const turn = table.panel('Turn');
  const stage = turn.locator('[aria-current=step]');
  const band = (name) => row('Ranges from Cowboy').getByRole('cell', { name, exact: true });
  const hasTurn = (name) => expect(row(name)).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('main')).toContainText('Cowboy');

  await test.step('1: the cowboy sees them first', async () => {
    await table.go('Encounter');
    await table.button('New encounter').click();
    await table.submit();
    await table.button('Add enemies').click();
    await table.field('How many').fill('2');
    await table.submit();
    await expect(stage).toHaveText('1 Surprise');
    await table.choose('Professions', 'No profession');
    await page.keyboard.press('e');
    await table.faces('The crew (Stealth 1) against The enemy (Stealth 2)', '6 4 2');
    await expect(row('Cowboy')).toContainText('hidden');
  });

  await test.step('2: the range is drawn, and set for one pair and for all', async () => {
    await expect(stage).toHaveText('2 Range');
    await table.button(/^Bandit\s2: farther from Cowboy/).click();
    await expect(band('Medium')).toHaveText(/^Bandit\s2$/);
    await table.button('Close', turn).click();
    await expect(band('Close')).toHaveText(/^Bandit\s1Bandit\s2$/);
    await page.keyboard.press('e');
  });

  await test.step('3: he fails to slip away', async () => {
    await expect(stage).toHaveText('3 Hide or flee');
    await table.choose('Weapon', 'Fists');
    await page.keyboard.press('Tab');
    await page.keyboard.press('s');
    await expect(row('Bandit 1')).toContainText('→ mediumout of range');
    await page.keyboard.press('s');
    await table.button('Slip away 0%').click();
    await table.faces('Cowboy tries to slip away', '1');
    await expect(stage).toHaveText('4 Move and attack');
  });

  await test.step('4: two misses by mouse, then by keyboard a shot from position each', async () => {
    for (const [name, faces] of Object.entries({ 'Bandit 1': '1 1', 'Bandit 2': '3 3' })) {
      await hasTurn(name);
      await expect(table.button(/^Cowboy: Attack/)).toHaveText('Attack 11.1%');
      await table.button(/^Cowboy: Attack/).click();
      await table.faces(name, faces);
    }
    for (const [name, target, faces] of [
      ['Cowboy', 2, '3 1 4 1'],
      ['Bandit 2', 1, '5 3'],
    ]) {
      await hasTurn(name);
      await page.keyboard.press('x');
      await expect(table.button('Position')).toHaveAttribute('aria-pressed', 'true');
      await page.keyboard.press(`Shift+${target}`);
      await table.faces('against 1 (2 − 1 position)', faces);
      await table.faces('damage', '4');
    }
    await expect(row('Bandit 1')).toContainText('Dead');
    await expect(row('Bandit 1')).not.toContainText('Attack');
    await expect(row('Cowboy')).toContainText('no movement');
    await page.keyboard.press('Shift+3');
    await table.faces('against 2', '6 2 4 3');
    await table.faces('damage', '3');
    await expect(row('Cowboy')).toContainText('6/8');
    await expect(row('Bandit 2')).toContainText('1/6');
  });

  await test.step('the survivor is let go, and the loot is counted', async () => {
    await table.button('Let them go').click();
    await table.button('Count the loot').click();
    await table.submit();
    await table.go('Stock');
    await expect(page.getByRole('main')).toContainText('Revolver');
  });

  await test.step('it is all undone', async () => {
    table.run({ name: 'history.undo', input: { fromEntry: 3 } });
    await expect(table.clock).toHaveText('Day 1 08:00');
    expect(table.run({ name: 'record.get', input: { id } })).toMatchObject([{ record: { health: 8 } }]);
  });
});
