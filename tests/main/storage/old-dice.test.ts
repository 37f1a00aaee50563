// What format 1 stored as `d66` keeps its 66 sides, wherever it comes from.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createFromExport } from '#main/exchange/from-export';
import { OpenFile, testFolder } from '../../support/campaign';
import { fileOf, heldBy, importInto } from '../../support/exchange';
import { root } from '../../support/runtime';

const fixture = (name) => gunzipSync(readFileSync(join(root, 'tests/fixtures/format-1', `${name}.gz`)));

function diceIn(file) {
  const { item, tableRow } = file.present().records;
  return [item[0].stats.damage, tableRow[0].text];
}

test('in a campaign, whose search is also made anew', () => {
  const path = join(testFolder(), 'old.hullwatch');
  writeFileSync(path, fixture('ring.start.hullwatch'));
  const db = new Database(path);
  db.exec(`update item set stats = json_set(stats, '$.damage', 'D66+1');
    update table_row set text = '[d66] of d66, [2d66]', text_key = null;
    update page set name = 'Café', name_key = null`);
  db.close();
  const file = new OpenFile(path);
  expect(diceIn(file)).toEqual(['1D66+1', '[1d66] of d66, [2d66]']);
  expect(file.do('search', { text: 'cafe' })[0].title).toBe('Café');
});

test('in an export and in the file of a character, while those of today keep theirs as they are', () => {
  const folder = testFolder();
  function opened(name, { journal: _history, ...json }) {
    json.records.item[0].stats.damage = 'd66';
    json.records.tableRow[0].text = '[к66]';
    writeFileSync(join(folder, name), JSON.stringify(json));
    createFromExport(join(folder, `${name}.hullwatch`), join(folder, name));
    return new OpenFile(join(folder, `${name}.hullwatch`));
  }
  const file = opened('old', JSON.parse(fixture('ring.played.json').toString()));
  expect([diceIn(file), diceIn(opened('new', file.present()))]).toEqual([
    ['1d66', '[1к66]'],
    ['d66', '[к66]'],
  ]);

  function imported(json) {
    json.items[0].stats.damage = 'd66';
    const [{ id }] = importInto(file, fileOf(json)).made;
    return { id, damage: heldBy(file, 'item', 'holderId', id)[0].stats.damage };
  }
  const old = imported(JSON.parse(fixture('ring.character.json').toString()));
  expect([old.damage, imported(file.do('export.character', { id: old.id })).damage]).toEqual(['1d66', 'd66']);
});
