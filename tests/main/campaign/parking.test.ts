import { describe, expect, test } from 'vitest';
import { translator } from '#words/translator';
import { journalTable } from '../../support/history';
import { HOUR, plain } from '../../support/session';

const say = (message) => plain(translator('en').say(message));

function askingTable(game = 'ring') {
  const table = journalTable({ game });
  const { file } = table;
  const bo = file.do('character.create', { name: 'Bo', player: 'Kim', healthMax: 8 }).id;
  file.do('preferences.set', { dice: 'ask' });
  const park = (name, input, answers?) => {
    expect(file.try(name, input, answers).status).toBe('needs');
    return file.do('prompt.park').id;
  };
  const check = (...ids) =>
    park('ring.check', { rollers: ids.map((characterId) => ({ characterId, ability: 'tech' })) });
  return { ...table, bo, park, check, listed: () => file.do('prompt.list') };
}

test('play goes on past parked questions, which survive a restart and undo, and are answered in any order', () => {
  const { file, vera, bo, check, listed, hours, lines } = askingTable();
  const [first, second] = [check(vera), check(bo)];
  hours(1);
  file.do('history.undo');
  hours(2);
  file.restart();
  expect(file.do('campaign.status')).toMatchObject({ prompt: null, parked: 2 });
  expect(listed()).toMatchObject([
    { id: first, key: 'check', dice: [20], characterId: vera },
    { id: second, characterId: bo, people: [{ name: 'Bo', player: 'Kim' }] },
  ]);
  expect(file.refusal('prompt.answer', { answer: [9] })).toBe('No action is waiting for an answer.');
  expect(file.refusal('prompt.answer', { id: second, answer: [29] })).toBe('A d20 has no face 29.');
  expect(file.do('prompt.answer', { id: second, answer: [19] }).passedIds).toEqual([bo]);
  expect(lines()).toMatch(/10:00[^#]*Bo succeeds/);
  file.do('history.undo');
  expect(listed().map(({ id }) => id)).toEqual([first]);
  file.do('prompt.cancel', { id: first });
  expect(file.refusal('prompt.answer', { id: first, answer: [9] })).toBe(`No question ${first} is parked.`);
});

test('a parked question follows edits, and is dropped with a message when it has lost its point', () => {
  const { file, vera, park, listed } = askingTable();
  park('character.damage', { id: vera, amount: 8 });
  const { odds } = listed()[0];
  file.do('character.edit', { id: vera, stats: { body: 3 } });
  expect([odds.chance.fraction, listed()[0].odds.chance.fraction]).toEqual(['9/20', '3/5']);
  const { events } = file.try('character.edit', { id: vera, healthMax: 20, health: 20 });
  expect([say(events.at(-1).message), listed(), file.get(vera).health]).toEqual([
    expect.stringMatching(/^No longer asked.*Vera: Body check/),
    [],
    20,
  ]);
});

test('an answer to a question that undo has made pointless sets nothing off', () => {
  const { file, vera, park, listed } = askingTable();
  file.do('character.edit', { id: vera, health: 2 });
  const id = park('character.damage', { id: vera, amount: 2 });
  file.do('history.undo');
  expect(listed()).toHaveLength(1);
  expect(file.try('prompt.answer', { id, answer: [1] }).events[0].message.code).toBe(
    'event.campaign.promptDropped',
  );
  expect([file.get(vera).health, listed()]).toEqual([8, []]);
});

test('the next question of a parked action stays parked, and holds nothing up', () => {
  const { file, vera, bo, park, check, listed } = askingTable();
  const id = park('character.damage', { id: vera, amount: 8 });
  check(bo);
  expect(file.try('prompt.answer', { id, answer: [1] }).prompt.key).toBe(`death:${vera}`);
  expect([listed()[0].key, file.do('campaign.status').prompt]).toEqual([`death:${vera}`, null]);
  file.do('prompt.answer', { answer: [4] });
  expect([file.get(vera).status, listed().length]).toEqual(['dead', 1]);
});

describe('a question that a timer asks', () => {
  function asleep() {
    const table = askingTable();
    const { file, vera, bo, park, entry } = table;
    const hit = entry('character.damage', { id: vera, amount: 6 });
    file.do('character.damage', { id: bo, amount: 6 });
    file.do('rest.start', { characterIds: [vera, bo], kind: 'meal' });
    return { ...table, hit, id: park('clock.advance', { seconds: 10 * HOUR }) };
  }

  test('commits the advance up to it, and only that timer waits', () => {
    const { file, vera, bo, id, time, listed, lines } = asleep();
    expect([time(), file.do('campaign.status').stop.remaining, listed()]).toMatchObject([
      '1 16:00',
      2 * HOUR,
      [{ id, characterId: vera }],
    ]);
    file.do('clock.continue', {}, { [`rest:${bo}`]: [3] });
    expect([time(), file.get(vera).health, file.get(bo).health]).toEqual(['1 18:00', 2, 5]);
    file.do('prompt.answer', { id, answer: [4] });
    expect([time(), file.get(vera).health, file.present().records.timer]).toEqual(['1 18:00', 6, []]);
    expect(lines()).toMatch(/18:00[^#]*Vera has rested/);
  });

  test('is replayed as it was played, whether it has been answered or not', () => {
    const { file, vera, bo, id, hit, listed } = asleep();
    file.do('clock.continue', {}, { [`rest:${bo}`]: [3] });
    file.do('history.amend', { entryId: hit, input: { amount: 7 } });
    expect([file.get(vera).health, listed().length]).toEqual([1, 1]);
    file.do('prompt.answer', { id, answer: [4] });
    const before = file.present();
    file.do('history.amend', { entryId: hit });
    expect([file.present(), file.get(vera).health]).toEqual([before, 5]);
  });

  test('asks again at the next advance if it is dropped', () => {
    const { file, vera, id } = asleep();
    file.do('prompt.cancel', { id });
    expect(file.try('clock.continue').prompt.key).toBe(`rest:${vera}`);
  });

  test('lets a round of a fight end', () => {
    const { file, vera, bo, park, listed, time } = askingTable();
    const fight = file.do('encounter.start', { characterIds: [bo] }).id;
    file.do('ring.pass', { toId: bo });
    file.do('eva.move', { characterIds: [vera], zone: 'airless', suitUp: false });
    const id = park('ring.pass', { toId: bo });
    expect([time(), file.get(fight).round, listed()[0].key]).toEqual(['1 08:00:10', 2, `conscious:${vera}`]);
    file.do('ring.pass', { toId: bo });
    file.do('prompt.answer', { id, answer: [1] });
    expect(file.do('clock.advance', { seconds: HOUR }).now - 8 * HOUR).toBe(80);
  });

  test('keeps the dice that the timer had, and goes with a rescue', () => {
    const { file, vera, listed, time } = askingTable();
    file.do('eva.move', { characterIds: [vera], zone: 'outside', suitUp: false });
    file.do('clock.advance', { seconds: HOUR });
    file.do('clock.continue', {}, { [`unconscious:${vera}`]: [1] });
    file.try('clock.continue', {}, { [`survival:${vera}`]: [19], [`survival:${vera}#2`]: [2] });
    file.do('prompt.park');
    expect([listed()[0].key, time(), file.get(vera).status]).toEqual([
      `death:${vera}`,
      '1 08:01:20',
      'active',
    ]);
    expect(file.try('eva.comeIn', { characterIds: [vera] }).events.at(-1).message.code).toBe(
      'event.campaign.promptDropped',
    );
  });
});

describe("a group's roll", () => {
  test('names whose each handful is, and takes them one by one', () => {
    const { file, vera, bo, check, listed } = askingTable();
    const id = check(vera, bo);
    expect(listed()[0]).toMatchObject({
      characterId: null,
      handfuls: [{ characterId: vera }, { characterId: bo }],
    });
    expect(file.refusal('prompt.answer', { id, characterId: bo, answer: [1, 2] })).toBe(
      'Faces needed: 1; given: 2.',
    );
    expect(file.refusal('prompt.answer', { id, handful: 2, answer: [1] })).toMatch(
      /^This question has no dice of theirs/,
    );
    expect(file.try('prompt.answer', { id, characterId: bo, answer: [18] }).prompt.handfuls[1].faces).toEqual(
      [18],
    );
    file.restart();
    expect(listed()[0].people).toMatchObject([{ id: vera }]);
    expect(file.do('prompt.answer', { id, handful: 0, answer: [2] }).passedIds).toEqual([bo]);
  });

  test('that is asked for one by one can be answered out of turn', () => {
    const { file, vera, bo, park, listed } = askingTable('starlight');
    const id = park('starlight.check', {
      rollers: [vera, bo].map((characterId) => ({ characterId, characteristic: 'action' })),
    });
    const [{ dice, others }] = listed();
    file.try('prompt.answer', { id, characterId: bo, answer: others[0].dice });
    expect(listed()[0].people).toMatchObject([{ id: vera }]);
    expect(file.do('prompt.answer', { id, answer: dice.map(() => 1) }).passedIds).toEqual([bo]);
  });
});

test('the wording for players names nothing secret, and gives no figures of the other side', () => {
  const { file, vera } = askingTable();
  const spy = file.do('character.create', { name: 'Spy', type: 'npc' }).id;
  const roller = (characterId, ability) => ({ characterId, ability });
  const worded = (name, input) => {
    const { prompt } = file.try(name, input);
    file.do('prompt.cancel');
    return [prompt, ...(prompt.handfuls ?? [])].map(({ forPlayers }) => say(forPlayers));
  };
  expect(worded('ring.check', { rollers: [roller(vera, 'tech')] })).toEqual([
    expect.stringMatching(/Vera.*Tech/),
  ]);
  expect(worded('ring.check', { rollers: [roller(spy, 'tech')] })).toEqual(['Waiting for the GM']);
  const opposed = worded('ring.opposed', { initiator: roller(spy, 'savvy'), opponent: roller(vera, 'tech') });
  expect(opposed).toEqual([expect.stringMatching(/^Vera.*Tech$/), 'Waiting for the GM', opposed[0]]);
});
