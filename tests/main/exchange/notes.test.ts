// A folder of Markdown comes in as pages, and the Library goes out as one.
import { existsSync, globSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFromExport } from '#main/exchange/from-export';
import { splitComments } from '#main/exchange/vault/comments';
import { exportNotes } from '#main/exchange/vault/export-notes';
import { readNoteFile } from '#main/exchange/vault/read-note';
import { splitProperties } from '#main/exchange/vault/properties';
import { toMarkdown } from '#main/exchange/vault/to-markdown';
import { exportMarkup } from '#main/posts/services';
import { documentSchema, MARKS, plainText } from '#rules/core/document';
import { OpenFile, quickFile, sampleFile, testFolder } from '../../support/campaign';
import { fileOf, importInto } from '../../support/exchange';
import { writeFolder, zipOf } from '../../support/input-files';
import { greyPng } from '../../support/picture';
import { hullwatch } from '../../support/runtime';
import { exportJson } from '../../support/exported';

const runs = (usual) => ({ numRuns: Number(process.env.HULLWATCH_TEST_RUNS ?? usual) });

const VAULT = {
  '.obsidian/app.json': '{}',
  'Places/Tern Dock.md': [
    '---',
    'tags: [port, act/1]',
    'type: station',
    'created: 2026-01-02',
    'boss: "[[Ada]]"',
    'aliases:',
    '  - The Dock',
    '---',
    '# Tern Dock',
    'Run by [[ada|the harbour master]] %%who is a spy%% and [Zoë](../People/Zo%C3%AB.md). See [[Ada#Debts]], [[Nowhere]] and `[[code]] %%x%%`. #smugglers ^abc1',
    '',
    '![[map.png|100x145]]',
    '',
    '| d6 | Rumour |',
    '|---|---|',
    '| 1-3 | [[Ada\\|She]] owes [1d4] crates |',
    '| 4-6 | [[Zoë|Z]] left | again |',
    '',
    '- [x] Dock',
    '- [ ] Refuel',
    '',
    '> [!warning]- Mind the gap',
    '> It is ==wide==.',
    '',
    '> [!secret] The vault',
    '> Code 4471',
    '',
    '%%',
    'Ambush in act 2',
    '',
    '- with [[Ada]]',
    '%%',
    '```dataview',
    'LIST %% all',
    '```',
  ].join('\r\n'),
  'People/Ada.md':
    'Lives at [[Places/Tern Dock]]. <!-- sold them out --> Says <name> a lot.\n[^1]: footnote\n![[lost.png]] ![](https://example.org/a.png)',
  'People/Zoë.md': '',
  'People/README.md': 'See [[README]].',
  'Places/README.md': 'See [[People/README]].',
  'files/map.png': greyPng(4, 80),
  'files/rules.pdf': '%PDF',
};

const folderOf = (files, name = 'Vault') => writeFolder(join(testFolder(), name), files);
const pagesOf = (file) => file.do('view.world').filter(({ kind }) => kind === 'page');
const idOf = (file, name) => pagesOf(file).find((page) => page.name === name).id;
const bodyOf = (file, name, audience = 'sheet') =>
  file.do('note.read', { id: idOf(file, name), audience }).body;
const textOf = (file, name, audience) =>
  plainText(bodyOf(file, name, audience), String, (id) => `<${file.get(id).name}>`);

/** With names in the place of ids. */
function library(file) {
  const named = (body) =>
    JSON.parse(JSON.stringify(body), (key, value) => (key === 'id' ? file.get(value).name : value));
  const note = (id, audience) => named(file.do('note.read', { id, audience }).body);
  const pages = pagesOf(file).map(({ id, ...page }) => ({
    ...page,
    sheet: note(id, 'sheet'),
    gm: note(id, 'gm'),
  }));
  return pages.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

function filesIn(folder) {
  const paths = globSync('**/*', { cwd: folder }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

function exported(file) {
  const path = join(testFolder(), 'Out');
  exportNotes(file.campaign, path);
  return { name: 'Out', path };
}

test('a folder becomes pages with their links, pictures, tables and tags, and the report names all that is not as it was', () => {
  const file = quickFile();
  const { report } = importInto(file, folderOf(VAULT));
  expect(textOf(file, 'Tern Dock').split('\n')).toEqual([
    'Tern Dock',
    'Run by the harbour master and <Zoë>. See Ada › Debts, Nowhere and [[code]] %%x%%. #smugglers',
    '',
    'd6 | Rumour',
    '1-3 | She owes [1d4] crates',
    '4-6 | Z left | again',
    'Dock',
    'Refuel',
    'Mind the gap',
    'It is wide.',
    'LIST %% all',
  ]);
  expect(
    bodyOf(file, 'Tern Dock')
      .content.map(({ type }) => type)
      .join(),
  ).toBe('heading,paragraph,image,table,taskList,blockquote,codeBlock');
  expect(textOf(file, 'Tern Dock', 'gm').split('\n')).toEqual([
    'created: 2026-01-02',
    'boss: <Ada>',
    'aliases: The Dock',
    'The vault',
    'Code 4471',
    'Run by the harbour master',
    'who is a spy',
    'Tern Dock',
    'Ambush in act 2',
    'with <Ada>',
  ]);
  expect(pagesOf(file).find(({ name }) => name === 'Tern Dock').tags).toEqual([
    'port',
    'act/1',
    'Places',
    'smugglers',
    'type: station',
  ]);
  expect(textOf(file, 'Ada')).toBe(
    'Lives at <Tern Dock>. Says <name> a lot.\n[^1]: footnote\nlost.png https://example.org/a.png',
  );
  const readmes = pagesOf(file).filter(({ name }) => name === 'README');
  expect(
    readmes.map(({ id }) => file.do('note.read', { id, audience: 'sheet' }).body.content[0].content[1].attrs),
  ).toEqual([{ id: readmes[0].id }, { id: readmes[0].id }]);
  expect(file.present().pictures).toHaveLength(1);
  expect(report).toEqual([
    '5 new pages → Library, secret until you show them.',
    'Links that lead to a page: 10; that do not: 1. Pictures: 1.',
    ...[
      'lost.png',
      'https://example.org/a.png',
      'files/rules.pdf',
      '.obsidian',
      'Nowhere',
      'Ada, Tern Dock',
      'created, boss, aliases',
      'Tern Dock',
      'Tern Dock',
    ].map((list) => expect.stringContaining(`): ${list}.`)),
  ]);
  expect(['refuel', 'crates', 'zoe'].map((text) => file.do('search', { text })[0].title)).toEqual([
    'Tern Dock',
    'Tern Dock',
    'Zoë',
  ]);
});

test('it is all secret; a page that is shown keeps back its comments and secret links, and one undo takes it all out', () => {
  const file = quickFile();
  const before = file.present();
  importInto(file, folderOf(VAULT));
  expect(exportMarkup(file.campaign, 'markdown', true)).not.toMatch('Tern');
  for (const name of ['Zoë', 'Tern Dock']) file.do('players.present', { id: idOf(file, name) });
  const [markdown, bbcode] = ['markdown', 'bbcode'].map((format) =>
    exportMarkup(file.campaign, format, true),
  );
  for (const seen of [markdown, bbcode, JSON.stringify(file.do('players.scene'))])
    expect(seen).not.toMatch(/spy|Ambush|4471|Ada|harbour|She\b|mention/);
  expect(markdown).toMatch(
    '| d6 | Rumour |\n| - | - |\n| 1-3 | owes \\[1d4\\] crates |\n| 4-6 | Z left \\| again |\n\n- ☑ Dock\n- ☐ Refuel',
  );
  expect(bbcode).toMatch(/d6 \| Rumour\n1-3 \| owes[^]*\[\*\]☐ Refuel[^]*\[code\]LIST %% all\[\/code\]/);
  for (let step = 0; step < 3; step++) file.do('history.undo');
  expect(file.present()).toEqual(before);
});

test("a plugin's secret callout is the GM's, and a comment may end the file", () => {
  const file = quickFile();
  const text = '# Dock\n\n```ad-secret\nA spy\n```\n\n%%\nA mole\n%%';
  const [{ id }] = importInto(file, fileOf(text, { name: 'Dock.md' })).made;
  const read = (audience) => plainText(file.do('note.read', { id, audience }).body, String);
  expect([read('sheet'), read('gm')]).toEqual(['Dock', 'A spy\nA mole']);
});

test('a table in a note is rolled, with real dice too', () => {
  const file = quickFile();
  importInto(file, folderOf(VAULT));
  const id = idOf(file, 'Tern Dock');
  expect(file.do('note.roll', { id }, { table: [2], amount: [3] })).toEqual({
    total: 2,
    text: 'She owes 3 crates',
  });
  expect(file.refusal('note.roll', { id, table: 1 })).toMatch('no such table');
});

test('a zip, and notes that come one by one, give the pages that the folder does', () => {
  const [folder, zip, loose] = [quickFile(), quickFile(), quickFile()];
  importInto(folder, folderOf(VAULT));
  const packed = Object.entries(VAULT).map(([path, contents]) => [
    `Vault/${path.normalize('NFD')}`,
    contents,
  ]);
  importInto(
    zip,
    fileOf(zipOf({ ...Object.fromEntries(packed), '__MACOSX/Vault/._Ada.md': '\0' }), { name: 'v.zip' }),
  );
  expect(library(zip)).toEqual(library(folder));
  importInto(
    loose,
    fileOf('See [[B]] ![[p.png]]', { name: 'A.md' }),
    fileOf('Quiet, and cold.', { name: 'B.md' }),
    fileOf(greyPng(2, 9), { name: 'p.png' }),
  );
  expect(bodyOf(loose, 'A').content).toMatchObject([
    { content: [{}, { type: 'mention' }, {}] },
    { type: 'image' },
  ]);
});

test('importing again updates; undo brings the old text back unless it was edited since, and redo the new', () => {
  const file = quickFile();
  const folder = folderOf({ 'A.md': 'one', 'B.md': 'one #old', 'C.md': 'same', 'x/D.md': 'moves' });
  importInto(file, folder);
  const write = (name, audience, body) => file.do('note.write', { id: idOf(file, name), audience, body });
  write('A', 'gm', 'my own');
  file.do('library.tag', { id: idOf(file, 'B'), tags: ['old', 'mine'] });
  rmSync(join(folder.path, 'x'), { recursive: true });
  const { made, report } = importInto(
    file,
    writeFolder(folder.path, { 'A.md': 'two', 'B.md': 'two #new', 'y/D.md': 'moves', 'E.md': 'new' }),
  );
  const texts = () => ['A', 'B'].map((name) => textOf(file, name));
  expect([made.length, pagesOf(file).length, texts(), textOf(file, 'A', 'gm')]).toEqual([
    1,
    5,
    ['two', 'two #new'],
    'my own',
  ]);
  expect(report[1]).toMatch(/updated.*: 3\. Unchanged: 1/);
  expect(pagesOf(file).map(({ tags }) => tags.join())).toEqual(['', 'mine,new', '', 'y', '']);
  expect(
    plainText(file.do('note.revisions', { id: idOf(file, 'A'), audience: 'sheet' })[0].body, String),
  ).toBe('one');

  write('B', 'sheet', 'edited');
  file.do('history.undo');
  expect([texts(), file.do('search', { text: 'one' })[0].title]).toEqual([['one', 'edited'], 'A']);
  const copy = join(testFolder(), 'copy');
  writeFolder(copy, { 'all.json': exportJson(file.campaign) });
  createFromExport(join(copy, 'c.hullwatch'), join(copy, 'all.json'));
  for (const each of [file, new OpenFile(join(copy, 'c.hullwatch'))]) {
    each.do('history.redo');
    expect(['A', 'B'].map((name) => textOf(each, name))).toEqual(['two', 'edited']);
  }
});

test("a renamed folder is still known, and another folder or the GM's own page of the same name is left alone", () => {
  const file = quickFile();
  file.do('page.create', { name: 'A' });
  importInto(file, folderOf({ 'A.md': 'a', 'README.md': 'first' }));
  expect(importInto(file, folderOf({ 'A.md': 'b', 'README.md': 'first' }, 'Renamed')).made).toEqual([]);
  expect(importInto(file, folderOf({ 'Z.md': 'z', 'README.md': 'other' }, 'Other')).made).toHaveLength(2);
  expect(pagesOf(file).map(({ name }) => name)).toEqual(['A', 'A', 'README', 'README', 'Z']);
});

test.skipIf(process.platform === 'win32')('no link or path is followed out of the folder', () => {
  const file = quickFile();
  const outside = writeFolder(testFolder(), { 'Private.md': 'private', 'p.png': greyPng(2, 1) }).path;
  const folder = writeFolder(join(outside, 'Vault'), {
    'A.md': `[[../Private]] ![[../p.png]] ![](${outside}/p.png) ![[linked.png]] [[Linked]]`,
  });
  for (const [target, name] of [
    ['Private.md', 'Linked.md'],
    ['p.png', 'linked.png'],
    ['', 'up'],
  ])
    symlinkSync(join(outside, target), join(folder.path, name));
  expect(importInto(file, folder).report).toContainEqual(expect.stringMatching(/^Not followed.*\(3\)/));
  expect(
    importInto(file, fileOf(zipOf({ 'B.md': 'b', '../Up.md': 'x', '/Root.md': 'x' }))).report[1],
  ).toMatch(/^Not followed.*\(2\)/);
  expect([pagesOf(file).map(({ name }) => name), file.present().pictures]).toEqual([['A', 'B'], []]);
});

test('what is past a limit is named', () => {
  const file = quickFile();
  const refusal = (given) => file.refusal('import.files', { files: [given] });
  const swollen = (size) => {
    const zip = zipOf({ 'a.md': 'x' });
    zip.writeUInt32LE(size * 2 ** 20, zip.indexOf('PK\x01\x02', 0, 'latin1') + 24);
    return fileOf(zip);
  };
  expect(refusal(swollen(600))).toMatch('once unpacked, is 500 MB');
  expect(refusal(swollen(200))).toMatch('notes of a folder is 100 MB');
  expect(
    refusal(
      fileOf(zipOf(Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`${index}.md`, ''])))),
    ),
  ).toMatch('the limit for a folder is 10,000');
  expect(refusal(folderOf({ 'a.txt': 'x' }))).toMatch('no Markdown notes');
  const { report } = importInto(
    file,
    folderOf({
      'Long.md': 'word '.repeat(21_000),
      'Deep.md': `${'>'.repeat(80)} down`,
      'Odd.md': '---\na: [b\n---\n![[a.gif]]',
      'a.gif': 'GIF89a',
    }),
  );
  expect(report.slice(1).join('\n')).toMatch(
    /100,000 characters.*Long.md[^]*not PNG.*a.gif[^]*cannot be read.*Odd[^]*too deeply.*Deep/,
  );
  expect([textOf(file, 'Deep', 'gm').slice(-4), textOf(file, 'Odd', 'gm')]).toEqual(['down', 'a: [b']);
});

test('export then import gives the same pages, elsewhere or in place', () => {
  const [file, other] = [quickFile(), quickFile()];
  importInto(file, folderOf(VAULT));
  for (const name of ['Who/what? #1', 'who what 1', 'Who/what? #1']) {
    const { id } = file.do('page.create', { name });
    file.do('library.tag', { id, tags: ['Act 1', '#2', '007'] });
    file.do('library.edit', {
      id,
      portrait: file.do('picture.add', { base64: greyPng(3, id).toString('base64') }).hash,
    });
    file.do('note.write', {
      id: idOf(file, 'Zoë'),
      audience: 'gm',
      body: {
        type: 'doc',
        content: [
          {
            type: 'paragraph',
            content: [
              { type: 'mention', attrs: { id } },
              { type: 'text', text: ' 100%% *sure*' },
            ],
          },
        ],
      },
    });
  }
  const table = file.do('rollTable.create', { name: 'Finds', rows: '11-36 [1d4] *rats* | mice\n41-66 Ice' });
  const folder = exported(file);
  expect(filesIn(folder.path)['People/Ada.md']).toBe(
    '---\nhullwatch: page\ntags:\n  - People\n---\n\nLives at [[Tern Dock]]. Says <name> a lot.  \n[^1]: footnote  \nlost.png https://example.org/a.png\n\n%%\n*Lives at Places/Tern Dock.*\n\nsold them out\n%%\n',
  );
  const { made } = importInto(other, folder);
  expect(library(other)).toEqual(library(file));
  const rowsOf = (each, { id }) =>
    each.do('view.rollTable', { id }).rows.map(({ low, high, text }) => [low, high, text]);
  expect(
    rowsOf(
      other,
      made.find(({ dice }) => dice === 'd66'),
    ),
  ).toEqual(rowsOf(file, table));
  const before = file.present();
  expect(importInto(file, folder).made).toEqual([]);
  expect(file.present()).toEqual(before);
  importInto(
    file,
    writeFolder(folder.path, { 'People/Zoë.md': '---\nhullwatch: page\n---\nEdited in Obsidian' }),
  );
  expect([textOf(file, 'Zoë'), pagesOf(file).length]).toEqual(['Edited in Obsidian', 8]);
});

test('the command line imports a folder, and exports into a new one only', () => {
  const file = sampleFile();
  expect(hullwatch(['import', file.path, `${folderOf(VAULT).path}/`]).stdout).toMatch(
    /^Vault\n {2}5 new pages/,
  );
  const out = join(testFolder(), 'Мои заметки');
  const exporting = () => hullwatch(['export', file.path, '--format', 'notes', '--out', out]);
  expect([exporting().stderr, existsSync(join(out, 'Places/Tern Dock.md'))]).toEqual(['', true]);
  expect(Object.keys(filesIn(out))).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Factions\//), expect.stringMatching(/^People\/Vera/)]),
  );
  expect(exporting().stderr).toMatch('is not an empty folder');
});

const SIGNS = [
  'a',
  'ёж',
  ' ',
  '1',
  '.',
  '*',
  '_',
  '`',
  '[',
  ']',
  '(',
  ')',
  '|',
  '\\',
  '#',
  '%',
  '%%',
  '<b>',
  '<!--',
  '&amp;',
  '-',
  '>',
  '=',
  '~',
  '^',
  '!',
  ':',
  '\t',
];
const words = fc.string({ unit: fc.constantFrom(...SIGNS), minLength: 1, maxLength: 5 });
const HASH = 'a'.repeat(64);
const inline = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .tuple(
        words,
        fc.oneof(
          fc.constant([]),
          fc.constant(['code']),
          fc.subarray(MARKS.filter((mark) => mark !== 'code')),
        ),
      )
      .map(([text, marks]) => ({
        type: 'text',
        text,
        ...(marks.length > 0 && { marks: marks.map((type) => ({ type })) }),
      })),
  },
  fc.constant({ type: 'hardBreak' }),
  fc
    .constantFrom({ id: 7 }, { id: 7, alias: 'him' }, { id: 7, alias: 'a|b]]' })
    .map((attrs) => ({ type: 'mention', attrs })),
);
/** As the editor holds a line: neighbours differ in their marks. */
const line = fc
  .array(inline, { minLength: 1, maxLength: 4 })
  .map((all) =>
    all.filter(
      (each, at) =>
        each.type !== 'text' ||
        all[at - 1]?.type !== 'text' ||
        JSON.stringify(each.marks) !== JSON.stringify(all[at - 1].marks),
    ),
  )
  .filter((all) => all.some(({ type }) => type !== 'hardBreak'));
const paragraph = line.map((content) => ({ type: 'paragraph', content }));
const { blocks } = fc.letrec((tie) => {
  const some = (each) => fc.array(each, { minLength: 1, maxLength: 2 });
  const item = fc
    .tuple(paragraph, fc.array(tie('block'), { maxLength: 1 }))
    .map(([first, rest]) => [first, ...rest]);
  const items = some(item.map((content) => ({ type: 'listItem', content })));
  const row = (type) =>
    fc
      .array(
        fc.oneof(
          paragraph.map((each) => [each]),
          tie('blocks'),
        ),
        { minLength: 2, maxLength: 2 },
      )
      .map((cells) => ({ type: 'tableRow', content: cells.map((content) => ({ type, content })) }));
  return {
    blocks: some(tie('block')),
    block: fc.oneof(
      { maxDepth: 2 },
      paragraph,
      line.map((content) => ({ type: 'heading', attrs: { level: 2 }, content })),
      fc.constantFrom({ type: 'horizontalRule' }, { type: 'image', attrs: { hash: HASH } }),
      fc.tuple(some(words), fc.constantFrom(null, 'js')).map(([lines, language]) => ({
        type: 'codeBlock',
        attrs: { language },
        content: [{ type: 'text', text: lines.join('\n') }],
      })),
      items.map((content) => ({ type: 'bulletList', content })),
      fc
        .tuple(items, fc.constantFrom(1, 9))
        .map(([content, start]) => ({ type: 'orderedList', attrs: { start }, content })),
      some(
        fc
          .tuple(item, fc.boolean())
          .map(([content, checked]) => ({ type: 'taskItem', attrs: { checked }, content })),
      ).map((content) => ({ type: 'taskList', content })),
      tie('blocks').map((content) => ({ type: 'blockquote', content })),
      fc
        .tuple(fc.oneof(row('tableHeader'), row('tableCell')), row('tableCell'))
        .map((content) => ({ type: 'table', content })),
    ),
  };
});

const around = {
  follow: ({ target, label }) =>
    target === 'p.png'
      ? { type: 'image', attrs: { hash: HASH } }
      : target.startsWith('Ada')
        ? { type: 'mention', attrs: { id: 7, ...(label && { alias: label }) } }
        : target,
};
const read = (text) => readNoteFile('Note.md', splitProperties(text), around);

test('any note is read back from its Markdown as it was', async () => {
  const write = (content, isComment) =>
    toMarkdown(content, { linkTo: () => 'Ada', fileOf: () => 'p.png', tags: new Set(), isComment });
  await fc.assert(
    fc.property(blocks, blocks, (sheet, gm) => {
      const text = `---\nhullwatch: page\n---\n\n${write(sheet, false)}\n\n%%\n${write(gm, true)}\n%%\n`;
      const note = read(text);
      expect({ text, sheet: note.sheet.content, gm: note.gm.content, tags: note.tags }).toEqual({
        text,
        sheet,
        gm,
        tags: [],
      });
    }),
    runs(300),
  );
});

const markup = (...more) =>
  fc.string({
    unit: fc.constantFrom(
      'a',
      ' ',
      '\n',
      '\n\n',
      '> ',
      '- ',
      '1. ',
      '    ',
      '# ',
      '| ',
      '|-|-|\n',
      '**',
      '[[Ada',
      ']]',
      '![[p.png]]',
      '[ ] ',
      '[!note] ',
      '<div>',
      '</div>',
      '<table><tr><td>',
      '<ul>',
      '---\n',
      'k: ',
      '==',
      ...more,
    ),
    maxLength: 14,
  });

test('whatever the Markdown, it gives a sound note', async () => {
  await fc.assert(
    fc.property(
      markup(
        '`',
        '```',
        '%%',
        '<!--',
        '-->',
        '\\',
        '&#0;',
        '<pre>',
        '*a',
        '&a ',
        '[',
        '](',
        ')',
        '#t',
        ' ^x',
      ),
      (text) => {
        const { sheet, gm } = read(text);
        for (const body of [sheet, gm].filter(Boolean)) expect(documentSchema.parse(body)).toEqual(body);
      },
    ),
    runs(1500),
  );
});

test('wherever a comment stands outside code, it goes to the GM alone', async () => {
  await fc.assert(
    fc.property(
      markup(),
      markup('`', '```\n'),
      markup(),
      fc.constantFrom(['%%', '%%'], ['<!--', '-->'], ['%%', '']),
      (before, inside, after, [open, close]) => {
        const { body, comments } = splitComments(`${before}${open}${inside}SECRET${close}${after}`);
        expect([body.includes('SECRET'), comments[0].text.includes('SECRET')]).toEqual([false, true]);
      },
    ),
    runs(1000),
  );
  for (const text of [
    '> ```\n> open\n\n%%SECRET%%\n\n> ```',
    '- ```\n  open\n\n%%SECRET%%\n```',
    '`a\n\n%%SECRET%% `',
    '---\nk: v %%SECRET%%\n---\nx',
    '<p hidden>SECRET</p>',
  ])
    expect([text, JSON.stringify(read(text).sheet).includes('SECRET')]).toEqual([text, false]);
});

test("a section that is headed as the GM's is not in the note for the players", () => {
  const markdown = [
    '## Looks',
    'Tall.',
    '## 📝 GM Notes',
    'A spy.',
    '### Pay',
    'Gold.',
    '## The secret door',
    'Red.',
    '### Secrets & plots',
    'Poison.',
    '## Для ведущего',
    'Тайна.',
  ];
  const { sheet, gm } = readNoteFile('Ada.md', splitProperties(markdown.join('\n\n')), {
    follow: ({ label }) => label,
  });
  const [open, secret] = [sheet, gm].map((body) => plainText(body, String).match(/\S+\./g));
  expect(open).toEqual(['Tall.', 'Red.']);
  expect(secret).toEqual(['spy.', 'Gold.', 'Poison.', 'Тайна.']);
});

test('her edit outlasts an unchanged file, and the report says when a changed one replaces it', () => {
  const file = sampleFile({ sample: false });
  const bringIn = (text) => importInto(file, fileOf(text, { name: 'Ada.md', as: 'notes' }));
  const [{ id }] = bringIn('Tall.').made;
  const sheetText = () => plainText(file.do('note.read', { id, audience: 'sheet' }).body, String);
  file.do('note.write', { id, audience: 'sheet', body: 'Tall and grey.' });
  expect(bringIn('Tall.').report.join()).not.toContain('Edited both');
  expect(sheetText()).toBe('Tall and grey.');
  expect(bringIn('Short.').report.join()).toMatch(/Edited both here and in the folder.*Ada/);
  expect(sheetText()).toBe('Short.');
});
