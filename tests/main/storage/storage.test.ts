import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { openFile } from '#main/campaign/open-file';
import { createCampaign, openCampaign } from '#main/campaign/opening';
import { blankDatabase } from '#main/storage/file';
import { formatOf, MIGRATIONS } from '#main/storage/migrations/index';
import { schemaDigest, USUAL_SCHEMA } from '#main/storage/schema';
import { explainFailure } from '#main/system/file-errors';
import { fileStem, unusedPath } from '#main/system/folders';
import { translator } from '#words/translator';
import { OpenFile, sampleFile, testFolder } from '../../support/campaign';
import { greyPng } from '../../support/picture';

function failure(work) {
  try {
    work();
    return 'no failure';
  } catch (error) {
    return translator('en').say(error.reason);
  }
}

function withSqlite(path, statement) {
  const db = new Database(path);
  db.exec(statement);
  db.close();
}

describe('a file that cannot be opened is refused by name and left untouched', () => {
  test.each([
    ['text', (path) => writeFileSync(path, 'Dear diary'), 'is not a Hullwatch campaign'],
    ['empty', (path) => writeFileSync(path, ''), 'is not a Hullwatch campaign'],
    [
      "another program's",
      (path) => withSqlite(path, 'pragma application_id = 7'),
      'is not a Hullwatch campaign',
    ],
    ['newer', (path) => withSqlite(path, 'pragma user_version = 999'), 'was saved by a newer Hullwatch'],
    ['cut in half', (path) => writeFileSync(path, readFileSync(path).subarray(0, 100_000)), 'is damaged'],
    ['a few bytes short', (path) => writeFileSync(path, readFileSync(path).subarray(0, -9)), 'is damaged'],
    [
      'spoilt inside',
      (path) => writeFileSync(path, readFileSync(path).fill(7, 163_840, 167_936)),
      'is damaged',
    ],
    ['missing a table', (path) => withSqlite(path, 'drop table countdown'), 'is damaged'],
  ])('%s', (_name, spoil, cause) => {
    const { path, campaign } = sampleFile();
    campaign.close();
    spoil(path);
    const bytes = readFileSync(path);
    expect(failure(() => openCampaign(path))).toContain(`${path} ${cause}`);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});

test('a missing file is not created by opening it', () => {
  const path = join(testFolder(), 'nothing.hullwatch');
  expect(failure(() => openCampaign(path))).toBe(`There is no file ${path}.`);
  expect(existsSync(path)).toBe(false);
});

test('a new campaign goes neither over a file nor into a folder that is not there', () => {
  const { path } = sampleFile();
  const create = (at) => failure(() => createCampaign(at, { game: 'ring', language: 'en', name: 'New' }));
  expect(create(path)).toBe(`${path} already exists and was left untouched.`);
  expect(create(join(path, 'inside'))).toMatch(/its folder does not exist/);
});

test.each([
  ['EACCES', 'Cannot write x: the file or its folder is read-only.'],
  ['SQLITE_READONLY_DIRECTORY', 'Cannot write x: the file or its folder is read-only.'],
  ['ENOSPC', 'Cannot write x: the disk is full.'],
])('%s is put into words', (code, words) => {
  expect(translator('en').say(explainFailure(Object.assign(new Error(code), { code }), 'x', 'writing'))).toBe(
    words,
  );
});

test('a write that fails changes nothing, and the campaign goes on', () => {
  const file = sampleFile();
  const before = file.present();
  const { db } = file.campaign.sql;
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  expect(file.refusal('item.add', { name: 'Book', description: 'long '.repeat(10_000) })).toMatch(
    /the disk is full/,
  );
  expect(file.present()).toEqual(before);
  db.pragma('max_page_count = 100000');
  expect(file.try('item.add', { name: 'Book' }).status).toBe('done');
});

test('each migration commits with its number, or not at all', () => {
  const { path, campaign } = sampleFile();
  campaign.close();
  const addTable = (name) => (sql) => sql.db.exec(`create table ${name} (id integer) strict`);
  const failing = (sql) => {
    addTable('second')(sql);
    throw new Error('interrupted');
  };
  expect(failure(() => openFile(path, [...MIGRATIONS, addTable('first'), failing]))).toMatch(/interrupted/);
  const { sql } = openFile(path, [...MIGRATIONS, addTable('first'), addTable('second')]);
  expect(formatOf(sql)).toBe(MIGRATIONS.length + 2);
  sql.db.close();
});

test('air, health, Condition and fuel at 0 survive a restart', () => {
  const file = sampleFile();
  const [vera, tug, fuel] = ['Vera', 'Patient', 'Fuel'].map((name) => file.find(name));
  const suit = file.do('view.character', { id: vera }).suit.id;
  file.do('item.edit', { id: suit, air: 0 });
  file.do('character.edit', { id: vera, health: 0 });
  file.do('place.edit', { id: tug, condition: 0 });
  file.do('gauge.edit', { id: fuel, value: 0 });
  file.restart();
  expect([file.get(suit).air, file.get(vera).health, file.get(tug).condition, file.get(fuel).value]).toEqual([
    0, 0, 0, 0,
  ]);
});

test('a second writer, and a copy made while the file is open, both see every command', () => {
  const file = sampleFile();
  const other = new OpenFile(file.path);
  file.do('character.create', { name: 'One' });
  other.do('character.create', { name: 'Two' });
  file.do('history.undo');
  expect(other.do('search', { text: 'Two' }).filter(({ kind }) => kind === 'character')).toEqual([]);
  copyFileSync(file.path, `${file.path}.copy`);
  expect(new OpenFile(`${file.path}.copy`).present()).toEqual(other.present());
});

test('a portrait must be a stored picture', () => {
  const file = sampleFile();
  const id = file.find('Vera');
  expect(file.refusal('picture.add', { base64: btoa('<svg/>') })).toMatch(/^That file is not a picture/);
  expect(file.refusal('character.edit', { id, portrait: 'f00d' })).toBe('The campaign has no such picture.');
  const base64 = greyPng(4, 9).toString('base64');
  file.do('character.edit', { id, portrait: file.do('picture.add', { base64 }).hash });
  expect(file.present().pictures).toContainEqual(expect.objectContaining({ type: 'image/png', base64 }));
});

test('file names keep Cyrillic, and lose only what a file system forbids', () => {
  expect(['Ёж', 'Уж', 'a/b: c?', '..', 'CON'].map(fileStem)).toEqual([
    'Ёж',
    'Уж',
    'a b c',
    'Hullwatch',
    'Hullwatch CON',
  ]);
  const { path } = sampleFile();
  expect(unusedPath(join(path, '..'), 'test', 'hullwatch')).toMatch(/test 2\.hullwatch$/);
});

test('the schema that opens without a model to compare with is that of a new file', () => {
  const sql = blankDatabase();
  expect(schemaDigest(sql)).toBe(USUAL_SCHEMA);
  sql.db.close();
});
