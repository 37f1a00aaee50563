import { readPdf } from '../support/pdf';
import { expect, test, type Table } from './table';

const roomOn = ({ page }: Table, name: string) => page.locator(`[data-room][aria-label="${name}"]`);
const doorOn = ({ page }: Table, name: RegExp) =>
  page.getByRole('button', { name }).locator('.plan-target').first();
const list = (table: Table, kind: string) => table.run({ name: 'record.list', input: { kind } })[0];
const nameOf = ({ name }) => name.en ?? name;

test('a wreck is made, walked and searched; the hold is holed; all is undone; the plan prints', async ({
  table,
}) => {
  const page = await table.open();
  const [card, stop] = [table.panel('Selected'), page.locator('section.stop')];
  const before = await table.clock.innerText();

  await table.go('Decks');
  await table.button('Random wreck').click();
  await expect(page.locator('[data-room]')).toHaveCount(14);
  const places = list(table, 'place');
  const [placeId, shipId] = [places.at(-1).id, places.find((place) => nameOf(place) === 'Patient Magpie').id];
  const rooms = new Map(list(table, 'room').map((room) => [room.id, room]));
  const doors = list(table, 'door').filter((door) => door.placeId === placeId);
  const airlock = rooms.get(doors.find(({ toRoomId }) => toRoomId === null).roomId);
  const inner = doors.find(({ toRoomId }) => toRoomId === airlock.id);
  const next = rooms.get(inner.roomId);

  await test.step('two suit up and cross', async () => {
    const crew = page.getByRole('group', { name: 'Who walks' });
    for (const name of [/Vera/, /Tick/]) await crew.getByRole('button', { name }).first().click();
    await table.button('Suit up', crew).click();
    await roomOn(table, nameOf(airlock)).click();
    await expect(stop).toContainText(`Tick enters ${nameOf(airlock)}`);
    await page.keyboard.press('c');
    await expect(card).toContainText('Vera');
  });

  await test.step('the next room stops the clock, shows its note, and reaches the players', async () => {
    const known = () => table.run({ name: 'players.scene' })[0].decks.flatMap((plan) => plan.rooms).length;
    const knew = known();
    await roomOn(table, nameOf(next)).click();
    await expect(stop).toContainText(`enter ${nameOf(next)}`);
    const [{ body }] = table.run({ name: 'note.read', input: { id: next.id, audience: 'gm' } });
    await expect(card).toContainText(body.en);
    expect(known()).toBe(knew + 1);
    await page.keyboard.press('Alt+p');
    const drawn = page.getByRole('region', { name: /^Deck plan: / });
    await expect(drawn.locator('.plan-floor')).toHaveCount(2);
    await table.go('Decks');
  });

  await test.step('one key searches it', async () => {
    await page.keyboard.press('s');
    await expect(card).toContainText('Here (searched)');
  });

  await test.step('a locked door becomes a job', async () => {
    const locked = doors.find(({ state }) => state === 'locked');
    await page.locator(`[data-door="${locked.id}"] .plan-target`).first().click();
    await table.button('Cut through', card).click();
    await table.submit();
    await expect(table.button('See the job', card)).toBeVisible();
  });

  await test.step('the Bridge says when to turn back', async () => {
    await table.go('Bridge');
    await expect(page.getByText(/turn back \d\d:\d\d/).first()).toBeVisible();
  });

  await test.step('a hole at home, and a door that changes the times', async () => {
    await table.go('Decks');
    await table.choose('Place', 'Patient Magpie');
    await roomOn(table, 'Hold').click();
    await table.choose('Hole the hull…', /^Hole$/, card);
    await expect(card).toContainText(/thin at \d\d:\d\d/);
    const falling = page.locator('.plan-label', { hasText: 'thin at' });
    expect(await falling.count()).toBeGreaterThan(3);
    const first = await card.getByText(/thin at/).innerText();
    const open = list(table, 'door').filter(
      ({ state, roomId, toRoomId, placeId: at }) =>
        at === shipId &&
        state === 'open' &&
        [roomId, toRoomId].some((id) => id && nameOf(rooms.get(id)) === 'Hold'),
    );
    for (const { id } of open) await page.locator(`[data-door="${id}"] .plan-target`).first().click();
    await page.mouse.move(0, 0);
    await expect(falling).toHaveCount(1);
    await expect(card.getByText(/thin at/)).not.toHaveText(first);
  });

  await test.step('the prep pack prints the keyed plan', async () => {
    const [{ id }] = list(table, 'plan');
    table.run({ name: 'plan.addLine', input: { planId: id, type: 'link', targetId: placeId } });
    await page.evaluate((plan) => (location.hash = `#/sheets/${plan}`), id);
    await table.answerFileDialog(`${table.home}/pack.pdf`);
    await table.button(/PDF/).click();
    const text = async () => (await readPdf(`${table.home}/pack.pdf`)).map((each) => each.text).join(' ');
    await expect(async () => expect(await text()).toMatch(/Keyed plan.*14\. /is)).toPass();
  });

  await test.step('undo takes it all back', async () => {
    await table.go('Bridge');
    await expect(async () => {
      await page.keyboard.press('Control+z');
      await expect(table.button(/^Undo/)).toBeDisabled({ timeout: 100 });
    }).toPass({ intervals: [0] });
    expect(list(table, 'place').map(({ id }) => id)).not.toContain(placeId);
    await expect(table.clock).toHaveText(before, { useInnerText: true });
    expect(list(table, 'breach').filter((breach) => rooms.get(breach.roomId).placeId === shipId)).toEqual([]);
  });
});

test('rooms are drawn, named, joined by a door, split, merged and deleted', async ({ table }) => {
  const page = await table.open({
    sample: false,
    setUp: [{ name: 'place.create', input: { name: 'Skiff' } }],
  });
  await table.go('Decks');
  await table.choose('Place', 'Skiff');
  await table.button('Draw it').click();
  const at = (x: number, y: number) =>
    page.locator('svg.plan').evaluate(
      (svg: SVGSVGElement, point) => {
        const on = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
        return [on.x, on.y];
      },
      [x, y],
    );
  const click = async (x: number, y: number) => page.mouse.click(...(await at(x, y)));
  async function drag(from: number[], to: number[]) {
    await page.mouse.move(...(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await at(...to)), { steps: 2 });
    await page.mouse.up();
  }
  async function name(text: string) {
    await expect(table.field('Name of the room')).toBeFocused();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
    await expect(roomOn(table, text)).toBeVisible();
  }
  const volumes = () =>
    list(table, 'room').flatMap((room) => (room.archived ? [] : [[nameOf(room), room.volume]]));
  const tool = (label: string) =>
    page
      .getByRole('group', { name: 'Drawing tools' })
      .getByRole('button', { name: new RegExp(`${label}$`) })
      .click();

  await drag([2, 2], [10, 6]);
  await name('Hold');
  for (const corner of [
    [10, 2],
    [14, 4],
    [10, 6],
    [10, 2],
  ])
    await click(...corner);
  await name('Nose');
  expect(volumes()).toEqual([
    ['Hold', 80],
    ['Nose', 20],
  ]);

  await tool('Door');
  await click(10, 4);
  await expect(doorOn(table, /door between .*: Closed/)).toBeVisible();
  await click(2, 4);
  await expect(doorOn(table, /outer airlock of Hold/)).toBeVisible();

  await tool('Split');
  await drag([5, 1], [5, 7]);
  await expect(page.locator('[data-room]')).toHaveCount(3);
  await tool('Merge');
  await click(5, 2.8);
  await expect(page.locator('[data-room]')).toHaveCount(2);

  await tool('Select');
  await click(4, 3);
  await drag([6, 6], [6, 8]);
  await expect.poll(() => volumes()[0]).toEqual(['Hold', 120]);
  await click(11.5, 4);
  await page.keyboard.press('Delete');
  await expect(page.locator('[data-room]')).toHaveCount(1);

  await tool('Room');
  for (const corner of [
    [16, 2],
    [22, 6],
    [22, 2],
    [16, 7],
    [16, 2],
  ])
    await click(...corner);
  await expect(page.getByRole('alert')).toContainText('The outline crosses itself');
});

test('a deck of over 100 rooms shows its names once it is zoomed in, and its doors work from afar', async ({
  table,
}) => {
  const page = await table.open({ sample: false });
  const [{ id: placeId }] = table.run({ name: 'place.create', input: { name: 'Ring', type: 'station' } });
  const [one, other] = table.run(
    ...Array.from({ length: 101 }, (_, index) => ({
      name: 'room.create',
      input: { placeId, name: `Bay ${index}` },
    })),
  );
  const [door] = table.run({
    name: 'door.create',
    input: { roomId: one.id, toRoomId: other.id, state: 'closed' },
  });
  await table.go('Decks');
  await expect(page.locator('[data-room]')).toHaveCount(101);
  await expect(page.locator('.plan-label')).toHaveCount(0);
  const dot = page.locator(`[data-door="${door.id}"]`).first();
  await dot.click();
  await expect(dot).toHaveAccessibleName(/: Open$/);
  await table.button('Zoom in').click();
  await expect(page.locator('.plan-label')).toHaveCount(101);
});
