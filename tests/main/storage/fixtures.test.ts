import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { checkFile } from '#main/campaign/opening';
import { createFromExport } from '#main/exchange/from-export';
import { connect } from '#main/storage/disk';
import { blankDatabase } from '#main/storage/file';
import { MIGRATIONS } from '#main/storage/migrations/index';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { wordsOf } from '#words/locales';
import { dumpTables, OpenFile, sampleFile, testFolder } from '../../support/campaign';
import { root } from '../../support/runtime';

const fixture = (format, name) => join(root, 'tests/fixtures', `format-${format}`, `${name}.gz`);

// A game that came later has no fixtures of the formats before it.
const cases = MIGRATIONS.flatMap((_, index) =>
  GAME_IDS.map((game) => ({ game, format: index + 1 })).filter(
    ({ game, format }) => format === MIGRATIONS.length || existsSync(fixture(format, `${game}.played.json`)),
  ),
);

function unpacked(format, game, name) {
  const path = join(testFolder(), name);
  writeFileSync(path, gunzipSync(readFileSync(fixture(format, `${game}.${name}`))));
  return path;
}

test.each(cases)('$game in format $format opens whole, and is undone to its start', ({ game, format }) => {
  const [start, played, exported] = ['start.hullwatch', 'played.hullwatch', 'played.json'].map((name) =>
    unpacked(format, game, name),
  );
  const [kept, made] = [connect(played), blankDatabase(MIGRATIONS.slice(0, format))].map((sql) => {
    const { sqlite_schema: schema } = dumpTables(sql);
    sql.db.close();
    return schema;
  });
  expect(kept, 'A migration has changed. If its format is unreleased, run `npm run fixtures`').toEqual(made);

  const file = new OpenFile(played);
  const opened = file.present();
  expect(checkFile(played)).toEqual({ state: 'sound' });
  for (const [kind, schema] of Object.entries(GAMES[game].kinds))
    expect(() => opened.records[kind].forEach((record) => schema.parse(record))).not.toThrow();
  for (const view of ['campaign.status', 'view.people', 'view.jobs', 'view.encounters']) file.do(view);
  file.do('view.bridge', { seconds: 86_400 });
  const codes = file.do('journal.list', { limit: 10_000 }).map(({ message }) => message.code);
  expect(codes.filter((code) => !(code in wordsOf('en') || `${code}_one` in wordsOf('en')))).toEqual([]);

  createFromExport(`${exported}.hullwatch`, exported);
  expect(new OpenFile(`${exported}.hullwatch`).present()).toEqual(opened);

  const { history } = file.campaign;
  const { cursor } = history;
  file.do('history.undo', { fromEntry: 2 });
  expect(file.present().records).toEqual(new OpenFile(start).present().records);
  file.campaign.write(() => {
    while (history.cursor < cursor) history.redo(false);
  });
  expect(file.present()).toEqual(opened);
});

describe.each(cases)('$game in format $format, waiting in the middle of an attack', ({ game, format }) => {
  const opened = {
    file: () => new OpenFile(unpacked(format, game, 'waiting.hullwatch')),
    export() {
      const exported = unpacked(format, game, 'waiting.json');
      createFromExport(`${exported}.hullwatch`, exported);
      return new OpenFile(`${exported}.hullwatch`);
    },
  };

  test('is the same from its file and from its export', () => {
    const [file, imported] = [opened.file(), opened.export()];
    expect(imported.present()).toEqual(file.present());
    for (const table of ['entry', 'event', 'template'])
      expect(dumpTables(imported.campaign.sql)[table]).toEqual(dumpTables(file.campaign.sql)[table]);
  });

  test.each(['file', 'export'])('from its %s, it redoes, answers, and is undone to its start', (from) => {
    const file = opened[from]();
    const { history } = file.campaign;
    file.campaign.write(() => history.redo(false));
    expect(file.present().records.page.at(-1).name).toBe('Undone');

    const { prompt } = file.do('campaign.status');
    expect(prompt.key).toBe('damage');
    file.do('prompt.answer', { answer: prompt.dice });
    expect(file.present().records.character.find(({ name }) => name === 'Bandit').health).toBeLessThan(96);
    for (const { id } of file.do('view.templates'))
      file.do('template.use', { id, holderId: file.do('campaign.status').campaign.storeId });

    file.do('history.undo', { fromEntry: 2 });
    expect(file.present().records).toEqual(
      new OpenFile(unpacked(format, game, 'start.hullwatch')).present().records,
    );
    expect(checkFile(file.path)).toEqual({ state: 'sound' });
  });

  test('its old events are told as new ones would be', () => {
    const { text } = opened.file().do('post.journal', { format: 'bbcode', players: true, fromEntry: 1 });
    expect(text).toContain('Bandit');
    expect(text).not.toMatch(/Spy|Lurker|traitor|9[67]/);
  });

  test('its character file joins a new campaign', () => {
    const file = sampleFile({ game, sample: false });
    const text = readFileSync(unpacked(format, game, 'character.json'), 'utf8');
    file.do('import.files', { files: [{ name: 'character.json', text }] });
    expect(file.present().records.character).toHaveLength(1);
    expect(file.present().records.item).toHaveLength(JSON.parse(text).items.length);
  });
});

test('an entry of format 1 says why it cannot be corrected, and one played after it can be', () => {
  const file = new OpenFile(unpacked(1, 'ring', 'played.hullwatch'));
  for (const name of ['history.amend', 'history.rewind'])
    expect(file.refusal(name, { entryId: 2 })).toMatch(/^This entry was saved by an earlier Hullwatch/);
  const { cursor } = file.campaign.history;
  file.do('item.add', { name: 'Rope', price: 1 });
  file.do('history.amend', { entryId: cursor + 1, input: { price: 2 } });
  expect(file.present().records.item.at(-1)).toMatchObject({ name: 'Rope', price: 2 });
  file.do('history.undo', { fromEntry: 2 });
  expect(file.present().records).toEqual(
    new OpenFile(unpacked(1, 'ring', 'start.hullwatch')).present().records,
  );
});
