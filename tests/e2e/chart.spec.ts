import { expect, test, type Table } from './table';

const DAY = 86_400;

/** A hex's middle on the screen, whatever the pan and zoom. */
async function clickHex({ page }: Table, column, row) {
  const [x, y] = await page.locator('svg.chart').evaluate(
    (svg: SVGSVGElement, point) => {
      const { x: left, y: top } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
      return [left, top];
    },
    [column * 1.5, (row + (column % 2 === 0 ? 0.5 : 0)) * Math.sqrt(3)],
  );
  await page.mouse.click(x, y);
}

test('a voyage is quoted, flown with one click through its stops, seen by the players and undone', async ({
  table,
}) => {
  const page = await table.open({ sample: false });
  const [home, goal, ship, events] = table
    .run(
      { name: 'system.create', input: { name: 'Anchorage', column: 1, row: 1 } },
      { name: 'system.create', input: { name: 'Far Light', column: 4, row: 1, known: true } },
      { name: 'place.create', input: { name: 'Tug', secondsPerHex: 2 * DAY } },
      {
        name: 'rollTable.create',
        input: { name: 'The void', dice: '1d2', rows: [{ low: 1, high: 2, text: 'A distress call' }] },
      },
      ...['Vera', 'Oleg', 'Mira', 'Tom'].map((name) => ({ name: 'character.create', input: { name } })),
    )
    .map(({ id }) => id);
  const [{ id: larderId }] = table.run({
    name: 'gauge.add',
    input: { placeId: ship, name: 'Food', role: 'food', value: 20 },
  });
  table.run(
    {
      name: 'place.edit',
      input: { id: ship, systemId: home, larderId, travelTableId: events, travelSeconds: 4 * DAY },
    },
    { name: 'job.create', input: { name: 'Mend the winch', seconds: DAY, hired: true } },
    { name: 'stock.find', input: { holderId: ship, good: 'holos', quantity: 100 } },
    {
      name: 'countdown.create',
      input: { name: 'Loan', seconds: 2 * DAY, stop: 'never', targetId: ship, good: 'holos', change: -75 },
    },
  );
  await expect(table.panel('Countdowns')).toContainText('Loan');
  await table.go('Chart');
  await clickHex(table, 4, 1);
  const quote = table.panel('Voyage');
  for (const words of [
    'Far Light · 3 hexes',
    /Day\s7\s08:00/,
    /Fuel\s*3, leaving/,
    /food runs out: Day\s6\s18:00/,
    'Mend the winch',
    /Loan: 75/,
  ])
    await expect(quote).toContainText(words);

  const stop = page.locator('section.stop');
  const goOn = () => table.button(/^Continue/).click();
  const shipAt = async () =>
    (await page.locator('.stage .chart-ship').getAttribute('style')).match(/[\d.]+/)[0];
  await table.button('Set off and advance').click();
  await expect(stop).toContainText('Mend the winch');
  await page.evaluate(() => (location.hash = '#/players'));
  await expect.poll(shipAt).toBe('2.25');
  await goOn();
  await expect(stop).toContainText('A distress call');
  await expect.poll(shipAt).toBe('4.5');
  await expect(page.locator('.stage')).not.toContainText('distress');
  await goOn();
  await expect(stop).toContainText('too little for a meal');
  await table.go('Bridge');
  await expect(page.getByRole('listitem', { name: 'Voyage' })).toContainText(/Far Light · Day\s7/);
  await expect(table.panel('Needs attention')).toContainText('1 hungry day');
  await goOn();
  await expect(stop).toContainText('Tug arrives at Far Light');
  await expect(table.clock).toHaveText(/Day\s7\s08:00/);
  expect(table.run({ name: 'record.get', input: { id: ship } })[0].record.systemId).toBe(goal);

  await table.button(/^Undo/).click();
  await expect(table.clock).toHaveText(/Day\s1\s08:00/);
  expect(table.run({ name: 'record.get', input: { id: ship } })[0].record).toMatchObject({
    systemId: home,
    hungryDays: 0,
  });
});

test('a chart is drawn by clicking, and the calendar dates a monthly countdown', async ({ table }) => {
  const page = await table.open({ sample: false });
  await table.go('Chart');
  await table.button('Draw a chart').click();
  for (const [column, row, name] of [
    [2, 2, 'Anvil'],
    [5, 3, 'Brine'],
  ] as const) {
    await clickHex(table, column, row);
    await expect(table.field('Name')).toHaveValue(name);
  }
  await table.button('Lane').click();
  await clickHex(table, 2, 2);
  await expect(table.field('Name')).toHaveValue('Anvil');
  await clickHex(table, 5, 3);
  await expect(table.field('Lane to Anvil: Time')).toHaveValue(/36\sh/);
  await table.field('Name, hex, tag or faction').fill('0202');
  await table.button('Anvil').click();
  await expect(table.field('Hex')).toHaveValue('0202');

  await table.clock.getByRole('button').click();
  await table.button('Choose a calendar…').click();
  await table.choose('Calendar', "Earth's", table.dialog);
  await table.field('Today is').fill('30 Feb 2187');
  await page.keyboard.press('Enter');
  await expect(table.dialog).toContainText('February 2187 has no day 30');
  await table.field('Today is').fill('14 March 2187');
  await table.submit();
  await expect(table.clock).toHaveText(/14\sMar\s2187 08:00/);

  await table.clock.getByRole('button').click();
  await table.button('31', table.dialog).click();
  await table.button('Set a countdown').click();
  await table.field('Name', table.dialog).fill('Rent');
  await table.dialog.getByRole('checkbox', { name: 'Repeats monthly' }).check();
  await table.submit();
  await table.clock.getByRole('button').click();
  await table.button('Next month').click();
  await table.button('30 Rent', table.dialog).click();
  await table.button('Advance to this day').click();
  await expect(table.clock).toHaveText(/31\sMar\s2187 08:00/);
});
