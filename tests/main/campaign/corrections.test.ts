import { describe, expect, test } from 'vitest';
import { airLeft } from '#rules/common/air/tank';
import { moment } from '#rules/core/time';
import { dumpTables, sampleFile } from '../../support/campaign';
import { journalTable, texts } from '../../support/history';
import { HOUR, MINUTE } from '../../support/session';

describe('a hit at 09:00 on someone in a suit', () => {
  function played() {
    const table = journalTable();
    const { file, vera, entry, hours, time } = table;
    const suit = table.goOutside();
    hours(1);
    const hit = entry('character.damage', { id: vera, amount: 5 });
    hours(1);
    entry('character.heal', { id: vera, amount: 1 });
    hours(1);
    const state = () => [
      file.get(vera).health,
      airLeft(file.get(suit), file.do('campaign.status').now) / HOUR,
      time(),
    ];
    return { ...table, hit, state };
  }

  test('corrected to 2, or removed, it gives the health and the air that it should', () => {
    const { file, hit, state } = played();
    expect(state()).toEqual([4, 3, '1 11:00']);
    file.do('history.amend', { entryId: hit, input: { amount: 2 } });
    expect(state()).toEqual([7, 3, '1 11:00']);
    file.do('history.amend', { entryId: hit, remove: true });
    expect(state()).toEqual([8, 4, '1 11:00']);
  });

  test('the preview tells the difference and writes nothing', () => {
    const { file, hit } = played();
    const before = dumpTables(file.campaign.sql);
    expect(texts(file.do('history.preview', { entryId: hit, remove: true }).changes)).toEqual([
      'Vera: 4 → 8 hit points; Light EVA suit (air 3 h → 4 h)',
    ]);
    expect(dumpTables(file.campaign.sql)).toEqual(before);
  });

  test('a correction is one undo step across restarts, and entries keep their ids', () => {
    const { file, hit, state, lines } = played();
    const journal = () => file.do('journal.list');
    const [old, oldJournal] = [file.present(), journal()];
    file.do('history.amend', { entryId: hit, remove: true });
    const corrected = file.present();
    const ids = (events) => [...new Set(events.map(({ entryId }) => entryId))];
    expect(ids(journal())).toEqual(ids(oldJournal).filter((id) => id !== hit));
    expect(lines({ players: true })).not.toContain('damage');
    file.restart();
    expect(file.do('history.undo').title.code).toBe('step.removal');
    expect([file.present(), journal()]).toEqual([old, oldJournal]);
    file.restart();
    file.do('history.redo');
    expect(file.present()).toEqual(corrected);

    file.do('history.undo', { fromEntry: hit + 2 });
    expect(state()).toEqual([8, 5, '1 10:00']);
    file.do('history.undo');
    expect(state()).toEqual([8, 6, '1 09:00']);
    file.do('history.redo', { all: true });
    file.do('history.undo');
    expect(file.present()).toEqual(old);
  });

  test('corrections stack with ordinary play, and one that was cut into is forgotten', () => {
    const { file, vera, hit, entry } = played();
    const states = [file.present()];
    for (const [name, input] of [
      ['history.amend', { entryId: hit, input: { amount: 2 } }],
      ['character.damage', { id: vera, amount: 1 }],
      ['history.amend', { entryId: hit, remove: true }],
      ['dice.roll', { text: 'd6' }],
    ]) {
      file.do(name, input);
      states.push(file.present());
    }
    for (const state of states.toReversed().slice(1)) {
      file.do('history.undo');
      expect(file.present()).toEqual(state);
    }
    file.do('history.redo', { all: true });
    expect(file.present()).toEqual(states.at(-1));

    file.do('history.undo', { fromEntry: hit + 1 });
    expect(entry('dice.roll', { text: 'd6' })).toBeGreaterThan(hit + 4);
    const { revision, shelved_entry: shelved } = dumpTables(file.campaign.sql);
    expect([revision, shelved]).toEqual([[], []]);
  });

  test.each([
    [() => ({ entryId: 999, remove: true }), 'The journal has no entry 999.'],
    [() => ({ entryId: 1, remove: true }), 'The entry that began the campaign cannot be corrected.'],
    [(entryId) => ({ entryId, input: { amount: 'two' } }), 'Amount: must be a whole number.'],
    [(entryId) => ({ entryId, input: { amout: 2 } }), 'Unknown field: amout.'],
    [(entryId) => ({ entryId, input: [2] }), 'input: must be of type record.'],
    [(entryId) => ({ entryId, input: { id: 9999 } }), 'There is no such record: character 9,999.'],
    [(entryId) => ({ entryId, answers: { dieing: [3] } }), 'Nothing asked for these answers: dieing.'],
    [
      (entryId) => ({ entryId, remove: true, input: { amount: 2 } }),
      'An entry is either removed or changed, not both.',
    ],
    [(entryId) => ({ entryId, skipIds: [2] }), 'Entry 2 is not among those that are replayed.'],
  ])('a slip is named, and changes nothing: %#', (request, why) => {
    const { file, hit } = played();
    const before = dumpTables(file.campaign.sql);
    for (const name of ['history.amend', 'history.preview'])
      expect(file.refusal(name, request(hit)).replace('9999', '9,999')).toBe(why);
    expect(dumpTables(file.campaign.sql)).toEqual(before);
  });
});

describe('dice', () => {
  test('those rolled since stand, one that is not needed is dropped, and a new one is asked for', () => {
    const { file, vera, entry } = journalTable({ health: 5 });
    const hit = entry('character.damage', { id: vera, amount: 5 }, { [`dying:${vera}`]: [19] });
    const { faces } = file.do('dice.roll', { text: '20d100' });
    expect(texts(file.do('history.amend', { entryId: hit, input: { amount: 2 } }).changes)).toEqual([
      'Vera: 0 → 3 hit points; does not go down',
      'Vera: Body check at 0 hit points — not rolled',
    ]);
    expect(file.do('journal.list')[0].rolls).toMatchObject([{ faces, by: 'app' }]);

    const again = { entryId: hit, input: { amount: 9 } };
    const key = `${hit}/dying:${vera}`;
    expect(file.do('history.preview', again)).toMatchObject({ prompt: { key }, changes: [] });
    expect(file.try('history.amend', again).prompt).toMatchObject({ key, dice: [20], characterId: vera });
    expect(file.refusal('prompt.answer', { answer: [21] })).toBe('A d20 has no face 21.');
    file.restart();
    expect(file.try('prompt.answer', { answer: [1] }).prompt.key).toBe(`${hit}/death:${vera}`);
    expect(file.get(vera).health).toBe(3);
    file.do('prompt.answer', { answer: 'roll' });
    expect([file.get(vera).status, file.do('campaign.status').prompt]).toEqual(['dead', null]);
  });

  test("one face of a group's roll is corrected", () => {
    const { file, vera, entry } = journalTable();
    const bo = file.do('character.create', { name: 'Bo' }).id;
    const rollers = [vera, bo].map((characterId) => ({ characterId, ability: 'tech' }));
    const entryId = entry('ring.check', { rollers }, { check: [15, 3] });
    expect(file.do('view.journal').flatMap(({ handles }) => handles?.rolls ?? [])).toEqual(
      [1, 0].map((from) => ({ key: 'check', faces: [15, 3], from })),
    );
    expect(file.refusal('history.amend', { entryId, answers: { check: [15, 23] } })).toBe(
      'A d20 has no face 23.',
    );
    file.do('history.amend', { entryId, answers: { check: [15, 13] } });
    expect(file.get(bo).stats.voidPoints).toBe(0);
  });

  test("a timer's dice slide into another advance, in their order", () => {
    const { file, vera, entry, lines } = journalTable();
    const suit = file.do('item.add', { holderId: vera, template: 'lightSuit', donningSeconds: 0 }).id;
    const entryId = entry('item.edit', { id: suit, air: 20 * MINUTE });
    file.do('eva.suitUp', { characterIds: [vera], goOutside: true });
    file.do('clock.advance', { seconds: 10 * MINUTE });
    file.do('clock.advance', { seconds: 10 * MINUTE });
    file.do('clock.advance', { seconds: MINUTE }, { [`conscious:${vera}`]: [6] });
    const { stops } = file.do('history.amend', { entryId, input: { air: 18 * MINUTE } });
    expect(stops).toEqual([]);
    expect(lines()).toMatch(/08:18[^#]*can stay conscious for 6 min/);
  });

  test("a night that needs no die any more leaves the next night's alone", () => {
    const { file, vera, entry, hours } = journalTable({ health: 20 });
    const night = (face) => {
      file.do('rest.start', { characterIds: [vera], kind: 'meal' });
      hours(8, { [`rest:${vera}`]: [face] });
    };
    const entryId = entry('character.damage', { id: vera, amount: 8 });
    night(8);
    file.do('character.damage', { id: vera, amount: 10 });
    night(2);
    expect(texts(file.do('history.amend', { entryId, remove: true }).changes)).toEqual([
      'Vera: hit points regained — not rolled',
    ]);
    expect(file.get(vera).health).toBe(12);
  });

  test("Fate is spent on yesterday's roll", () => {
    const { file, vera, entry, hours, lines } = journalTable({ game: 'deep-sleep' });
    file.do('character.edit', { id: vera, stats: { fate: 2 } });
    const roll = { characterId: vera, characteristic: 'body' };
    const entryId = entry('deep-sleep.check', roll, { check: [6, 6, 5], 'check:reroll': 'stands' });
    const [{ key, choice }] = file.do('view.journal')[0].handles.offers;
    hours(24);
    file.do('history.amend', {
      entryId,
      answers: { [key]: choice.id, 'check:again': { rolled: [1, 1, 2] } },
    });
    expect(file.get(vera).stats.fate).toBe(1);
    expect(lines()).toContain('(1 + 1 + 2)');
    expect(file.do('view.journal').flatMap(({ handles }) => handles?.offers ?? [])).toEqual([]);
  });
});

describe('the clock', () => {
  test("an advance's own length shifts those after it, and its stops stay where the GM met them", () => {
    const { file, hours, time, lines } = journalTable();
    file.do('countdown.create', { name: 'Flare', seconds: HOUR });
    const entryId = hours(8);
    file.do('dice.roll', { text: 'd1' });
    file.do('clock.continue');
    hours(2);
    file.do('history.amend', { entryId, input: { seconds: 3 * HOUR } });
    expect(time()).toBe('1 13:00');
    expect(lines()).toMatch(/09:00[^#]*d1/);
    file.do('history.amend', { entryId, input: { seconds: HOUR / 2 } });
    expect([time(), file.do('campaign.status').stop]).toEqual(['1 10:30', null]);
    file.do('history.amend', { entryId, remove: true });
    expect(time()).toBe('1 10:00');
  });

  test('an advance that was typed keeps its length when it is shifted, and follows its own die', () => {
    const { file, entry, time } = journalTable();
    const entryId = entry('clock.advance', { text: '1d6 hours' }, { duration: [2] });
    entry('clock.advance', { text: 'until 12:00' });
    file.do('history.amend', { entryId, answers: { duration: [5] } });
    expect(time()).toBe('1 15:00');
    file.do('history.amend', { entryId, input: { text: '30m' } });
    expect(time()).toBe('1 10:30');
  });

  test('a skip to the next event is given a length like any other advance', () => {
    const { file, entry, hours, time } = journalTable();
    file.do('countdown.create', { name: 'Flare', seconds: HOUR });
    const entryId = entry('clock.next');
    hours(1);
    expect(file.do('view.journalEntry', { entryId }).fields).toMatchObject([{ type: 'span', value: HOUR }]);
    file.do('history.amend', { entryId, input: { seconds: 3 * HOUR } });
    expect(time()).toBe('1 12:00');
  });

  test('rounds go to the moments that they reached', () => {
    const { file, vera, entry, time } = journalTable();
    file.do('encounter.start', { characterIds: [vera] });
    const rounds = [1, 2, 3].map(() => entry('ring.pass', { toId: vera }));
    const ended = time();
    file.do('history.rewind', { entryId: rounds[1] });
    file.do('clock.advance', { seconds: 4 });
    file.do('history.replay');
    expect([ended, time()]).toEqual(['1 08:00:20', '1 08:00:20']);
  });

  test('a later advance goes through a new stop, which is listed, but nobody dies unasked', () => {
    const { file, vera, entry, hours, time } = journalTable();
    const suit = file.do('item.add', { holderId: vera, template: 'lightSuit', donningSeconds: 0 }).id;
    const entryId = entry('item.edit', { id: suit, air: 5 * HOUR });
    file.do('eva.suitUp', { characterIds: [vera], goOutside: true });
    const advance = hours(2);
    const { stops } = file.do('history.amend', { entryId, input: { air: 2.5 * HOUR } });
    expect([texts(stops), stops[0].at, time()]).toEqual([
      ['Vera: the suit is on its last stage, 1 h of air left'],
      moment(1, 9, 30),
      '1 10:00',
    ]);
    expect(file.try('history.amend', { entryId, input: { air: HOUR } }).prompt.key).toBe(
      `${advance}/conscious:${vera}`,
    );
  });

  test('a death that takes no die has to be overruled', () => {
    const { file, vera, entry } = journalTable({ game: 'starlight' });
    const entryId = entry('character.damage', { id: vera, amount: 1 });
    const second = entry('character.damage', { id: vera, amount: 4 });
    const request = { entryId, input: { amount: 4 } };
    expect(file.do('history.preview', request).conflicts).toMatchObject([
      { entryId: second, overrulable: true, text: 'This would now kill: Vera.' },
    ]);
    file.do('history.amend', { ...request, overruleIds: [second] });
    expect(file.get(vera).status).toBe('dead');
  });
});

describe('later entries', () => {
  test('every one that no longer applies is listed, and has to be skipped', () => {
    const { file, vera, ship, entry } = journalTable();
    const entryId = entry('item.add', { holderId: vera, name: 'Lamp' });
    const id = file.find('Lamp');
    file.do('note.write', { id, audience: 'gm', body: 'Wiretapped' });
    const skipIds = [entry('item.edit', { id, price: 3 }), entry('item.give', { id, toId: ship })];
    file.do('character.damage', { id: vera, amount: 1 });
    const before = dumpTables(file.campaign.sql);
    const request = { entryId, remove: true };
    expect(file.do('history.preview', request).conflicts).toMatchObject(
      skipIds.map((each) => ({ entryId: each, text: 'Lamp would not exist.' })),
    );
    expect(file.refusal('history.amend', { ...request, skipIds: skipIds.slice(0, 1) })).toMatch(
      /^Some entries no longer apply/,
    );
    expect(dumpTables(file.campaign.sql)).toEqual(before);
    file.do('history.amend', { ...request, skipIds });
    expect([
      file.present().records.item,
      file.get(vera).health,
      file.do('search', { text: 'Wiretapped' }),
    ]).toEqual([[], 7, []]);
    file.do('history.undo');
    expect(file.find('Wiretapped')).toBe(id);
  });

  test('the preview leaves out what goes with its owner, and the turns of a fight that is over', () => {
    const { file, vera, entry } = journalTable();
    const changes = (entryId) => texts(file.do('history.preview', { entryId, remove: true }).changes);
    expect(changes(entry('place.create', { name: 'Barge' }))).toEqual(['Barge: is not in play']);
    expect(changes(entry('ring.mutate', { characterId: vera, row: 1 }))).toEqual([
      'Vera: mutation 1 (is not in play)',
    ]);
    file.do('encounter.start', {});
    const joining = entry('encounter.join', { characterIds: [vera] });
    expect(changes(joining)).toEqual(['Vera: is not in the fight']);
    file.do('encounter.end');
    expect(changes(joining)).toEqual([]);
  });

  test('an attack stays its maker’s, and is overruled if it is now out of turn', () => {
    const { file, vera, entry } = journalTable();
    const bo = file.do('character.create', { name: 'Bo' }).id;
    file.do('encounter.start', { characterIds: [vera, bo] });
    const [targetId] = file.do('encounter.addFoes', { name: 'Ogre', healthMax: 30 }).ids;
    const entryId = entry('ring.pass', { toId: vera });
    const attack = entry('ring.attack', { targetId }, { attack: [19], damage: [1] });
    expect(file.do('view.journalEntry', { entryId: attack }).input.attackerId).toBe(vera);
    const request = { entryId, input: { toId: bo } };
    expect(file.do('history.preview', request).conflicts).toMatchObject([
      { entryId: attack, overrulable: true },
    ]);
    file.do('history.amend', { ...request, overruleIds: [attack] });
    const events = file.do('journal.list').filter((event) => event.entryId === attack);
    expect([events.some(({ subjects }) => subjects.includes(bo)), file.get(targetId).health]).toEqual([
      false,
      29,
    ]);
    expect(events.at(-1).message.code).toBe('event.campaign.overruled');
  });

  test('one that sets a value outright is flagged, and one that only reaches the same value is not', () => {
    const { file, vera, entry } = journalTable();
    const entryId = entry('character.damage', { id: vera, amount: 5 });
    const edit = entry('character.edit', { id: vera, health: 2 });
    const request = { entryId, input: { amount: 2 } };
    expect(file.do('history.preview', request)).toMatchObject({
      changes: [],
      masks: [{ entryId: edit, text: 'It would now be: Vera, Health 6 → 2' }],
    });
    file.do('character.heal', { id: vera, amount: 9 });
    expect(file.do('history.preview', { ...request, skipIds: [edit] }).masks).toEqual([]);
  });

  test('a perk is meant by its name, wherever it has come to stand', () => {
    const { file, vera, entry, lines } = journalTable({ game: 'starlight' });
    const perk = (name) =>
      entry('starlight.setPerk', { characterId: vera, perk: { kind: 'medal', name, dice: 1 } });
    const entryId = perk('Brave');
    const quick = perk('Quick');
    const check = entry('starlight.check', {
      rollers: [{ characterId: vera, characteristic: 'action', perks: [1] }],
    });
    expect(file.do('history.preview', { entryId: quick, remove: true }).conflicts).toMatchObject([
      { entryId: check, text: 'Vera no longer has Quick.' },
    ]);
    file.do('history.amend', { entryId, remove: true });
    expect(lines({ fromEntry: check })).toContain('Quick');
  });

  test('records keep their ids and their prose, and a new one takes its place in the order', () => {
    const { file, vera, entry } = journalTable();
    file.do('encounter.start', { characterIds: [vera] });
    const entryId = entry('encounter.addFoes', { template: 'cargoLoader', count: 2 });
    const people = () => file.present().records.character.map(({ id }) => id);
    const [, first, second] = people();
    const last = file.do('character.create', { name: 'Late' }).id;
    file.do('note.write', { id: first, audience: 'gm', body: 'Her own words' });
    file.do('history.amend', { entryId, input: { count: 3 } });
    const [, , , third] = people();
    expect([people(), third > last]).toEqual([[vera, first, second, third, last], true]);
    const note = (id) => file.do('note.read', { id, audience: 'gm' }).body;
    expect([note(first), note(third)]).toEqual(['Her own words', note(second)]);
  });

  test('an import, a copy and a generator give what they gave before', () => {
    const [{ file, ship, entry }, other] = [journalTable(), sampleFile()];
    const entryId = entry('stock.find', { holderId: ship, good: 'components', quantity: 1 });
    const imported = entry('import.files', {
      files: [{ name: 'rope.csv', text: 'Name,Price\nRope,1\n' }],
      holderId: ship,
    });
    other.do('record.copy', { id: other.find('Vera'), path: file.path });
    for (const name of ['generate.wreck', 'generate.npc']) file.do(name);
    for (let find = 0; find < 6; find++) file.do('generate.salvage', { holderId: ship });
    const { stock: _stock, ledgerEntry: _ledger, ...before } = file.present().records;
    file.do('history.amend', { entryId, input: { quantity: 5 } });
    const { stock, ledgerEntry, ...after } = file.present().records;
    expect(after).toEqual(before);
    const isComponents = ({ good, holderId, toId = holderId }) => good === 'components' && toId === ship;
    expect(stock.find(isComponents).quantity).toBe(
      ledgerEntry.filter(isComponents).reduce((all, { quantity }) => all + quantity, 0),
    );
    expect(file.refusal('history.amend', { entryId: imported, input: { holderId: 3 } })).toBe(
      'An import or a copy can be removed, but not changed.',
    );
  });
});

describe('a rewind', () => {
  test('sets one set aside at a time until it is replayed, and each step of it can be undone', () => {
    const { file, vera, entry, hours, time } = journalTable();
    const entryId = hours(1);
    const hit = entry('character.damage', { id: vera, amount: 3 });
    hours(1);
    const old = file.present();
    expect(file.do('history.rewind', { entryId: hit })).toEqual({ now: moment(1, 9), count: 2 });
    expect(file.refusal('history.rewind', { entryId })).toMatch(/^2 entries are set aside already/);
    expect(file.refusal('history.amend', { entryId: hit, remove: true })).toMatch(/^This entry is set aside/);
    file.do('character.damage', { id: vera, amount: 7 });
    file.do('history.undo');
    file.do('character.damage', { id: vera, amount: 1 });
    file.restart();
    expect(file.do('campaign.status').aside).toEqual({ count: 2, until: moment(1, 10) });
    expect(texts(file.do('history.preview').changes)).toEqual(['Vera: 5 → 4 hit points']);
    file.do('history.replay');
    expect([file.get(vera).health, time(), file.do('campaign.status').aside]).toEqual([4, '1 10:00', null]);
    expect(file.refusal('history.replay')).toBe('No entries are set aside.');
    for (let step = 0; step < 3; step++) file.do('history.undo');
    expect([file.present(), file.do('campaign.status').aside]).toEqual([old, null]);
  });

  test('goes to a moment inside an advance', () => {
    const table = journalTable();
    const { file, vera, hours, time } = table;
    const suit = table.goOutside();
    const entryId = hours(4);
    hours(1);
    expect(file.refusal('history.rewind', { entryId, at: moment(1, 13) })).toBe(
      'This advance runs from Day 1 08:00 to Day 1 12:00.',
    );
    file.do('history.rewind', { entryId, at: moment(1, 9, 30) });
    expect(time()).toBe('1 09:30');
    file.do('eva.comeIn', { characterIds: [vera] });
    file.do('history.replay');
    expect([time(), file.get(suit).air / HOUR]).toEqual(['1 13:00', 5.5]);
    expect(file.do('view.journalEntry', { entryId }).input).toEqual({ seconds: 2.5 * HOUR });
  });

  test('what was made in the past comes before what follows it: timers, and the ledger', () => {
    const { file, ship, entry, hours, lines } = journalTable();
    const make = (name, quantity) => {
      const entryId = entry('countdown.create', { name, seconds: HOUR, stop: 'never' });
      file.do('stock.find', { holderId: ship, good: 'components', quantity });
      return entryId;
    };
    make('First', 1);
    const entryId = make('Third', 3);
    file.do('history.rewind', { entryId });
    make('Second', 2);
    file.do('history.replay');
    hours(1);
    expect(lines().match(/Countdown: \w+/g)).toEqual(
      ['First', 'Second', 'Third'].map((name) => `Countdown: ${name}`),
    );
    const paged = [file.do('ledger.list', { limit: 1 })[0]];
    while (paged.length < 3) paged.push(...file.do('ledger.list', { limit: 1, beforeId: paged.at(-1).id }));
    expect(paged.map(({ quantity }) => quantity)).toEqual([3, 2, 1]);
  });

  test('to the present is refused', () => {
    const { file, hours } = journalTable();
    expect(file.refusal('history.rewind', { entryId: hours(1), at: 9 * HOUR })).toMatch(
      /^That moment is the present/,
    );
  });

  test('is discarded, which can be undone too', () => {
    const { file, hours, time } = journalTable();
    file.do('history.rewind', { entryId: hours(1) });
    file.do('history.discard');
    expect([time(), file.do('campaign.status').aside]).toEqual(['1 08:00', null]);
    file.do('history.undo');
    file.do('history.replay');
    expect(time()).toBe('1 09:00');
  });
});
