import { audit } from './audit';
import { expect, test, type Table } from './table';

/** A game draws much of these itself. */
const OWN_SCREENS = ['bridge', 'party', 'ship', 'encounter'];
/** A game only fills these in, so one look is enough for all games but the first. */
const FILLED_SCREENS = ['stock', 'jobs', 'sheets', 'players', 'phones', 'post'];
/** These are laid out alike in all games. */
const COMMON_SCREENS = ['decks', 'chart', 'prep', 'library', 'journal'];

/** The second is the hardest on the layout: the longer language in two thirds of the room. */
const LOOKS = [
  { theme: 'dark', language: 'en', zoom: 1 },
  { theme: 'light', language: 'ru', zoom: 1.5 },
];

/** The button that takes a game's fight to somebody's turn, and a key that only this game has. */
const GAMES = {
  ring: { opening: 'Pick at random', ownKey: 'risky attack' },
  'deep-sleep': { opening: 'Roll initiative', ownKey: 'roll initiative' },
  starlight: { opening: '4 Move and attack', ownKey: 'slip away' },
};

async function check(page, where, within?) {
  expect.soft(await audit(page, within), where).toEqual([]);
}

/** On the start screen or in the settings. */
async function wear({ app, page }: Table, { theme, language, zoom }) {
  for (const value of [theme, language]) await page.locator(`[type=radio][value=${value}] + label`).click();
  await (await app.browserWindow(page)).evaluate((own, by) => own.webContents.setZoomFactor(by), zoom);
  await expect(page.locator(`html[lang=${language}][data-mantine-color-scheme=${theme}]`)).toBeAttached();
  await page.waitForFunction((width) => innerWidth === width, Math.floor(1280 / zoom));
}

async function visit({ page }: Table, screen) {
  const left = await page.getByRole('main').elementHandle();
  await page.evaluate((name) => (location.hash = `#/${name}`), screen);
  await page.waitForFunction((old) => !old.isConnected, left);
}

async function checkShipCombat(table: Table) {
  await visit(table, 'encounter');
  await table.button(/^Действия: Стычка/).click();
  await table.page.getByRole('menuitem', { name: 'Корабельный бой' }).click();
  await table.button('«Комиссионные»').click();
  await table.submit();
  await table.button('Бросить инициативу').click();
  await table.button('Уклонение, 1').click();
  await expect(table.page.getByRole('listitem', { name: 'Уклонение' })).toBeVisible();
  await check(table.page, 'ship combat', 'main');
}

async function checkPort(table: Table) {
  await visit(table, 'jobs');
  await table.button('План ремонта').click();
  await expect(table.panel('План ремонта').getByRole('combobox').last()).toBeVisible();
  await check(table.page, 'repair plan', 'main');
  await visit(table, 'stock');
  await table.button(/^Торговля/).click();
  await table.button('Купить: Топливо').click();
  await expect(table.button('Рассчитаться')).toBeVisible();
  await check(table.page, 'market', 'main');
}

for (const [game, { opening, ownKey }] of Object.entries(GAMES))
  test(`${game}: every screen passes axe, shows focus and fits at 150%`, async ({ table }) => {
    const page = await table.open({ game });
    const isFirst = game === 'ring';
    await visit(table, 'encounter');
    await table.button('New encounter').click();
    await table.submit();
    await table.button('Add enemies').click();
    await table.submit();
    await table.button(opening).click();

    const turn = page.locator('tr[aria-current=true]');
    const first = await turn.getAttribute('aria-label');
    await page.keyboard.press('e');
    await expect(turn, 'E ends the turn in every game').not.toHaveAttribute('aria-label', first);

    await page.keyboard.press('?');
    await expect(table.dialog).toContainText(ownKey);
    for (const other of Object.values(GAMES).filter((each) => each.ownKey !== ownKey))
      await expect(table.dialog).not.toContainText(other.ownKey);
    await page.keyboard.press('Escape');

    for (const look of LOOKS) {
      await visit(table, 'settings');
      await wear(table, look);
      await check(page, `settings ${look.theme}`);
      const screens = [
        ...OWN_SCREENS,
        ...(isFirst ? COMMON_SCREENS : []),
        ...(isFirst || look.zoom > 1 ? FILLED_SCREENS : []),
      ];
      for (const screen of screens) {
        await visit(table, screen);
        await check(page, `${screen} ${look.theme}`, 'main');
      }
    }
    await checkPort(table);
    if (game === 'deep-sleep') await checkShipCombat(table);
    if (!isFirst) return;

    await visit(table, 'players');
    const opened = table.app.waitForEvent('window');
    await table.button(/^Открыть/).click();
    const stage = await opened;
    await expect(stage.getByText('Вера Ёлкина').first()).toBeVisible();
    await check(stage, 'second window');

    await table.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('close').click());
    await expect(page.getByRole('navigation')).toBeHidden();
    for (const look of LOOKS) {
      await wear(table, look);
      await check(page, `start ${look.theme}`);
    }
  });
