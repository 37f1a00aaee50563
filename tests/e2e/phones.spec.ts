import { GAME_IDS } from '#rules/game-ids';
import { audit } from './audit';
import { invitePhones, shownLink, test } from './phone';
import { expect, type Table } from './table';

const MARKUP = '<img src=x onerror=alert(1)>';

/** As the window's own buttons do it. */
async function play({ page }: Table, name, input = {}) {
  const outcome = await page.evaluate((request) => window.hullwatch.call(...request), [name, input]);
  expect(outcome.reason).toBeUndefined();
  return outcome.result;
}

const setVisibility = (phone, state) =>
  phone.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);

for (const game of GAME_IDS)
  test(`in ${game} a phone joins, breathes, rolls, sleeps, wakes and is revoked`, async ({
    table,
    phone,
  }) => {
    const page = await table.open({ game });
    const [{ id }] = (await play(table, 'view.inbox')).players;
    await play(table, 'character.edit', { id, name: 'Vera', player: 'Sam', healthMax: 9, health: 9 });
    await play(table, 'campaign.edit', { suitAir: true });
    await play(
      table,
      'item.equip',
      await play(table, 'item.add', {
        holderId: id,
        name: MARKUP,
        role: 'suit',
        air: 7200,
        airMax: 7200,
        donningSeconds: 0,
      }),
    );
    await play(table, 'eva.move', { characterIds: [id], zone: 'outside' });
    const seat = page.getByRole('listitem', { name: 'Vera (Sam)' });
    const health = phone.getByRole('group', { name: 'Health' });

    await test.step('the GM invites phones, and a player opens their own code', async () => {
      await page.keyboard.press('Alt+p');
      await table.button('Invite phones').click();
      await expect(table.panel('Phones')).toContainText('not encrypted');
      await invitePhones(table);
      await expect(page.getByRole('img', { name: 'QR code: Vera (Sam)' })).toBeVisible();
      await phone.goto(await shownLink(table));
      await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Vera');
      expect(
        await phone.evaluate(() => ['randomUUID' in crypto, 'clipboard' in navigator, 'hullwatch' in window]),
      ).toEqual([false, false, false]);
      await expect(phone.getByRole('region', { name: 'Items' })).toContainText(MARKUP);
      await expect(seat.getByText('connected', { exact: true })).toBeVisible();
    });

    await test.step('their air falls as she moves the clock', async () => {
      await expect(phone.getByRole('region', { name: 'Air' })).toContainText('2 h');
      await table.advance('30m');
      await expect(phone.getByRole('region', { name: 'Air' })).toContainText(/1\sh\s30\smin.*Turn back by/);
    });

    await test.step('a check is typed on the phone, and the next is tapped', async () => {
      const question = phone.getByRole('form', { name: 'Your roll' });
      async function callForCheck() {
        await page.keyboard.press('Control+k');
        await page.keyboard.type('Vera: Check');
        await page
          .getByRole('button', { name: /^Vera: Check/ })
          .first()
          .click();
        await table.submit();
        await expect(page.getByRole('form', { name: 'Waiting for you' })).toBeVisible();
      }
      await callForCheck();
      await expect(question).toBeVisible();
      for (const die of await question.getByRole('textbox').all()) await die.fill('2');
      await question.getByRole('button', { name: 'Use these faces' }).click();
      await expect(table.readout).toContainText(/Vera.*2/);
      await expect(table.button(/^Undo: .*answered by Sam/)).toBeVisible();
      await expect(question).toBeHidden();

      await callForCheck();
      await question.getByRole('button', { name: 'Roll for me' }).click();
      await expect(question).toBeHidden();
      // A failure in Deep Sleep leads on to Fate.
      if (await phone.getByRole('form', { name: 'Your choice' }).isVisible())
        await phone.getByRole('button', { name: 'It stands' }).click();
      await expect(page.getByRole('form', { name: 'Waiting for you' })).toBeHidden();
    });

    await test.step('it sleeps through three commands, and wakes up right', async () => {
      // A sleeping phone's stream dies without a word, and nothing more is read from it.
      await phone.evaluate(() => {
        const { prototype } = ReadableStreamDefaultReader;
        window.wakefulRead = Reflect.get(prototype, 'read');
        prototype.read = () => new Promise(() => undefined);
      });
      await play(table, 'character.edit', { id, health: 8 });
      await expect(health).toContainText('8/9');
      await setVisibility(phone, 'hidden');
      for (const left of [7, 6]) await play(table, 'character.edit', { id, health: left });
      await table.advance('10m');
      await expect(table.readout).toContainText('The clock moves');
      await expect(health).toContainText('8/9');
      await phone.evaluate(() => void (ReadableStreamDefaultReader.prototype.read = window.wakefulRead));
      await setVisibility(phone, 'visible');
      await expect(health).toContainText('6/9');
      await expect(phone.getByRole('timer')).toHaveText(await table.clock.innerText());
    });

    await test.step('she revokes it, and it gets nothing more', async () => {
      await table.menu('Vera (Sam)', 'Revoke');
      await expect(seat).toContainText('no link');
      await play(table, 'character.edit', { id, health: 5 });
      await expect(phone.getByRole('main')).toHaveText(/This link does not work/);
      await phone.reload();
      await expect(phone.getByRole('main')).toHaveText(/This link does not work/);
    });
  });

test('moves, nods, whispers, notes and the television; every tab fits a phone in both languages', async ({
  table,
  phone,
}) => {
  const page = await table.open();
  const [{ id }] = (await play(table, 'view.inbox')).players;
  const tab = (name) => phone.getByRole('navigation').getByRole('button', { name });
  await invitePhones(table);
  await phone.goto(await shownLink(table));

  await table.button('Wait for my nod').click();
  await phone.getByRole('button', { name: /^Less: Ammunition, Rivet gun/ }).click();
  await expect(phone.getByRole('status')).toHaveText("It waits for the GM's nod");
  await table.button('Allow').click();
  await expect(phone.getByRole('region', { name: 'Items' })).toContainText('6/12');

  await tab('GM').click();
  await phone.getByRole('textbox').fill(MARKUP);
  await phone.getByRole('button', { name: 'Send' }).click();
  await expect(table.panel('Inbox')).toContainText(MARKUP);
  await table.button('Whisper').click();
  await table.field('Text').fill('Behind you');
  await table.submit();
  await expect(phone.getByRole('main')).toContainText('Behind you');
  expect(await audit(page)).toEqual([]);

  await tab('Notes').click();
  await phone.getByRole('textbox', { name: 'My notes' }).fill('The cook lies');
  await expect(phone.getByText('Saved', { exact: true })).toBeVisible();
  await phone.reload();
  await tab('Notes').click();
  await expect(phone.getByRole('textbox', { name: 'My notes' })).toHaveValue('The cook lies');

  await play(table, 'ring.check', { rollers: [{ characterId: id, ability: 'body' }] });
  await play(table, 'chart.show');
  await play(table, 'calendar.set', { calendar: 'earth', today: '2180-03-14' });
  await tab('Ship').click();
  await expect(phone.getByRole('region', { name: 'Chart' })).toBeVisible();
  await tab('Notes').click();
  for (const [language, colorScheme] of [
    ['English', 'light'],
    ['Русский', 'dark'],
  ]) {
    await phone.emulateMedia({ colorScheme });
    await phone.getByRole('button', { name: language }).click();
    await expect(phone.getByRole('button', { name: language })).toHaveAttribute('aria-pressed', 'true');
    for (const each of await phone.getByRole('navigation').getByRole('button').all()) {
      await each.click();
      expect(await audit(phone)).toEqual([]);
      // The page has only some of the words, and a key that it lacks would show as itself.
      expect(await phone.locator('body').textContent()).not.toMatch(/\b[a-z]+\.[a-z][a-zA-Z]+/);
    }
  }

  await page
    .getByRole('listitem', { name: 'Television' })
    .getByRole('button', { name: 'Show the code' })
    .click();
  await phone.setViewportSize({ width: 1280, height: 720 });
  await phone.goto(await shownLink(table));
  await expect(phone.locator('.stage')).toContainText('Вера');
  await expect(phone.getByRole('button')).toHaveCount(0);
  expect(await phone.locator('body').innerText()).not.toMatch(/\b[a-z]+\.[a-z]+/i);
  await table.button('Turn off').click();
  await expect(phone.getByRole('alert')).toBeVisible();
});

test('a question is posted, a pasted roll answers it, and the post is edited and copied', async ({
  table,
}) => {
  const page = await table.open({ setUp: [{ name: 'preferences.set', input: { dice: 'ask' } }] });
  const [{ id }] = (await play(table, 'view.inbox')).players;
  await play(table, 'ring.check', { rollers: [{ characterId: id, ability: 'body' }] });
  await play(table, 'prompt.park');
  await page.keyboard.press('Alt+p');
  await table.button('Write a post').click();
  const preview = table.panel('Preview');
  await expect(preview).toContainText('Vera Yolkina, roll d20');

  await table.button('Paste a move').click();
  await table.field("The player's post").fill('I hold the door.\n1d20 (17)');
  await table.submit();
  await expect(table.panel('Inbox')).toContainText('I hold the door.');
  await expect(preview).toContainText('succeeds');
  await table.field('Your opening words').fill('@everyone The door groans.');
  await table.field('Line 1').fill('Vera holds it');
  await page.getByRole('checkbox', { name: 'Rolls under a spoiler' }).check();
  await table.choose('For', 'Discord');
  await table.button('Copy').click();
  await expect
    .poll(() => table.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^@\u200beveryone The door groans\.\n\n\*\*Day 12.*\n- \|\|Vera holds it\|\|\n/);
  expect(await audit(page)).toEqual([]);
  await table.button('Mark as posted').click();
  await expect(preview).not.toContainText('holds it');
});
