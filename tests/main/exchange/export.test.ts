import { existsSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createFromExport } from '#main/exchange/from-export';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { dumpTables, OpenFile, sampleFile, testFolder } from '../../support/campaign';
import { fileOf, heldBy, importInto } from '../../support/exchange';
import { liveIn } from '../../support/lived-in';
import { hullwatch } from '../../support/runtime';
import { DAY } from '../../support/session';
import { exportJson } from '../../support/exported';

// The app's own dice are seeded too, or a failure could not be played again.
vi.mock('node:crypto', async (original) => {
  const roll = (await import('../../support/fuzz')).seededDice(1);
  return { ...(await original()), randomInt: (_least, past) => roll(past - 1) };
});

function fromExport(text) {
  const [source, path] = ['export.json', 'copy.hullwatch'].map((name) => join(testFolder(), name));
  writeFileSync(source, text);
  try {
    createFromExport(path, source);
  } catch (error) {
    if (existsSync(path)) throw error;
    return translator('en').say(error.reason).replace(`${source}: `, '');
  }
  return new OpenFile(path);
}

test.each(GAME_IDS)('an export of %s makes a campaign with every table the same', (game) => {
  const file = sampleFile({ game });
  liveIn(file, fc.readConfigureGlobal().seed);
  const text = exportJson(file.campaign);
  const copy = fromExport(text);
  expect(dumpTables(copy.campaign.sql)).toEqual(dumpTables(file.campaign.sql));
  expect(exportJson(copy.campaign)).toBe(text);
});

test('new --from reads an export as PowerShell saves it', () => {
  const { path } = sampleFile({ language: 'ru' });
  const { stdout } = hullwatch(['export', path]);
  writeFileSync(`${path}.json`, Buffer.from(`\ufeff${stdout.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(hullwatch(['new', `${path}2`, '--from', `${path}.json`])).toMatchObject({ status: 0, stderr: '' });
  expect(exportJson(new OpenFile(`${path}2`).campaign)).toBe(stdout);
});

test('without its journal, an export gives the same present and a fresh history', () => {
  const file = sampleFile();
  file.do('clock.advance', { seconds: 600 });
  const copy = fromExport(JSON.stringify(file.present()));
  expect(copy.present()).toEqual(file.present());
  expect(copy.do('campaign.status').undo).toBeNull();
  expect(copy.try('item.add', { name: 'Rope' }).status).toBe('done');
});

test('a spoilt export is refused with its cause, and leaves no file', () => {
  const text = exportJson(sampleFile().campaign);
  const spoilt = (change) => {
    const json = JSON.parse(text);
    change(json, json.records);
    return fromExport(JSON.stringify(json));
  };
  expect(fromExport(text.slice(0, 5000))).toMatch(/^The JSON is broken/);
  expect(fromExport('{"name": "Vera"}')).toMatch(/^This is not a campaign/);
  expect(fromExport('['.repeat(100_000))).toMatch(/the limit is 200 levels/);
  expect(spoilt((json) => json.version++)).toMatch(/newer Hullwatch/);
  expect(spoilt((json) => json.journal.cursor++)).toMatch(/“journal” has been changed/);
  expect(spoilt((_, { item }) => (item[1].quantity = -1))).toBe(
    'records.item[1]: quantity: must be at least 0.',
  );
  expect(spoilt((_, { character }) => (character[0].stats.body = 'x'))).toMatch(
    /body: must be a whole number/,
  );
  expect(spoilt((_, { item }) => (item[0].holderId = 9999))).toMatch(
    /refers to a record or picture that is not/,
  );
  expect(spoilt((_, { item }) => item.push(item[0]))).toMatch(/is used twice/);
  expect(spoilt((_, { stock }) => (stock[0].reserved = 1e6))).toMatch(/cannot go together/);
  const template = { id: 9000, name: 'T', description: '', type: 'foe', blueprint: {}, archived: false };
  expect(spoilt((_, records) => records.template.push(template))).toMatch(/blueprint/);
  expect(spoilt((_, { rollTable }) => (rollTable[0].dice = 'x'))).toMatch(/rollTable/);
  expect(spoilt((_, records) => delete records.clock)).toMatch(/clock/);

  const huge = join(testFolder(), 'huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 501 * 2 ** 20);
  expect(() => createFromExport(`${huge}.hullwatch`, huge)).toThrow('error.limit.export');
});

test.each(GAME_IDS)('a character of %s goes to another campaign with all that is theirs', (game) => {
  const [from, to] = [sampleFile({ game }), sampleFile({ game, sample: false })];
  const { personId } = liveIn(from, 1, 0);
  const packed = from.do('export.character', { id: personId });
  const [{ id }] = importInto(to, fileOf(packed)).made;
  expect(to.do('export.character', { id })).toEqual(packed);
  expect(packed.items.length).toBeGreaterThan(0);
  expect(packed.pictures).toHaveLength(2);
  expect(JSON.stringify(packed.notes)).not.toContain('mention');
  expect(to.refusal('import.files', { files: [fileOf({ ...packed, game: 'chess' })] })).toMatch(
    /is for chess, and the campaign plays/,
  );
});

test("a Ring character's corruptions come along, and their timers keep the time that they had left", () => {
  const [from, to] = [sampleFile(), sampleFile({ sample: false })];
  const packed = from.do('export.character', { id: from.find('Vera') });
  const mark = { table: 'corruption', row: 3, counter: 0, passive: false, active: false };
  const records = [{ kind: 'ringMark', fields: mark, timers: { 'ring.vanishing': 9 * DAY } }];
  const [{ id }] = importInto(to, fileOf({ ...packed, records })).made;
  to.do('clock.advance', { seconds: DAY });
  expect(heldBy(to, 'ringMark', 'characterId', id)).toMatchObject([mark]);
  expect(to.do('export.character', { id }).records).toEqual([
    { ...records[0], timers: { 'ring.vanishing': 8 * DAY } },
  ]);
});

test("a fault in a character's file is told with the name of its item", () => {
  const file = sampleFile();
  const packed = file.do('export.character', { id: file.find('Vera') });
  const items = [...packed.items, { ...packed.items[0], name: 'Anvil', slots: -1 }];
  expect(file.refusal('import.files', { files: [fileOf({ ...packed, items })] })).toMatch(
    /^in: Anvil: Slots/,
  );
});

test('CSV has a mark and the delimiter of its language, keeps formulas as text, and imports again', () => {
  const file = sampleFile({ sample: false, language: 'ru' });
  const item = { name: '=1+1', description: '@Ёж; "уж"\nи чиж', condition: 0, conditionMax: 5, quantity: 2 };
  const { storeId: holderId } = file.do('campaign.status').campaign;
  file.do('item.add', item);
  file.do('stock.set', { holderId, good: 'holos', quantity: 40 });
  const csv = (table) => file.do('export.csv', { table }).text;
  expect(csv('stock')).toBe('\ufeffГде;Товар;Количество;В резерве;Свободно\r\nБаза;Голо;40;0;40\r\n');
  expect(csv('ledger').split('\r\n')[1]).toBe('1;08:00;Голо;40;;База;Правка ведущего;');
  expect(csv('items')).toContain(`\r\n'=1+1;2;1;0;5;;;0;;"'@Ёж; ""уж""\nи чиж";База\r\n`);
  expect(importInto(file, fileOf(csv('items'))).made).toMatchObject([
    { ...item, description: `${item.description}\nГде: База` },
  ]);
});

test('an export keeps corrections, what is set aside, parked questions and own lines; without its journal, the order of records', () => {
  const file = sampleFile({ sample: false });
  const [first] = ['First', 'Third', 'Aside'].map((name) => file.do('character.create', { name }).id);
  file.do('history.rewind', { entryId: 3 });
  file.do('character.create', { name: 'Second' });
  file.do('history.replay');
  file.do('history.rewind', { entryId: 4 });
  file.do('journal.write', { text: 'Of @First' });
  file.do('preferences.set', { dice: 'ask' });
  file.try('character.damage', { id: first, amount: 99 });
  file.do('prompt.park');
  expect(dumpTables(fromExport(exportJson(file.campaign)).campaign.sql)).toEqual(
    dumpTables(file.campaign.sql),
  );
  const people = fromExport(JSON.stringify(file.present())).do('view.people');
  expect(people.map(({ name }) => name)).toEqual(['First', 'Second', 'Third']);
});
