import { expect, test } from 'vitest';
import { sampleFile } from '../../support/campaign';
import { greyPng } from '../../support/picture';
import { missingFrom, printSheets as print } from '../../support/sheets';

test.each([
  [
    'en',
    'a4',
    [595, 842],
    ['Vera Yolkina', 'Oskar Brandt', 'Mirai Okoye', 'Tick', 'Patient Magpie'],
    'forged',
  ],
  [
    'ru',
    'letter',
    [612, 792],
    ['Вера Ёлкина', 'Оскар Брандт', 'Мираи Окойе', 'Тик', 'Терпеливая сорока'],
    'подделала',
  ],
])(
  'the sample in %s on %s is a page each for the crew and the ship, with no GM secrets',
  async (lang, paper, size, names, secret) => {
    const pages = await print(sampleFile(), '--lang', lang, '--paper', paper);
    expect(pages).toMatchObject(names.map((name) => ({ text: expect.stringContaining(name), size })));
    expect(pages.map(({ text }) => text).join()).not.toContain(secret);
  },
);

test('three characters, one with 30 items and long notes: each starts a page, and nothing is cut', async () => {
  const file = sampleFile({ sample: false });
  const ids = ['Alpha', 'Bravo', 'Charlie'].map((name, index) => {
    const { hash } = file.do('picture.add', { base64: greyPng(40, 60 * index).toString('base64') });
    return file.do('character.create', { name, portrait: hash }).id;
  });
  const items = Array.from({ length: 30 }, (_, index) => `Gadget${index}x`);
  const lines = Array.from({ length: 90 }, (_, index) => `Line${index}x of the long note.`);
  for (const name of items) file.do('item.add', { holderId: ids[1], name });
  file.do('note.write', { id: ids[1], audience: 'sheet', body: lines.join('\n') });

  const pages = await print(file);
  const firstPages = pages.filter(({ pictures }) => pictures === 1);
  expect(firstPages.map(({ text }) => text.match(/Alpha|Bravo|Charlie/)[0])).toEqual([
    'Alpha',
    'Bravo',
    'Charlie',
  ]);
  expect(pages.length).toBeGreaterThan(3);
  const bravo = pages
    .slice(1, -1)
    .map(({ text }) => text)
    .join(' ');
  expect([...items, ...lines].filter((words) => !bravo.includes(words))).toEqual([]);
});

test('every statistic is on paper, 0 and −2 as 0 and −2, and markup as text', async () => {
  const file = sampleFile({ sample: false });
  const story = { origin: 'Ceres', background: 'Welder', drive: 'Rain', looks: 'Tall' };
  const stats = {
    body: -2,
    dexterity: 0,
    savvy: 1,
    tech: 3,
    voidPoints: 0,
    debt: 41,
    experience: 17,
    ...story,
  };
  const { id } = file.do('character.create', {
    name: '<b>Ann</b> {{x}}',
    player: 'Sam',
    health: 0,
    healthMax: 6,
    stats,
  });
  file.do('item.add', { holderId: id, template: 'rifle', condition: 0, ammo: 0 });
  file.do('item.add', { holderId: id, template: 'lightSuit', air: 0 });
  file.do('stock.find', { holderId: id, good: 'holos', quantity: 73 });

  const [{ text }] = await print(file, '--only', String(id));
  const squeezed = (words) => words.replaceAll(' ', '').toLowerCase();
  const figures = [
    'Body −2',
    'Dexterity 0',
    'Savvy +1',
    'Tech +3',
    'Defense 12',
    'Hit points 0/6',
    'Void Points 0/4',
    'Air 0/7',
    'Slots 5/10',
  ];
  const expected = [
    ...figures,
    'Holos 73',
    'Debt 41',
    'Experience 17',
    '0/8 0/4',
    '1d8',
    'Sam',
    '<b>Ann</b> {{x}}',
    ...Object.values(story),
  ];
  expect(expected.filter((words) => !squeezed(text).includes(squeezed(words)))).toEqual([]);
});

test('a blank is one page with no names', async () => {
  const pages = await print(sampleFile(), '--only', 'blank', '--paper', 'letter', '--lang', 'ru');
  expect(pages).toMatchObject([{ text: expect.stringContaining('Проверка') }]);
  expect(pages[0].text).not.toContain('Сороки');
});

test('a page prints as a handout without its secrets, and the prep pack has handouts, air and where a fight is', async () => {
  const file = sampleFile();
  const {
    page: [page],
    plan: [plan],
  } = file.present().records;
  file.do('note.write', { id: page.id, audience: 'sheet', body: 'Read this aloud' });
  file.do('note.write', { id: page.id, audience: 'gm', body: 'It is forged' });
  file.do('plan.addLine', { planId: plan.id, type: 'link', targetId: page.id });
  const [handout, pack] = await Promise.all([page, plan].map(({ id }) => print(file, '--only', String(id))));
  expect(missingFrom(handout, ['Read this aloud', 'forged'])).toEqual(['forged']);
  expect(
    missingFrom(pack, ['Read this aloud', 'Atmosphere: Breathable air', 'Patient Magpie: Scavenger']),
  ).toEqual([]);
});

test.each([
  ['ring', 'a4'],
  ['deep-sleep', 'letter'],
  ['starlight', 'letter'],
])("a blank ship of %s is one page, with nothing of the campaign's", async (game, paper) => {
  const pages = await print(sampleFile({ game }), '--only', 'blankShip', '--paper', paper, '--lang', 'ru');
  expect(pages).toHaveLength(1);
  expect(missingFrom(pages, ['Модули', 'Груз', 'Заметки'])).toEqual([]);
  expect(pages[0].text).not.toMatch(/День \d/);
});
