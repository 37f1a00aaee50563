import { expect, test } from './table';

const realDice = [{ name: 'preferences.set', input: { dice: 'ask' } }];

test('a whole fight in suits is played, ended, and undone to its start', async ({ table }) => {
  const page = await table.open({ setUp: realDice });
  for (const name of ['Vera Yolkina', 'Mirai Okoye'])
    await page.getByRole('checkbox', { name: `Select ${name}` }).check();
  await table.button('Go outside').click();
  for (const name of ['Vera Yolkina', 'Mirai Okoye'])
    await page.getByRole('checkbox', { name: `Select ${name}` }).uncheck();
  await table.button('Advance by 10 min').click();
  await expect(table.clock).toHaveText('Day 12 08:10');
  const [start] = table.run({ name: 'record.list', input: { kind: 'item' } });
  const bridgeBefore = await page.getByRole('main').innerText();

  const row = (name) => page.getByRole('row', { name, exact: true });
  const meter = (name, of) => row(name).getByRole('meter', { name: of });
  const turn = table.panel('Turn');

  await test.step('two of the crew meet two claim jumpers outside', async () => {
    await table.go('Encounter');
    await table.button('New encounter').click();
    await table.submit();
    await table.button('Add enemies').click();
    await table.choose('From the starter set', 'Claim jumper');
    await table.field('How many').fill('2');
    await table.submit();
    await expect(meter('Claim jumper 2', 'Stages of air')).toHaveAttribute('aria-valuenow', '7');
  });

  await test.step('by mouse: a click gives the turn, and a click attacks', async () => {
    await table.button('Give the turn to Claim jumper 1').click();
    await table.button(/^Vera Yolkina: Attack/).click();
    await table.faces('Claim jumper 1 → Vera Yolkina', '14');
    await table.faces('damage, 2d4', '1 2');
    await expect(meter('Vera Yolkina', 'Health')).toHaveAttribute('aria-valuenow', '3');
    await expect(meter('Vera Yolkina', 'Stages of air')).toHaveAttribute('aria-valuenow', '6');
    await expect(row('Claim jumper 1')).toContainText('adrift');
  });

  await test.step('by keyboard: a risky shot drops one, and the other loses heart', async () => {
    await page.keyboard.press('2');
    await expect(turn).toContainText('Mirai Okoye');
    await page.keyboard.press('r');
    await expect(table.button('Risky')).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('Shift+3');
    await table.faces('risky', '16');
    await table.faces('damage, 2d6', '4 5');
    await expect(row('Claim jumper 1')).toContainText('Unconscious');
    await table.button('Roll morale').click();
    await table.faces('Breaks: 41.7%', '6 5');
    await expect(row('Claim jumper 2')).toContainText('morale broken');
  });

  await test.step('a second action is warned of, and the GM declares its outcome', async () => {
    for (const key of ['ArrowDown', 'ArrowDown', 'a']) await page.keyboard.press(key);
    await expect(page.getByRole('form', { name: 'Waiting for you' })).toContainText(
      'has already acted this round',
    );
    await table.button('Overrule').click();
    await table.button('Miss').click();
    await expect(table.readout).toContainText('a miss, declared by the GM');
  });

  await test.step('the round ends, and 10 seconds pass', async () => {
    for (const [key, name] of Object.entries({ 1: 'Vera Yolkina', 4: 'Claim jumper 2' })) {
      await page.keyboard.press(key);
      await expect(turn).toContainText(name);
    }
    await table.button('Give the turn to Mirai Okoye').click();
    await expect(table.clock).toHaveText('Day 12 08:10:10');
  });

  await test.step('one checklist settles wear and loot', async () => {
    await table.button('End the fight').click();
    await expect(
      table.dialog.getByRole('checkbox', { name: 'Soft-slug revolver — Mirai Okoye' }),
    ).toBeChecked();
    await table.submit();
    await table.faces('Wear: Pipe scattergun, Soft-slug revolver', '6 1');
    await expect(page.getByRole('main')).toContainText('No fight is on');
    await table.go('Stock');
    await expect(table.panel('Cargo: Patient Magpie')).toContainText('Pipe scattergun');
  });

  await test.step('undo goes back to before it began', async () => {
    await table.go('Bridge');
    const undo = table.button(/^Undo:/);
    for (
      let title = await undo.innerText();
      !title.startsWith('Advance by');
      title = await undo.innerText()
    ) {
      const events = await table.panel('Latest events').innerText();
      await page.keyboard.press('ControlOrMeta+z');
      await expect(table.panel('Latest events')).not.toHaveText(events, { useInnerText: true });
      await expect(table.readout).toContainText(`Undone: ${title}`);
    }
    await expect(table.clock).toHaveText('Day 12 08:10');
    await expect(page.getByRole('main')).toHaveText(bridgeBefore, { useInnerText: true });
    expect(table.run({ name: 'record.list', input: { kind: 'item' } })).toEqual([start]);
  });
});

test('a fight is paused while another is played, and resumes in its turn', async ({ table }) => {
  const page = await table.open({
    setUp: [
      { name: 'encounter.start', input: { name: 'Airlock' } },
      { name: 'encounter.addFoes', input: { template: 'sentryGun', hidden: true } },
      ...Array.from({ length: 3 }, () => ({ name: 'ring.pass' })),
    ],
  });
  await table.go('Encounter');
  await table.menu('Airlock', 'New encounter');
  await table.submit();
  await page.getByRole('link', { name: 'Airlock is paused in round 3' }).click();
  await table.button('Resume').click();
  await expect(table.panel('Turn')).toContainText('Forgotten sentry');
  await expect(page.getByRole('row', { name: 'Forgotten sentry' })).toContainText('hidden');
  await expect(page.getByRole('link', { name: /^Fight 1 is paused/ })).toBeVisible();

  await expect(table.clock).toHaveText('Day 12 08:00:20');
  await expect(table.button('Advance by 40 s')).toBeHidden();
  await table.button('Pause').click();
  await table.button('Advance by 40 s').click();
  await expect(table.clock).toHaveText('Day 12 08:01');
});
