// Roll tables as books, wikis and tools have them. Typed rows and imported files read alike.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceFor } from '#rules/common/library/table-ranges';
import { writeRows } from '#rules/common/library/table-rows';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { quickFile } from '../../support/campaign';
import { fileOf, importInto } from '../../support/exchange';
import { sampleBytes } from '../../support/input-files';
import { Session } from '../../support/session';

function told(game, id) {
  const { dice, rows } = game.do('view.rollTable', { id });
  return `${dice}: ${rows.map(({ low, high, text }) => `${low === high ? low : `${low}..${high}`} ${text}`).join(' / ')}`;
}
const sample = (name) => sampleBytes(name).toString();
const DUST = '1d6: 1..3 Dust / 4..6 Ice';

const TABLES = [
  ['00-09 Dust\n10-99 Ice', '1d100: 1..9 Dust / 10..99 Ice / 100 Dust'],
  ['00\tDust\n01–99\tIce', '1d100: 1..99 Ice / 100 Dust'],
  ['d%\n01-50% Dust\n51-00% Ice', '1d100: 1..50 Dust / 51..100 Ice'],
  ['d10\n0-4 Dust\n5-9 Ice', '1d10: 1..4 Dust / 5..9 Ice / 10 Dust'],
  ['1-9 Dust\n0 Ice', '1d10: 1..9 Dust / 10 Ice'],
  ['1-8 Dust\n9-0 Ice', '1d10: 1..8 Dust / 9..10 Ice'],
  ['Debris\n1-3 Dust\n4-6 Ice', DUST],
  ['d6\n1-3 Dust\n4-6 Ice', DUST],
  ['## Обломки (1к6)\n\n- 1–3: Dust\n- 4–6: Ice', DUST],
  ['1 to 3 Dust\n4 to 6 Ice', DUST],
  ['1-3\nDust\n4-6\nIce', DUST],
  ['Roll\tFind\n1, 2, 3\tDust\n4+\tIce', '1d4: 1..3 Dust / 4 Ice'],
  ['1, 2, 3: Dust\n4, 5, 6: Ice', DUST],
  ['1,2 Dust\n3 or 4 Ice', '1d4: 1..2 Dust / 3..4 Ice'],
  ['1,Dust\n2,3 crates', '1d2: 1 Dust / 2 3 crates'],
  ['1\t3\tDust\n4\t6\tIce', DUST],
  ['Min,Max,Result\n1,3,Dust\n4,6,Ice', DUST],
  ['Dust\t1-3\nIce\t4-6', DUST],
  ['1-3Dust\n4-6Ice', DUST],
  ['[1-3] Dust\n[4-6] Ice', DUST],
  ['1-3 = Dust\n4-6 -> Ice', DUST],
  ['d2,Find\n1.0,Dust\n2.0,Ice', '1d2: 1 Dust / 2 Ice'],
  ['1: Dust; 2: Ice; 3: Rust', '1d3: 1 Dust / 2 Ice / 3 Rust'],
  ['Weather\n2d6\n2-7 Calm\n8-12 Storm', '2d6: 2..7 Calm / 8..12 Storm'],
  ['6- Miss\n7-9 Cost\n10+ Hit', '2d6: 2..6 Miss / 7..9 Cost / 10..12 Hit'],
  ['<=2 Dust\n3-4 Ice\n>=5 Rust', '1d6: 1..2 Dust / 3..4 Ice / 5..6 Rust'],
  ['10 holos\n20 holos\n50 holos', '1d3: 1 10 holos / 2 20 holos / 3 50 holos'],
  ['1 crate\n2 drums\nIce\nRust', '1d4: 1 1 crate / 2 2 drums / 3 Ice / 4 Rust'],
  ['<ol><li>Dust</li><li>Ice</li></ol>', '1d2: 1 Dust / 2 Ice'],
  ['[table][tr][td]1-3[/td][td][b]Dust[/b][/td][/tr][tr][td]4-6[/td][td]Ice[/td][/tr][/table]', DUST],
  ['Debris (1d6+2)\n1-5 Dust\n6+ Ice', '1d6+2: 1..5 Dust / 6..8 Ice'],
  ['2D\n4 or less Dust\n5-9 Rust\n10 и более Ice', '2d6: 2..4 Dust / 5..9 Rust / 10..12 Ice'],
  ['2- Dust\n3-11 Rust\n12+ Ice', '2d6: 2 Dust / 3..11 Rust / 12 Ice'],
  ['≤2\tDust\n3-4\tIce\n5-6\tRust', '1d6: 1..2 Dust / 3..4 Ice / 5..6 Rust'],
  ['d6;Итог\n<3;Dust\n>2;Ice', '1d6: 1..2 Dust / 3..6 Ice'],
  ['-2–0. Dust\n1–3. Ice', '1d6−3: -2..0 Dust / 1..3 Ice'],
  ['1d6+1,Result\n2-4,Dust\n5-7,Ice', '1d6+1: 2..4 Dust / 5..7 Ice'],
  ['3 crates\nDust\nIce\nRust', '1d4: 1 3 crates / 2 Dust / 3 Ice / 4 Rust'],
  ['1-2 pirates\nDust\n2 rats\nIce', '1d4: 1 1-2 pirates / 2 Dust / 3 2 rats / 4 Ice'],
  ['No\nYes\nMaybe\nLater', '1d4: 1 No / 2 Yes / 3 Maybe / 4 Later'],
  ['No, and\nNo, but\nYes, but\nYes', '1d4: 1 No, and / 2 No, but / 3 Yes, but / 4 Yes'],
  ['d4\n- Dust\n- Ice\n- Rust\n- Ore', '1d4: 1 Dust / 2 Ice / 3 Rust / 4 Ore'],
  ['1 - Dust\n2 - 3 crates\n3 - Ice', '1d3: 1 Dust / 2 3 crates / 3 Ice'],
  [
    '1 Take 4 damage\n2 Take 5 damage\n3 Take 6 damage',
    '1d3: 1 Take 4 damage / 2 Take 5 damage / 3 Take 6 damage',
  ],
  ['1 Ore 4 Tea\n2 Ice 5 Boots\n3 Grain 6 Pipes', '1d6: 1 Ore / 2 Ice / 3 Grain / 4 Tea / 5 Boots / 6 Pipes'],
  ['1\tOre\t3\tTea\n2\tIce\t4\tBoots', '1d4: 1 Ore / 2 Ice / 3 Tea / 4 Boots'],
  ['d4;A;;d4;A\n1;Ore;;2;Ice\n3;Tea;;4;Boots', '1d4: 1 Ore / 2 Ice / 3 Tea / 4 Boots'],
  ['1\tRope\t15\tcoins\n2\tLamp\t30\tcoins', '1d2: 1 Rope — 15 — coins / 2 Lamp — 30 — coins'],
  ['11-36 Dust\n41-66 Ice', 'd66: 11..36 Dust / 41..66 Ice'],
  ['d66\n1-33 Dust\n34-66 Ice', '1d66: 1..33 Dust / 34..66 Ice'],
  [sample('pipe-table.md'), '1d6: 1..3 Dust / 4..5 Ice / 6 A beacon'],
  [
    '# Debris\n\n`dice: 1d6` | Find\n--- | ---\n**1-3** | [[Dust cloud\\|Dust]]\n4-6 | [Ice](http://example.org)',
    DUST,
  ],
  [
    '<table><caption>Debris</caption><tr><th>d6<th>Find<tr><td>1&ndash;3<td><p><b>Dust</b></p><tr><td>4-6<td>Ice</table>',
    DUST,
  ],
  ['<table><tr><td>1<td rowspan=2>Dust<tr><td>2<tr><td>3<td>Ice</table>', '1d3: 1 Dust / 2 Dust / 3 Ice'],
  ["{| class=\"wikitable\"\n! d6 !! Find\n|-\n| 1-3 || '''Dust'''\n|-\n| 4-6\n| Ice\n|}", DUST],
];

test('each shape of table gives the same rows typed and imported', () => {
  const file = quickFile();
  for (const [rows, expected] of TABLES) {
    const typed = file.do('rollTable.create', { name: 'T', rows }).id;
    const [imported] = importInto(file, fileOf(rows, { as: 'table' })).made;
    expect
      .soft({ rows, typed: told(file, typed), imported: told(file, imported.id) })
      .toEqual({ rows, typed: expected, imported: expected });
  }
});

test('d66 asks for two dice and has no gaps, as a list, a square or two columns', () => {
  const file = quickFile();
  const six = [1, 2, 3, 4, 5, 6];
  const square = [
    ['', ...six],
    ...six.map((ten) => [ten, ...six.map((unit) => (ten === 3 && unit === 5 ? 'Scorched antenna' : 'x'))]),
  ];
  const pairs = [
    ['d6', 'd6', 'Find'],
    ...six.flatMap((ten) => six.map((unit) => [unit === 1 ? ten : '', unit, square[ten][unit]])),
  ];
  for (const text of [
    sample('d66.txt'),
    ...[square, pairs].map((rows) => rows.map((cells) => cells.join('\t')).join('\n')),
  ]) {
    const {
      made: [{ id }],
      report,
    } = importInto(file, fileOf(text, { name: 'd66.txt' }));
    expect(report).toEqual(['Roll table “d66”, d66, 36 rows → Library.']);
    for (const answer of [[3, 5], { total: 35 }, 'd66 = 35'])
      expect(file.do('rollTable.roll', { id }, { [`table:${id}`]: answer })).toEqual({
        total: 35,
        text: 'Scorched antenna',
      });
  }
  const { id } = file.do('rollTable.create', { name: 'Gap', rows: '11-25 a\n32-66 b' });
  expect(file.do('view.rollTable', { id }).faults[0].params.rows).toEqual(['26–31']);
});

test('files are known for tables without being told, and a word that may be a heading is reported', () => {
  const file = quickFile();
  const report = (text, fields) => importInto(file, fileOf(text, fields)).report;
  expect(report(sample('side-by-side.csv'))).toEqual(['Roll table “in”, 1d20, 20 rows → Library.']);
  expect(told(file, file.do('rollTable.create', { name: 'T', rows: sample('side-by-side.csv') }).id)).toMatch(
    /^1d20: 1 Ore .* 10 Paint \/ 11 Tea .* 20 Mail$/,
  );
  expect(report(sample('pipe-table.md'), { name: 'Finds.md' })).toEqual([
    'Roll table “Finds”, 1d6, 3 rows → Library.',
  ]);
  expect(report('≤2\tDust\n3-4\tIce\n5-6\tRust')).toEqual(['Roll table “in”, 1d6, 3 rows → Library.']);
  expect(report('Event\nDust\nIce', { as: 'table' })).toEqual([
    'Roll table “in”, 1d2, 2 rows → Library.',
    expect.stringContaining('taken for a heading: Event'),
  ]);
  expect(report('Event\nDust\nIce', { as: 'table', hasHeadings: false })).toEqual([
    'Roll table “in”, 1d3, 3 rows → Library.',
  ]);
  const two = `# Ice\n${sample('pipe-table.md')}\n# Dust\nRoll at once.\n\n${sample('pipe-table.md')}`;
  expect(report(two, { name: 'Two.md' })).toEqual([
    'Roll table “Ice”, 1d6, 3 rows → Library.',
    '1 line outside the table is left out: Roll at once.',
    'Roll table “Dust”, 1d6, 3 rows → Library.',
  ]);
  expect(file.refusal('rollTable.create', { name: 'T', rows: two })).toMatch('several tables');
});

test("an open end reaches as far as the GM's dice", () => {
  const game = new Session();
  const { id } = game.do('rollTable.create', { name: 'T', dice: '1d6+2', rows: '1-5 Dust\n6+ Ice' });
  expect([3, 4, 6].map((face) => game.do('rollTable.roll', { id }, [face]).text)).toEqual([
    'Dust',
    'Ice',
    'Ice',
  ]);
});

test('d66 may be numbered by its pairs of faces', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const rows = faces.flatMap((ten) => faces.map((unit) => `${ten}-${unit} Find ${ten}${unit}`)).join('\n');
  const game = new Session();
  const { id } = game.do('rollTable.create', { name: 'T', rows });
  expect(game.do('rollTable.roll', { id }, [5, 3]).text).toBe('Find 53');
});

test('numbered tables one under another are each a table of a file, and are refused when typed', () => {
  const file = quickFile();
  const rows = 'Debris\n1-3 Dust\n4-6 Ice\n\nWeather\n2d6\n2-7 Calm\n8-12 Storm';
  expect(importInto(file, fileOf(rows)).made.map(({ id, name }) => [name, told(file, id)])).toEqual([
    ['Debris', DUST],
    ['Weather', '2d6: 2..7 Calm / 8..12 Storm'],
  ]);
  expect(file.refusal('rollTable.create', { name: 'T', rows })).toContain('several tables');
});

test('editing and saving a table unchanged changes nothing, and changing one row changes no other', async () => {
  const { say } = translator('en');
  const text = fc.string({
    unit: fc.constantFrom('Ice', ' ', '3', '-', '.', '|', '\t', '\n', ',', '+', '[t]', '<table>', '0'),
    maxLength: 6,
  });
  const row = fc
    .tuple(fc.integer({ min: -5, max: 12 }), fc.nat(3), text)
    .map(([low, more, words]) => ({ low, high: low + more, text: words }));
  await fc.assert(
    fc.property(
      fc.array(row, { minLength: 1, maxLength: 5 }),
      fc.constantFrom('1d6-3', '2d6', '1d66', 'd66', undefined),
      (rows, dice) => {
        const game = new Session();
        const { id } = game.do('rollTable.create', { name: 'T', dice, rows });
        const before = game.do('view.rollTable', { id });
        const form = {
          id,
          name: 'T',
          dice: before.dice === diceFor(before.rows) ? '' : before.dice,
          rows: writeRows(before.rows, say),
        };
        game.do('rollTable.edit', form);
        expect([game.events, game.do('view.rollTable', { id })]).toEqual([[], before]);
        game.do('rollTable.edit', { ...form, rows: `${form.rows}\n20. New` });
        expect(game.do('view.rollTable', { id }).rows.slice(0, -1)).toEqual(before.rows);
      },
    ),
    { numRuns: 300 },
  );
});

test.each(GAME_IDS)("in %s, Foundry's roll tables of any version go by their formula and ranges", (game) => {
  const file = quickFile({ game });
  expect(told(file, importInto(file, fileOf(sample('foundry-table.json'))).made[0].id)).toBe(
    '1d6: 1..3 A strike is brewing / 4..5 Fuel is watered / 6 A ship came back empty',
  );
  const results = [
    {
      type: 'text',
      name: '',
      description: '<p>[[/r d8]] rats &amp; @UUID[Actor.x]{a cat}</p>',
      range: [1, 1],
    },
    { type: 'document', name: 'Dock rumours', description: '', documentUuid: 'RollTable.abc', range: [2, 2] },
    { type: 2, text: 'Jug', collection: 'items', range: [3, 4], rangeL: 9, weight: 7 },
    { type: 'text', name: 'Horn', description: '<b>Loud</b>', range: [5, 6] },
  ];
  const {
    made: [{ id }],
    report,
  } = importInto(file, fileOf({ name: 'New', formula: '', description: '<p>Roll twice</p>', results }));
  expect(told(file, id)).toBe('1d6: 1 [1d8] rats & a cat / 2 [Dock rumours] / 3..4 Jug / 5..6 Horn — Loud');
  expect([report[1], file.do('note.read', { id, audience: 'gm' }).body]).toEqual([
    "Its description → the GM's note.",
    'Roll twice',
  ]);
  expect(importInto(file, fileOf({ name: 'Off', formula: '1d7', results })).report[1]).toMatch(
    'no row for 7',
  );
});
