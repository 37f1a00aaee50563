// Seeded properties of each parser, and a bounded fuzz run: whatever the bytes, an answer and never a fault.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import AdmZip from 'adm-zip';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf } from '#main/cli/lines';
import { createFromExport } from '#main/exchange/from-export';
import { textOfHtml } from '#rules/common/exchange/html-text';
import { readNumber } from '#rules/common/exchange/numbers';
import { parseTable } from '#rules/common/library/table-rows';
import { parseRoll } from '#rules/core/pasted-roll';
import { parseNumberedLines } from '#rules/core/numbered-lines';
import { Rejection } from '#rules/core/rejection';
import { parseAdvance, parseSpan } from '#rules/core/typed-time';
import { ENCODINGS } from '../../support/encodings';
import { quickFile, sampleFile, testFolder } from '../../support/campaign';
import { fileOf, importInto } from '../../support/exchange';
import { sampleBytes, workbookOf, zipOf } from '../../support/input-files';
import { exportJson } from '../../support/exported';

const runs = (usual) => ({ numRuns: Number(process.env.HULLWATCH_TEST_RUNS ?? usual) });
const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

function rejectsOrReturns(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Rejection) return error.reason.code !== 'error.request.failed';
    throw error;
  }
}

test('items come out the same however a spreadsheet saved them', async () => {
  const file = quickFile();
  const words = textOf('ёж', 'лом', 'ion ', ' ', ',', ';', '"', '№', '3').map((text) =>
    `Трос ${text}`.replace(/ +/g, ' ').trim(),
  );
  const item = fc.record({ name: words, quantity: fc.nat(99), price: fc.nat(999_999), description: words });
  const manner = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
    locale: fc.constantFrom('en', 'ru', 'de'),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    flags: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  });
  await fc.assert(
    fc.property(fc.array(item, { minLength: 1, maxLength: 4 }), manner, (items, how) => {
      const [sepLine, title, quoted, russian] = how.flags;
      const money = new Intl.NumberFormat(how.locale, { minimumFractionDigits: 2 });
      const rows = [
        russian ? ['НАЗВАНИЕ', 'Количество', 'цена', 'Заметки'] : ['Name', 'QUANTITY', 'price', 'notes'],
        ...items.map(({ name, quantity, price, description }) => [
          name,
          quantity,
          money.format(price),
          description,
        ]),
      ].map((cells) => how.order.map((index) => cells[index]));
      const body = stringify([...(title ? [['Опись; том 2, трюм'], ['', '']] : []), ...rows, ['', '']], {
        delimiter: how.delimiter,
        record_delimiter: how.ending,
        quoted,
      });
      const text = (sepLine ? `sep=${how.delimiter}${how.ending}` : '') + body;
      expect(importInto(file, fileOf(ENCODINGS[how.encoding](text))).made).toMatchObject(items);
    }),
    runs(40),
  );
});

test('a number is read as any country writes it, or called ambiguous, but never misread', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: -1e9, max: 1e9 }),
      fc.constantFrom(1, 10, 1000),
      fc.constantFrom('en', 'ru', 'de', 'de-CH', 'sv'),
      (whole, scale, locale) => {
        expect([whole / scale, 'ambiguous']).toContain(readNumber((whole / scale).toLocaleString(locale)));
      },
    ),
    runs(300),
  );
});

test('escaped text comes out of HTML as it went in', async () => {
  await fc.assert(
    fc.property(textOf('a', 'ё', '<', '>', '&', '&lt;', '<b>', '"'), (text) => {
      const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&#x22;');
      expect(textOfHtml(`<p style="x"><b>${escaped}</b></p><style>p{}</style>`)).toBe(text);
    }),
    runs(200),
  );
});

test('the lines of a request do not depend on how the stream is cut, and an endless one is refused', async () => {
  const collect = async (chunks) => Array.fromAsync(linesOf(Readable.from(chunks)));
  await fc.assert(
    fc.asyncProperty(textOf('ё', 'a', '\n'), fc.nat(20), async (text, cut) => {
      const bytes = Buffer.from(text);
      expect(await collect([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(text.split('\n'));
    }),
    runs(100),
  );
  const flood = Array(40).fill(Buffer.alloc(2 ** 20, 'x'));
  expect(await collect([...flood, Buffer.from('\nnext')])).toEqual([null, '', 'next']);
});

test('typed text of any kind is read or rejected', async () => {
  const typed = textOf(
    '1',
    '20',
    '00',
    '999999999999',
    'd',
    'д',
    'kh',
    '+',
    '−',
    '-',
    ' ',
    '\n',
    '(',
    ')',
    '=',
    ':',
    '.',
    ',',
    'h',
    'м',
    '<',
    '&#',
    ';',
    '!',
    '*',
    '[',
    ']',
    '|',
    '\t',
    '≤',
    'D',
    'd66',
    ' hours',
    'until ',
    '<table><tr><td>',
    '-|-',
  );
  const parsers = [
    parseRoll,
    parseSpan,
    parseTable,
    (text) => parseAdvance(text, 0),
    (text) => parseNumberedLines(text, 20),
    textOfHtml,
    readNumber,
  ];
  await fc.assert(
    fc.property(typed, (text) => {
      for (const parse of parsers) expect(rejectsOrReturns(() => parse(text))).toBe(true);
    }),
    runs(1000),
  );
});

const ODD_VALUES = [
  null,
  -1,
  0,
  0.5,
  1e300,
  '',
  'x',
  '1,200',
  '__proto__',
  true,
  [],
  [[]],
  {},
  { value: {} },
  { key: 'x' },
];

/** The JSON with some of its values swapped for others, or dropped. */
function spoilt(json) {
  const paths = [];
  (function walk(value, path) {
    if (path.length > 0) paths.push(path);
    if (typeof value === 'object')
      for (const [key, inner] of Object.entries(value ?? {})) walk(inner, [...path, key]);
  })(json, []);
  const edit = fc.tuple(fc.constantFrom(...paths), fc.constantFrom(undefined, ...ODD_VALUES));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = structuredClone(json);
    for (const [path, value] of edits) {
      const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
      if (parent && typeof parent === 'object') parent[path.at(-1)] = structuredClone(value);
    }
    return JSON.stringify(copy);
  });
}

function garbled(bytes) {
  const piece = fc.oneof(
    textOf('"', ',', ';', '\t', '\n', '/', '-', '9', '0').map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 3 }),
  );
  return fc
    .array(fc.tuple(fc.nat(bytes.length), fc.nat(6), piece), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (all, [at, cut, put]) => Buffer.concat([all.subarray(0, at), put, all.subarray(at + cut)]),
        bytes,
      ),
    );
}

test('a spoilt file is imported or refused, and never a fault', async () => {
  const [file, donor] = [quickFile(), sampleFile()];
  const actors = ['foundry-character.json', 'foundry-hub-v9.json', 'foundry-table.json'].map((name) =>
    JSON.parse(sampleBytes(name).toString()),
  );
  const texts = [
    'имя;тело;мораль;здоровье\nЁж;1;7;3/8',
    'd6,result\n1-2,A\n3-6,[2d6] B',
    '1 A\n2-3. B\nwraps',
  ];
  const contents = fc.oneof(
    ...[...actors, donor.do('export.character', { id: donor.find('Vera') })].map(spoilt),
    ...[
      sampleBytes('items.csv'),
      sampleBytes('pipe-table.md'),
      sampleBytes('note-table.html'),
      sampleBytes('side-by-side.csv'),
      workbookOf({ A: [['Name'], ['Rope']] }),
      sampleBytes('items-excel-ru.csv'),
      ...texts.map((text) => Buffer.from(text)),
    ].map(garbled),
  );
  await fc.assert(
    fc.property(contents, (given) => {
      const files = [fileOf(given)];
      // The preview does all but the writing, so only a share of the runs pays for that.
      const outcome = file.try(given.length % 10 === 0 ? 'import.files' : 'view.import', { files });
      expect(outcome.reason?.code ?? 'done').toMatch(/^(done|error\.import\.inFile)$/);
    }),
    runs(400),
  );
});

test('a workbook whose XML is spoilt is imported or refused, and never a fault', async () => {
  const file = quickFile();
  const cells = [{ xml: 's="1"><v>46000</v>' }, { xml: 's="2"><v>1e9</v>' }, { xml: 't="b"><v>1</v>' }];
  const zip = new AdmZip(
    workbookOf({
      A: { rows: [['Name', 'Price', 'A', 'B', 'C'], ['Rope', 5, ...cells], ['Lamp']], merges: ['B2:B3'] },
    }),
  );
  const parts = Object.fromEntries(zip.getEntries().map((entry) => [entry.entryName, entry.getData()]));
  const spoiltParts = fc
    .constantFrom(...Object.keys(parts))
    .chain((name) => garbled(parts[name]).map((bytes) => ({ ...parts, [name]: bytes })));
  await fc.assert(
    fc.property(spoiltParts, (given) => {
      expect(file.try('view.import', { files: [fileOf(zipOf(given))] }).reason).toBeUndefined();
    }),
    runs(300),
  );
});

test('a spoilt export makes a campaign or is refused, and never a fault', async () => {
  const { journal: _opaque, ...present } = JSON.parse(exportJson(sampleFile().campaign));
  const source = join(testFolder(), 'export.json');
  let serial = 0;
  await fc.assert(
    fc.property(spoilt(present), (text) => {
      writeFileSync(source, text);
      expect(rejectsOrReturns(() => createFromExport(`${source}${serial++}`, source))).toBe(true);
    }),
    runs(25),
  );
});
