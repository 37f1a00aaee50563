import { readPdf } from '../support/pdf';
import { expect, test } from './table';

test('a night is prepared, played and recapped, and the players see only what is theirs', async ({
  table,
}) => {
  const page = await table.open({
    setUp: [{ name: 'page.create', input: { name: 'Torn <b>chart</b>' } }],
  });
  await table.button('Players').click();
  const opening = table.app.waitForEvent('window');
  await table.button('Open the window').click();
  const players = await opening;
  const stage = players.locator('body');
  await expect(stage).toContainText('Vera Yolkina');
  expect(await players.evaluate(() => 'hullwatch' in window)).toBe(false);
  const atFirst = await stage.innerText();

  await test.step('the evening before', async () => {
    await table.go('Prep');
    await table.button('New plan').click();
    await expect(table.field('Name')).toHaveValue(/Night\s2/);
    for (const scene of ['The dock', 'The vault']) {
      await table.set('New scene', scene);
      await expect(page.getByRole('checkbox', { name: `Done: ${scene}` })).toBeVisible();
    }
    await table.panel('Countdowns').getByPlaceholder('2h 30m').fill('2h');
    await table.set('New countdown', 'Patrol');
    await page.getByRole('combobox', { name: 'An item, parts or money' }).fill('Revolver');
    await page.keyboard.press('Enter');
    await table.field('Find a person, place or page').fill('torn');
    await table.button('Torn <b>chart</b>').click();
    await table.set('New encounter', 'Toll');
    await table.button('Add enemies').click();
    await table.choose('From the starter set', 'Claim jumper');
    await table.submit();
    await table.button('To the plan').click();
    await expect(table.panel('Encounters')).toContainText('Claim jumper');
    expect(await stage.innerText()).toBe(atFirst);
  });

  await test.step('the prep pack', async () => {
    await table.button('Prep pack').click();
    await table.answerFileDialog(`${table.home}/pack.pdf`);
    await table.button(/PDF/).click();
    const text = async () => (await readPdf(`${table.home}/pack.pdf`)).map((each) => each.text).join(' ');
    await expect(async () => expect(await text()).toMatch(/The vault.*Claim jumper/s)).toPass();
    await table.go('Prep');
    await page.getByRole('link', { name: /Night\s2/ }).click();
  });

  await test.step('at the table', async () => {
    await table.button('Start the night').click();
    await page.getByRole('checkbox', { name: 'Done: The dock' }).click();
    await table.button('Arm Patrol').click();
    await table.button('Hand out Revolver').click();
    await table.button("Put on the players' screen: Torn <b>chart</b>").click();
    await expect(players.getByRole('heading', { name: 'Torn <b>chart</b>' })).toBeVisible();
    await table.button("Take off the players' screen: Torn <b>chart</b>").click();
    await table.button('Advance by 10 min').click();
    await expect(players.getByRole('heading', { level: 1 })).toContainText('08:10');
    await expect(stage).not.toContainText('Patrol');

    await expect(table.button('Start Toll')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+k');
    await table.field('Find or do anything').fill('toll start');
    await table.button('Toll: Start').click();
    await expect(players.getByRole('listitem').filter({ hasText: 'Claim jumper' })).toContainText('unharmed');
    await page.keyboard.press('b');
    await expect(stage).toHaveText('');
    await page.keyboard.press('b');
    await expect(stage).toContainText('Claim jumper');
  });

  await test.step('afterwards', async () => {
    await table.go('Prep');
    await table.button('End the night').click();
    const recap = table.panel('Recap');
    for (const words of ['10 min passed', 'The dock', 'Revolver']) await expect(recap).toContainText(words);
    await expect(recap).not.toContainText(/The vault|Patrol/);
    await page.getByRole('link', { name: /The distress call/ }).click();
    await expect(page.getByRole('checkbox', { name: 'Done: The vault' })).toBeVisible();
  });

  await test.step('the status goes to the clipboard for a forum', async () => {
    await table.button('Players').click();
    await table.button('BBCode').click();
    await expect
      .poll(() => table.app.evaluate(({ clipboard }) => clipboard.readText()))
      .toContain('[b]Vera Yolkina[/b]');
  });
});
