import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createFromExport } from '#main/exchange/from-export';
import { connect, isSound } from '#main/storage/disk';
import { blankDatabase } from '#main/storage/file';
import { MIGRATIONS } from '#main/storage/migrations/index';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { wordsOf } from '#words/locales';
import { dumpTables, OpenFile, testFolder } from '../support/campaign';
import { root } from '../support/runtime';

const fixture = (format, name) => join(root, 'tests/fixtures', `format-${format}`, `${name}.gz`);

// A game that came later has no fixtures of the formats before it.
const cases = MIGRATIONS.flatMap((_, index) =>
  GAME_IDS.map((game) => ({ game, format: index + 1 })).filter(
    ({ game, format }) => format === MIGRATIONS.length || existsSync(fixture(format, `${game}.played.json`)),
  ),
);

test.each(cases)('$game in format $format opens whole, and is undone to its start', ({ game, format }) => {
  const [start, played, exported] = ['start.hullwatch', 'played.hullwatch', 'played.json'].map((name) => {
    const path = join(testFolder(), name);
    writeFileSync(path, gunzipSync(readFileSync(fixture(format, `${game}.${name}`))));
    return path;
  });
  const [kept, made] = [connect(played), blankDatabase(MIGRATIONS.slice(0, format))].map((sql) => {
    const { sqlite_schema: schema } = dumpTables(sql);
    sql.db.close();
    return schema;
  });
  expect(kept, 'A migration has changed. If its format is unreleased, run `npm run fixtures`').toEqual(made);

  const file = new OpenFile(played);
  const opened = file.present();
  expect(isSound(file.campaign.sql)).toBe(true);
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
