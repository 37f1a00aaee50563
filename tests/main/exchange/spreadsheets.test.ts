import { expect, test } from 'vitest';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { translator } from '#words/translator';
import { sampleFile } from '../../support/campaign';
import { fileOf, heldBy, importInto } from '../../support/exchange';
import { sampleBytes } from '../../support/input-files';

const blank = (game = 'ring') => sampleFile({ game, sample: false });
const withoutIds = (records) => records.map(({ id: _id, ...fields }) => fields);

test.each(GAME_IDS)("in %s, a Russian Excel's file gives the same items as a clean one", (game) => {
  const file = blank(game);
  const [clean, excel] = ['items.csv', 'items-excel-ru.csv'].map((name) =>
    importInto(file, fileOf(sampleBytes(name))),
  );
  expect(withoutIds(excel.made)).toEqual(withoutIds(clean.made));
  expect(clean.made).toMatchObject([
    {
      name: 'Резак',
      role: 'weapon',
      slots: 2,
      condition: 3,
      conditionMax: 5,
      price: 46,
      description: 'Греется, искрит\nPrice: 45.5',
      stats: { damage: '1d8' },
    },
    { name: 'Паёк', quantity: 6, slots: 0, condition: null },
    { name: 'Рация', condition: 0, conditionMax: 2 },
  ]);
  expect(excel.report.slice(0, 3)).toEqual([
    '3 items → Home base.',
    'Rows left out as titles, totals or comments: 1.',
    'Rows in which a fraction is rounded, with the exact figure kept in the notes: 4.',
  ]);
});

test.each(GAME_IDS)('NPC columns of %s are its own statistics, in either language', (game) => {
  const file = blank(game);
  const [field] = Object.keys(GAMES[game].stats.character.shape);
  for (const [language, name, notes] of [
    ['en', 'Name', 'Notes'],
    ['ru', 'Имя', 'Заметки'],
  ]) {
    const text = `${name}\t${translator(language).say({ field }).toUpperCase()}\tHP\tRank\t${notes}\nЁж\t+2\t3/8\tMate\tLies`;
    const { made, report } = importInto(file, fileOf(text));
    expect(made).toMatchObject([{ name: 'Ёж', type: 'npc', health: 3, healthMax: 8, stats: { [field]: 2 } }]);
    expect(file.do('note.read', { id: made[0].id, audience: 'gm' }).body).toBe('Lies\nRank: Mate');
    expect(report).toContain('Columns that go into the notes: D (Rank).');
  }
});

test("a Starlight profession is the game's own in either language, or else the GM's", () => {
  const { made } = importInto(blank('starlight'), fileOf('Name,Main profession\nA,pilot\nB,ПИЛОТ\nC,Poet'));
  const pilot = { key: 'starlight.profession.pilot' };
  expect(made.map(({ stats }) => stats.mainProfession)).toEqual([pilot, pilot, 'Poet']);
});

test('a roll table is the same from numbered lines, columns and pasted cells', () => {
  const file = blank();
  const forms = [
    '1 Dust, and ice\n2-3. A wreck that\n  still hums\n4–6) Nothing',
    'Debris (d6)\r\n\r\n1. Dust, and ice\r\n2-3. A wreck that still hums\r\n4-6. Nothing\r\n',
    'd6,Result\n1,"Dust, and ice"\n2-3,A wreck that still hums\n4-6,Nothing',
    'Обломки;\n;\nБросок;Результат\n1;Dust, and ice\n2-3;A wreck that\n;still hums\n4-6;Nothing\n;',
    '1\tDust, and ice\n2-3\tA wreck that still hums\n4-6\tNothing',
    '2024 salvage\n1 - Dust, and ice\n2-3 — A wreck that still hums\n4-6 - Nothing',
    'Roll\tName\n1\tDust, and ice\n2-3\tA wreck that\nstill hums\n4-6\tNothing',
    'text;from;to\nDust, and ice;1;1\nA wreck that still hums;2;3\nNothing;4;6',
    '"1 Dust, and ice"\n2-3 A wreck that still hums\n4-6 Nothing',
  ];
  for (const form of forms) {
    const [table] = importInto(file, fileOf(form, { name: 'Debris.csv' })).made;
    const rows = heldBy(file, 'tableRow', 'tableId', table.id).map(({ low, high, text }) => [
      low,
      high,
      text,
    ]);
    expect({ form, name: table.name, dice: table.dice, rows }).toEqual({
      form,
      name: 'Debris',
      dice: '1d6',
      rows: [
        [1, 1, 'Dust, and ice'],
        [2, 3, 'A wreck that still hums'],
        [4, 6, 'Nothing'],
      ],
    });
  }
});

test('what people type around a figure is understood, and a lone column keeps its commas', () => {
  const file = blank();
  const items = (text) => importInto(file, fileOf(text)).made;
  expect(
    items(
      '№;Name;Qty;Price (holos);Condition\n1;A;x2;1 200 голо;3 из 5\n2;B;3 шт.;$1,200.00;—\n;Итого;5;2400;',
    ),
  ).toMatchObject([
    { quantity: 2, price: 1200, condition: 3, conditionMax: 5, description: '' },
    { quantity: 3, price: 1200, condition: null },
  ]);
  expect(items('name\nRope, long\n12" pipe').map(({ name }) => name)).toEqual(['Rope, long', '12" pipe']);
  expect(items('```csv\nname,price\n\x1b[32mRope\x1b[0m,４\n```\n')).toMatchObject([
    { name: 'Rope', price: 4 },
  ]);
  expect(items(Buffer.from('name\nCafé crème', 'latin1'))[0].name).toBe('Café crème');
});

test('the GM maps unknown columns and picks the place, and a preview writes nothing', () => {
  const file = sampleFile();
  const before = file.present();
  const text = 'Ding\tAnzahl\tEgal\nSeil\t4\tx';
  const [{ sheet, problem }] = file.do('view.import', { files: [{ name: 'in', text }] });
  expect([sheet.headings, problem.code]).toEqual([['Ding', 'Anzahl', 'Egal'], 'error.import.noName']);
  const input = {
    files: [{ name: 'in', text, columns: ['name', 'quantity', 'skip'] }],
    holderId: file.find('Vera'),
  };
  expect(file.do('view.import', input)).toMatchObject([{ problem: null }]);
  expect(file.present()).toEqual(before);
  const [{ id }] = file.do('import.files', input).files[0].created;
  expect(file.get(id)).toMatchObject({
    name: 'Seil',
    quantity: 4,
    holderId: input.holderId,
    description: '',
  });
});

test('what is ambiguous or past a limit gets a message with its row, column and cause', () => {
  const file = blank();
  const cases = [
    ['name;price\nA;1\n\nB;1,200', 'Row 4, column B (price): “1,200” could be a fraction or thousands'],
    ['name,quantity\nA,many', 'Row 2, column B (quantity): “many” is not a number'],
    ['name,quantity\nA,1.5', 'Row 2, column B (quantity): Quantity: must be a whole number'],
    ['name,quantity\nA,-1', 'Row 2, column B (quantity): Quantity: must be at least 0'],
    ['name;состояние\nA;03.май', 'Row 2, column B (состояние): “03.май” is a date'],
    ['d6,result\n2-Mar,A', 'Row 2, column A (d6): “2-Mar” is a date'],
    ['name,damage\nA,big', 'Row 2, column B (damage): Cannot read'],
    ['name,quantity\n,2', 'Row 2, column A (name): Name: must not be empty'],
    ['name,price\nA,45,5', 'Row 2, column C: “5” has no heading'],
    ['name,price,Price\nA,1,2', 'Columns B (price) and C (Price) both hold'],
    ['name,notes\nA,"open\nB,x', 'Row 2: a quotation mark opens and is never closed'],
    ['name,notes\n', 'There is nothing in it'],
    ['PK\x03\x04....', 'Save the sheet as CSV'],
    [`name\n${'n'.repeat(201)}`, 'Row 2, column A (name): Name: too long, the limit is 200'],
    [
      `name,notes\nA,${'n'.repeat(100_001)}`,
      'Row 2, column B (notes): Notes: too long, the limit is 100,000',
    ],
    [`name\n${'A\n'.repeat(60_000)}`, 'the limit for one import is 50,000'],
    [`name${',x'.repeat(200)}\nA`, 'Too many columns: the limit is 200'],
    ['1 A\n'.repeat(6000), 'the limit for a roll table is 1000'],
    ['x'.repeat(21 * 2 ** 20), 'the limit for one import is 20 MB'],
  ];
  for (const [text, cause] of cases)
    expect(file.refusal('import.files', { files: [fileOf(text)] })).toContain(cause);
  expect(file.present().records.item).toEqual([]);
});

test('lists come as Markdown, under a word for their kind, and with prices as games write them', () => {
  const file = blank();
  const items = (text, fields) => importInto(file, fileOf(text, fields)).made;
  expect(items(sampleBytes('pipe-items.md'), { name: 'Kit.md' })).toMatchObject([
    { name: 'Rope', quantity: 2, price: 5 },
    { name: 'Lamp', price: 12 },
  ]);
  expect(
    items('<table><tr><td>Gear</td><td>Cost</td></tr><tr><td>Rope</td><td>5</td></tr></table>'),
  ).toMatchObject([{ name: 'Rope', price: 5 }]);
  expect(items('Weapon,Range,Effect\nLaser,50 m,Burns')).toMatchObject([
    { name: 'Laser', role: 'weapon', stats: { attack: 'ranged' } },
  ]);
  expect(items('Снаряжение\nТрос, длинный\nЛом').map(({ name }) => name)).toEqual(['Трос, длинный', 'Лом']);
  expect(items('Weapon,Name\nKnife,Old Sal')).toMatchObject([
    { name: 'Old Sal', description: 'Weapon: Knife' },
  ]);
  expect(items('Enemy,HP\nRat,2')).toMatchObject([{ name: 'Rat', type: 'npc' }]);
  const prices = ['Cr15', '2kcr', 'MCr1.1', 'Cr. 7', '3k', '12 credits', '2 тыс.', '5 кр'];
  expect(
    items(`Name;Price\n${prices.map((price) => `A;${price}`).join('\n')}`).map(({ price }) => price),
  ).toEqual([15, 2000, 1_100_000, 7, 3000, 12, 2000, 5]);
  expect(items('Name,Price\nRope,15\nSuit,"1,500"')[1].price).toBe(1500);
  for (const text of ['Name;Price\nRope;15\nSuit;1,500', 'Название,Цена\nТрос,15\nСкафандр,"1,500"'])
    expect(file.refusal('import.files', { files: [fileOf(text)] })).toContain(
      'could be a fraction or thousands',
    );
});

test('a list of gear may name kinds of damage and of weapon, magazines and protection', () => {
  const items = (text) => importInto(blank('ring'), fileOf(text)).made;
  expect(
    items(
      'Name,Damage,Type,Magazine,Cost\nStunner,2d6 stun,Ranged,,free\nPopgun,1d4,,6,5\nMaul,1d8,Melee,,9',
    ),
  ).toMatchObject([
    { price: 0, description: 'Damage: 2d6 stun\nType: Ranged', stats: { damage: '2d6', attack: 'ranged' } },
    { ammo: 6, stats: { attack: 'ranged' } },
    { stats: { attack: 'melee' } },
  ]);
  expect(items('Armor,Protection\nVest,2')).toMatchObject([
    { name: 'Vest', role: 'armor', stats: { armor: 2 } },
  ]);
});

const RANGED = {
  ring: { attack: 'ranged' },
  'deep-sleep': { skill: 'shooting' },
  starlight: { weaponType: 'pistol' },
};
const MELEE = {
  ring: { attack: 'melee' },
  'deep-sleep': { skill: 'melee' },
  starlight: { atClose: 1, atMedium: null },
};

test.each(GAME_IDS)(
  'in %s, a weapon with ammunition or a range is ranged, and one piece of a stack fires',
  (game) => {
    const file = blank(game);
    const [attackerId, targetId] = ['Ada', 'Bo'].map(
      (name) => file.do('character.create', { name, healthMax: 50 }).id,
    );
    const [revolver, crowbar] = file
      .do('import.files', { files: [fileOf(sampleBytes('guns.csv'))], holderId: attackerId })
      .files[0].created.map(({ id }) => file.get(id));
    expect([revolver, crowbar]).toMatchObject([{ stats: RANGED[game] }, { stats: MELEE[game], ammo: null }]);
    const others = importInto(
      file,
      fileOf('Оружие;Урон;Дальность;Патроны\nПраща;1d4;20 м;\nКопьё;1d6;2 м;0\nДлинноствол;2d6;дальняя;5'),
    ).made;
    const [near, far] =
      game === 'starlight'
        ? [
            { atMedium: 1, atFar: null, damage: '1d4' },
            { atFar: 1, damage: '2d6' },
          ]
        : [RANGED[game], RANGED[game]];
    expect(others).toMatchObject([{ stats: near }, { stats: MELEE[game], ammo: null }, { stats: far }]);

    file.do('encounter.start', { characterIds: [attackerId, targetId] });
    const rounds = () =>
      heldBy(file, 'item', 'holderId', attackerId).flatMap(({ ammo, quantity }) =>
        Array(ammo === null ? 0 : quantity).fill(ammo),
      );
    for (const left of [5, 4]) {
      let outcome = file.try(`${game}.attack`, { attackerId, targetId, weaponId: revolver.id });
      while (outcome.status === 'needs')
        outcome = file.try('prompt.answer', { answer: outcome.prompt.choices[0].id });
      expect([outcome.reason, rounds()]).toEqual([undefined, [left, 6, 6]]);
    }
  },
);
