import { describe, expect, test } from 'vitest';
import { decksOf } from '../../support/decks';
import { journalTable, texts } from '../../support/history';
import { MINUTE } from '../../support/session';

/** Vera is in A, the first of three rooms in a row with closed doors. */
function threeRooms(fields = { ours: false }) {
  const table = journalTable();
  const { file, vera } = table;
  const decks = decksOf(file);
  const wreck = file.do('place.create', { name: 'Wreck', ...fields }).id;
  const [a, b, c] = ['A', 'B', 'C'].map((name) => decks.room(wreck, name, { volume: 100 }));
  const [ab, bc] = [decks.door(a, b), decks.door(b, c)];
  decks.put(a, vera);
  const go = (roomId) => table.entry('deck.go', { characterIds: [vera], roomId });
  const changes = (request) => texts(file.do('history.preview', request).changes);
  return { ...table, ...decks, wreck, a, b, c, ab, bc, go, changes };
}

describe('a correction on a deck plan', () => {
  test('sends a walk to another room, and shifts what followed by the longer way', () => {
    const { file, vera, b, c, go, hours, time, changes, where } = threeRooms({ ours: true });
    const entryId = go(b);
    hours(1);
    const { fields } = file.do('view.journalEntry', { entryId });
    expect(fields.find(({ path }) => path[0] === 'roomId').options.map(({ label }) => label.name)).toEqual([
      'B',
      'A',
      'C',
    ]);
    const request = { entryId, input: { roomId: c } };
    expect(changes(request)).toEqual(['The clock: Day 1 09:01 → Day 1 09:02', 'Vera: Wreck, B → Wreck, C']);
    file.do('history.amend', request);
    expect([where(vera), time()]).toEqual(['C', '1 09:02']);
  });

  test('tells of a door, and of a walk that it now bars', () => {
    const { file, bc, c, go, entry, changes } = threeRooms({ ours: true });
    const entryId = entry('door.set', { id: bc, state: 'open' });
    const walk = go(c);
    const { fields } = file.do('view.journalEntry', { entryId });
    expect(fields.map(({ options }) => options.length)).toEqual([2, 3]);
    const request = { entryId, input: { state: 'locked' } };
    expect(file.do('history.preview', request).conflicts).toMatchObject([{ entryId: walk }]);
    expect(changes(request)).toContain('Wreck: the door between B and C (locked)');
  });

  test('tells of a breach, and of the air that it has cost', () => {
    const { file, c, entry, changes } = threeRooms({ ours: true });
    const entryId = entry('breach.create', { roomId: c, size: 'hole' });
    file.do('clock.advance', { seconds: 2 * MINUTE });
    expect(changes({ entryId, remove: true })).toEqual(['Wreck: no hole in C; air in C 80% → 100%']);
    expect(changes({ entryId, input: { size: 'pinhole' } })).toEqual([
      'Wreck: no hole in C; a pinhole in C; air in C 80% → 98%',
    ]);
    const set = entry('room.edit', { id: c, air: 20 });
    expect(file.do('history.preview', { entryId, remove: true }).masks).toMatchObject([
      { entryId: set, text: 'It would now be: C, air 100% → 20%' },
    ]);
  });

  test('does not call a place secret that a later entry now shows', () => {
    const { file, entry, changes } = threeRooms();
    const id = file.do('place.create', { name: 'Hulk', ours: false }).id;
    const entryId = entry('players.show', { id });
    expect(changes({ entryId, remove: true })).toEqual(['Hulk: is a secret']);
    file.do('players.present', { id });
    expect(changes({ entryId, remove: true })).toEqual([]);
  });

  test('rewinds into a walk, and the rest of it meets what was played there', () => {
    const { file, vera, bc, c, go, time, where } = threeRooms({ ours: true });
    const entryId = go(c);
    const at = file.do('campaign.status').now - MINUTE / 2;
    file.do('history.rewind', { entryId, at });
    expect(where(vera)).toBe('B');
    file.do('door.set', { id: bc, state: 'locked' });
    expect(texts(file.do('history.replay').stops)).toEqual([expect.stringMatching(/^A walk ends/)]);
    expect([where(vera), time()]).toEqual(['B', '1 08:02']);
  });

  test("leaves each room's search its own dice", () => {
    const { file, vera, wreck, a, b, entry, lines } = threeRooms({ ours: true });
    const table = file.do('rollTable.create', { name: 'Finds', rows: '1 Dust\n2 Gold' }).id;
    file.do('place.edit', { id: wreck, searchTableId: table });
    const search = (roomId, face) =>
      entry('deck.search', { characterIds: [vera], roomId, go: true }, { [`table:${table}`]: [face] });
    const entryId = search(a, 1);
    search(b, 2);
    file.do('history.amend', { entryId, remove: true });
    expect(lines().match(/Dust|Gold/g)).toEqual(['Gold']);
  });
});

test("a search's roll is parked at the moment that the search ends", () => {
  const { file, vera, wreck, time, lines } = threeRooms();
  const searchTableId = file.do('rollTable.create', { name: 'Finds', rows: '1 Dust\n2 Gold' }).id;
  file.do('place.edit', { id: wreck, searchTableId });
  file.do('preferences.set', { dice: 'ask' });
  file.try('deck.search', { characterIds: [vera], go: true });
  const { id } = file.do('prompt.park');
  expect(time()).toBe('1 08:10');
  file.do('clock.advance', { seconds: MINUTE });
  file.do('prompt.answer', { id, answer: [2] });
  expect(lines()).toContain('Gold');
});

test('the recap has the rooms in order, and Previously who is in which and what is coming there', () => {
  const { file, vera, b, c, go } = threeRooms();
  const id = file.do('plan.create').id;
  file.do('plan.start', { id });
  go(b);
  file.do('journal.write', { text: 'Something knocks', told: true });
  go(c);
  file.do('breach.create', { roomId: c, size: 'hole' });
  file.do('plan.recap', { id });
  expect(JSON.stringify(file.do('note.read', { id, audience: 'sheet' }))).toMatch(
    /Vera enters B.*Something knocks.*Vera enters C.*A hole opens in C/,
  );
  file.do('deck.walk', { characterIds: [vera], roomId: b });
  const { whereabouts, due } = file.do('view.previously');
  expect(JSON.stringify(whereabouts)).toContain('"name":"C"');
  expect(due.map(({ what }) => what.code)).toEqual(['previously.walkEnds', 'previously.airThins']);
});
