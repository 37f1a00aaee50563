import { expect, test } from 'vitest';
import { sampleFile } from '../../support/campaign';
import { missingFrom, printSheets } from '../../support/sheets';

test("Deep Sleep's sample is a page each in Russian on Letter and one for the plan, without the rival ship", async () => {
  const pages = await printSheets(sampleFile({ game: 'deep-sleep' }), '--lang', 'ru', '--paper', 'letter');
  const names = ['Ирена Валк', 'Дов Аррано', 'Сана Окоро', 'Лука Брандт', 'Нур Халим', 'Козодой', 'Машинное'];
  expect(pages).toMatchObject(names.map((name) => ({ text: expect.stringContaining(name) })));
  expect(pages.map(({ text }) => text).join()).not.toContain('Комиссионные');
});

test('a blank says what a new character has to spend, on one page', async () => {
  const pages = await printSheets(
    sampleFile({ game: 'deep-sleep', sample: false }),
    '--only',
    'blank',
    '--lang',
    'ru',
    '--paper',
    'letter',
  );
  expect(pages).toHaveLength(1);
  expect(missingFrom(pages, ['Сумма характеристик — 52, каждая 6–16'])).toEqual([]);
});

test('Deep Sleep sheets have every figure of a person and of a damaged ship, and lose none of 30 items', async () => {
  const file = sampleFile({ game: 'deep-sleep', sample: false });
  const placeId = file.do('deep-sleep.buildShip', { template: 'surveyor', name: 'Kite' }).id;
  const { id } = file.do('deep-sleep.createCharacter', {
    name: 'Ann',
    stats: {
      body: 17,
      reflexes: 11,
      mind: 12,
      charisma: 6,
      will: 9,
      fate: 5,
      crewRole: 'engineer',
      history: 'Born in transit',
    },
    skills: [
      { code: 'repair', level: 2 },
      { name: '<b>Beekeeping</b>', characteristic: 'will', level: 5 },
    ],
    traits: [{ code: 'lucky' }, { code: 'blunt' }],
  });
  file.do('deep-sleep.strain', { id, amount: 4 });
  file.do('deep-sleep.hitShip', { placeId, amount: 12 });
  file.do('place.edit', { id: placeId, stats: { sensorsOut: true } });
  file.do('item.add', { holderId: id, template: 'stunner' });
  const items = Array.from({ length: 30 }, (_, index) => `Gadget${index}x`);
  for (const name of items) file.do('item.add', { holderId: id, name });

  const pages = await printSheets(file);
  const person = [
    'Body 17',
    'Reflexes 11',
    'Mind 12',
    'Charisma 6',
    'Will 9',
    'Health 34/34',
    'Stress 14/18',
    'Fate 5',
    'Crew role Engineer',
    'Psionics locked',
    'Repair Mind · ship +2 14',
    '<b>Beekeeping</b> Will · other +5 14',
    'Lucky',
    '(bad) −1 Charisma',
    '2d6 to Stress',
    'Born in transit',
    'Success 9% 16% 26% 38% 50%',
  ];
  const ship = [
    'Hull 8',
    'Firepower 10 3d6 ≤ 8',
    'Sensors 12 3d6 ≤ 13',
    '71/80',
    'Shield 3',
    'Energy 3',
    'Guns 2d6',
    'Sensors +1',
    '2 Sensor officer off',
    'Evasion Harder to hit until its next turn (−2) 1',
    'Overload · d6',
    '4 A surge deals d6',
  ];
  expect(missingFrom(pages, [...person, ...items, ...ship])).toEqual([]);
});
