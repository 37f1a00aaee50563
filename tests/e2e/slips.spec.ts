// Slips of the hand and of the platform, at the table.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './table';

const request = (name, input = {}) => ({ name, input });

test('a double click is one action, and a figure takes a change or a value by one rule', async ({
  table,
}) => {
  const page = await table.open({
    sample: false,
    setUp: [
      ...['First', 'Second'].map((name) => request('countdown.create', { name, seconds: 9000 })),
      request('character.create', { name: 'Ann', stats: { body: 2 } }),
    ],
  });
  const remove = page.getByRole('button', { name: /^Remove.*(First|Second)/ });
  const { x, y } = await remove.first().boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await expect(remove).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await table.go('Party');
  expect(table.run(request('record.list', { kind: 'countdown' }))[0]).toHaveLength(1);

  await table.field('Body').fill('+1');
  await expect(page.getByRole('tooltip')).toContainText('+2 → +3');
  await page.keyboard.press('Enter');
  await expect(table.field('Body')).toHaveValue('+3');
  await table.set('Body', '=-1');
  await expect(table.field('Body')).toHaveValue('−1');
});

test('with real dice a random character opens once rolled, and an NPC or a station starts apart from the crew', async ({
  table,
}) => {
  const page = await table.open({ setUp: [request('preferences.set', { dice: 'ask' })] });
  await table.go('Party');
  const before = await page.getByRole('heading', { level: 1 }).getByRole('textbox').inputValue();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('Random character');
  await page.keyboard.press('Enter');
  const roll = table.button(/Roll for me/);
  await expect(roll).toBeVisible();
  await expect(async () => {
    if (await roll.isVisible()) await roll.click({ timeout: 1000 });
    expect(await page.getByRole('heading', { level: 1 }).getByRole('textbox').inputValue()).not.toBe(before);
  }).toPass({ intervals: [50] });

  await table.button('New character').click();
  await table.field('Name', table.dialog).fill('Spy');
  await table.choose('Type', /NPC/, table.dialog);
  await table.submit();
  await table.go('Ship');
  await table.button('New ship or place').click();
  await table.field('Name', table.dialog).fill('Lair');
  await table.submit();
  const [{ campaign }, people, scene] = table.run(
    request('campaign.status'),
    request('view.people'),
    request('players.scene'),
  );
  expect(people.find(({ name }) => name === 'Spy').placeId).toBe(campaign.storeId);
  expect(JSON.stringify(scene)).not.toContain('Lair');
});

test('the reason for a stop is not covered, and goes once it has been seen to', async ({ table }) => {
  await table.open({ sample: false });
  const [{ id }] = table.run(request('character.create', { name: 'Ann' }));
  table.run(
    request('item.add', { holderId: id, template: 'lightSuit', donningSeconds: 0 }),
    request('eva.suitUp', { characterIds: [id], goOutside: true }),
  );
  await table.page.getByRole('checkbox', { name: /Ann/ }).check();
  await expect(table.button('Move…')).toBeVisible();
  await table.button(/next event/i).click();
  const stop = table.page.locator('.stop');
  await expect(stop).toContainText('Ann');
  await expect(table.page.getByRole('tooltip')).toBeHidden();
  await table.button('Go back inside', stop).click();
  await expect(stop).toBeHidden();
});

test("ending a fight loots no prisoner, and wears a foe's weapon that is kept", async ({ table }) => {
  const page = await table.open({ sample: false });
  const [{ id }] = table.run(request('character.create', { name: 'Ann', healthMax: 50 }));
  const [
    ,
    {
      ids: [foe],
    },
  ] = table.run(
    request('encounter.start', { characterIds: [id] }),
    request('encounter.addFoes', { name: 'Raider', healthMax: 5, items: ['revolver'] }),
  );
  table.run(
    { ...request('ring.attack', { attackerId: foe, targetId: id }), answers: { attack: [2] } },
    request('character.edit', { id: foe, status: 'down' }),
  );
  await table.go('Encounter');
  await table.button('End the fight').click();
  const taker = table.dialog.getByRole('combobox', { name: /— Raider/ });
  await expect(taker.locator('option:checked')).not.toHaveText('Leave it');
  await table.dialog.getByRole('button', { name: 'Raider', exact: true }).click();
  await expect(taker.locator('option:checked')).toHaveText('Leave it');
  await expect(table.dialog.getByRole('checkbox', { name: /— Raider/ })).toBeChecked();
  await table.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').click());
  await table.submit();
  expect(table.run(request('record.get', { id: foe }))[0].record).toMatchObject({
    status: 'down',
    type: 'npc',
  });
  await expect(page.getByRole('main')).toBeVisible();
});

test("a ship's draft, with its complications, outlives a look at another screen", async ({ table }) => {
  await table.open({ game: 'deep-sleep', sample: false });
  const placeIds = table
    .run(...[true, false].map((ours) => request('place.create', { name: 'Ship', ours })))
    .map(({ id }) => id);
  table.run(request('deep-sleep.startShipFight', { placeIds }), request('deep-sleep.pass'));
  await table.go('Encounter');
  await table.button(/^Volley/).click();
  const step = table.page.getByRole('listitem', { name: 'Volley' });
  await table.button('Help, traits and complications', step).click();
  await step.getByRole('spinbutton', { name: 'Complications' }).press('ArrowUp');
  await expect(step).toContainText('≤9');
  await table.go('Stock');
  await table.go('Encounter');
  await expect(step).toContainText('≤9');
});

test('a long name does not widen Stock, and a meal is taken from the food unasked', async ({ table }) => {
  const page = await table.open({ setUp: [request('character.create', { name: 'W'.repeat(200) })] });
  await table.button('Rest').click();
  await table.choose('Kind', /meal/i, table.dialog);
  await expect(table.dialog.getByRole('combobox').last().locator('option:checked')).toContainText('Food');
  await table.submit();
  await table.go('Stock');
  await page.getByRole('link', { name: /^W+$/ }).click();
  expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
});

test("no request leaves, and the players' window stays awake and without the menu", async ({ table }) => {
  const log = join(table.home, 'net.json');
  const page = await table.launch(`--log-net-log=${log}`);
  await page.evaluate(() => window.hullwatch.desk('create', { name: 'Night', game: 'ring', sample: true }));
  await table.go('Party');
  await page.getByRole('textbox', { name: 'For the GM only' }).pressSequentially('Mispelt wrods ');
  await page.evaluate(async () => {
    await window.hullwatch.desk('playerScreen', { open: true });
    await window.hullwatch.call('preferences.set', { language: 'ru' });
    await window.hullwatch.desk('state', {});
  });
  expect(
    await table.app.evaluate(({ BrowserWindow, powerSaveBlocker }) => [
      BrowserWindow.getAllWindows()
        .find(({ webContents }) => webContents.getURL().includes('player'))
        .isMenuBarVisible(),
      [0, 1].some((id) => powerSaveBlocker.isStarted(id)),
    ]),
  ).toEqual([process.platform === 'darwin', true]);
  await table.quit();
  expect(readFileSync(log, 'utf8').match(/"url":"https?:[^"]*/g)).toBeNull();
});

test('once a result shows, the answered question is gone and takes no more keys', async ({ table }) => {
  const page = await table.open({ setUp: [request('preferences.set', { dice: 'ask' })] });
  await page.keyboard.press('k');
  await table.submit();
  const die = table.field('Die 1, d20');
  await expect(die).toBeFocused();

  await table.stopTimers();
  await page.keyboard.press('-');
  await expect(table.readout).toContainText('declared by the GM');
  await page.keyboard.press('h');
  await expect(table.clock).toHaveText('Day 12 09:00');
  await expect(die).toBeHidden();
});

test('a dialog that has just opened does not take the focus back from its second field', async ({
  table,
}) => {
  const page = await table.open();
  await table.go('Jobs');
  await table.stopTimers();
  await table.button('Other job').click();
  await expect(table.field('Name')).toBeFocused();
  await table.field('Takes').focus();
  await page.keyboard.type('5');
  await page.clock.runFor(100);
  await page.keyboard.type('h');
  await expect(table.field('Takes')).toHaveValue('5h');
});
