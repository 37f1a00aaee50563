import { expect, test } from 'vitest';
import { quickFile } from '../../support/campaign';
import { fileOf, importInto } from '../../support/exchange';
import { STYLES, workbookOf, zipOf } from '../../support/input-files';

const book = (sheets, fields = {}, properties = '') =>
  fileOf(workbookOf(sheets, properties), { name: 'Gear.xlsx', ...fields });
const styled = (style, value) => ({ xml: `s="${STYLES[style]}"><v>${value}</v>` });

const GEAR = {
  Cover: [['Our gear'], ['Ask before you edit']],
  Guns: {
    rows: [
      ['Armoury'],
      [],
      ['Weapon', 'Damage', 'Price'],
      ['Pistols'],
      ['Zip gun', '1d4', 20],
      ['Holdout', '1d6', ''],
      [],
      ['Prices are those of the inner ring.'],
    ],
    merges: ['A4:C4', 'C5:C6'],
  },
  Crew: [
    ['Имя', 'Здоровье'],
    ['Ёж', '3/8'],
  ],
  Finds: [[], ['', 'd100', 'Find'], ['', styled('twoDigits', 0), 'Dust'], ['', '01-99', 'Ice']],
  Old: { rows: [['Name'], ['Relic']], state: 'veryHidden' },
  Chart: {},
};

test('each sheet is a file of its own, and what is left out is said', () => {
  const file = quickFile();
  const { made, report } = importInto(file, book(GEAR));
  expect(made).toMatchObject([
    { name: 'Zip gun', role: 'weapon', price: 20 },
    { name: 'Holdout', price: 20 },
    { name: 'Ёж', healthMax: 8 },
    { name: 'Finds', dice: '1d100' },
  ]);
  expect(report).toEqual([
    expect.stringMatching(/^Left out. No column holds the names/),
    '2 items → Home base.',
    'Rows left out as titles, totals or comments: 1, 4, 8.',
    expect.stringMatching(/^1 NPC/),
    'Roll table “Finds”, 1d100, 2 rows → Library.',
    'Left out, as the sheet is hidden.',
    'Left out. There is nothing in it to import.',
  ]);
  file.do('history.undo');
  expect(file.present().records.item).toEqual([]);
});

test('the GM chooses for each sheet, or names one', () => {
  const file = quickFile();
  const sheets = {
    Guns: { skip: true },
    Crew: { as: 'items', columns: ['name', 'skip'] },
    Finds: { title: 'Loot' },
    Old: { skip: false },
  };
  expect(importInto(file, book(GEAR, { sheets })).made.map(({ name }) => name)).toEqual([
    'Ёж',
    'Loot',
    'Relic',
  ]);
  expect(importInto(file, book(GEAR, { sheet: 'Old' })).made).toMatchObject([{ name: 'Relic' }]);
  expect(
    file
      .do('view.import', { files: [book(GEAR)] })
      .map(({ name }) => name)
      .slice(0, 2),
  ).toEqual(['Gear.xlsx › Cover', 'Gear.xlsx › Guns']);
});

test('cells are read as they show: formulas, runs, exact numbers, dates of either epoch, durations', () => {
  const file = quickFile();
  const cells = [
    {
      xml: 't="inlineStr"><is><r><t>Ro</t></r><r><t xml:space="preserve">pe &amp; hook</t></r><rPh><t>x</t></rPh></is>',
    },
    { xml: '><f>1+2</f><v>3.0</v>' },
    1.125,
    styled('date', 42735),
    styled('duration', 10.6320601851852),
    styled('percent', 0.15),
    { xml: 't="b"><v>1</v>' },
  ];
  const rows = [['Name', 'Qty', 'Price', 'A', 'B', 'C', 'D'], cells];
  const [first, second] = ['', 'date1904="true"'].map(
    (epoch) => importInto(file, book({ Sheet1: rows }, {}, epoch)).made[0],
  );
  expect(first).toMatchObject({
    name: 'Rope & hook',
    quantity: 3,
    price: 1,
    description: 'A: 2016-12-31\nB: 255:10:10\nC: 15%\nD: true\nPrice: 1.125',
  });
  expect(second.description).toMatch('A: 2021-01-01\nB: 255:10:10');
});

test('what cannot be read or is past a limit is refused with its cause', () => {
  const file = quickFile();
  const whole = workbookOf(GEAR);
  const swollen = Buffer.from(whole);
  // The size that the first entry declares in the list at the end.
  swollen.writeUInt32LE(2 ** 30, swollen.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  const understated = zipOf({ 'a.md': 'x'.repeat(100_000) });
  understated.writeUInt32LE(10, understated.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  const cases = [
    [
      workbookOf({
        Rolls: [
          ['d6', 'Result'],
          [styled('date', 46_083), 'Dust'],
        ],
      }),
      'in › Rolls: Row 2, column A (d6): “2026-03-02” is a date',
    ],
    [workbookOf({ Cover: GEAR.Cover }), 'No column holds the names'],
    [
      workbookOf({
        Sums: [
          ['Name', 'Price'],
          ['Rope', { xml: 't="e"><v>#REF!</v>' }],
        ],
      }),
      '“#REF!” is not a number',
    ],
    [swollen, 'the limit for a workbook once unpacked is 100 MB'],
    [understated, 'damaged'],
    [whole.subarray(0, 500), 'damaged or cut short'],
    [zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }), 'only .xlsx'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'only .xlsx'],
  ];
  for (const [bytes, cause] of cases)
    expect.soft(file.refusal('import.files', { files: [fileOf(bytes)] })).toContain(cause);
});
