import { expect, test } from 'vitest';
import { plainText } from '#rules/core/document';
import { translator } from '#words/translator';
import { journalTable } from '../../support/history';
import { HOUR, plain } from '../../support/session';

const say = (param) => plain(translator('en').say(param));
const listed = (file, filter = {}) => file.do('journal.list', filter).map(({ message }) => say(message));

test('a line of her own stays through undo, new play, corrections and a rewind', () => {
  const { file, vera, entry, hours } = journalTable();
  const hit = entry('character.damage', { id: vera, amount: 1 });
  file.do('journal.write', { text: 'It stings' });
  hours(1);
  const order = () => listed(file, { limit: 3 }).map((line) => line.split(' ', 2).join(' '));
  const written = ['The clock', 'It stings', 'Vera takes'];
  expect(order()).toEqual(written);
  file.do('history.undo', { fromEntry: hit });
  expect(order()[0]).toBe('It stings');
  file.do('history.redo', { all: true });
  file.do('history.rewind', { entryId: hit });
  file.do('dice.roll', { text: 'd6' });
  file.do('history.replay');
  expect(order()).toEqual(written);
  file.do('history.amend', { entryId: hit, remove: true });
  expect(order()[1]).toBe('It stings');
  file.do('history.undo', { fromEntry: hit - 1 });
  file.do('dice.roll', { text: 'd6' });
  expect(order()[1]).toBe('It stings');
});

test('@ links to a record and follows its name; players get only told lines, without secret names', () => {
  const { file, vera, lines } = journalTable();
  const spy = file.do('character.create', { name: 'Ёж Spy', type: 'npc' }).id;
  file.do('journal.write', { text: '@vera meets @еж. Write to a@Tug.org or @Veranda', told: true });
  const { id } = file.do('journal.write', { text: 'He lies' });
  file.do('character.edit', { id: vera, name: 'Vi' });
  expect(listed(file, { subjectId: spy, topic: 'note' })).toEqual([
    'Vi meets Ёж Spy. Write to a@Tug.org or @Veranda',
  ]);
  expect(lines({ players: true })).toContain('Vi meets .');
  expect(lines({ players: true })).not.toMatch(/Spy|lies/);
  file.do('journal.edit', { id, told: true });
  expect(lines({ players: true })).toContain('He lies');
  file.do('journal.edit', { id, struck: true });
  expect([lines().includes('lies'), file.do('view.journal', { text: 'lies' }).length]).toEqual([false, 1]);
  expect(file.refusal('journal.write', { text: ' \n' })).toBe('Text: must not be empty.');
  expect(file.refusal('journal.edit', { id: 3, told: true })).toBe('The journal has no line 3 of your own.');
});

test('pages hold every event and line once, whatever their size', () => {
  const { file, hours } = journalTable();
  for (let turn = 0; turn < 5; turn++) {
    hours(1);
    for (let line = 0; line < turn; line++) file.do('journal.write', { text: `Line ${turn}.${line}` });
  }
  file.do('history.undo');
  const all = file.do('journal.list');
  for (const limit of [1, 2, 3]) {
    const paged = file.do('journal.list', { limit });
    while (paged.length < all.length)
      paged.push(...file.do('journal.list', { limit, beforeId: paged.at(-1).id }));
    expect(paged).toEqual(all);
  }
});

function night() {
  const table = journalTable();
  const { file, vera, ship, hours } = table;
  const planId = file.do('plan.create', { name: 'First' }).id;
  const [dock, vault] = ['The dock', 'The vault'].map(
    (text) => file.do('plan.addLine', { planId, type: 'scene', text }).id,
  );
  file.do('journal.write', { text: 'A smuggler before the night', told: true });
  file.do('plan.start', { id: planId });
  file.do('plan.use', { ids: [vault] });
  file.do('journal.write', { text: '@Vera bribes the smugglers', told: true });
  file.do('journal.write', { text: 'They will betray her' });
  file.do('character.edit', { id: vera, player: 'Kim' });
  file.do('ring.check', { rollers: [{ characterId: vera, ability: 'tech' }] }, { check: [15] });
  file.do('job.create', { name: 'Welding', seconds: HOUR, workerId: vera, storeId: ship });
  hours(1);
  file.do('plan.editLine', { id: dock, done: true });
  file.do('countdown.create', { name: 'Patrol', seconds: HOUR });
  file.do('plan.end', { id: planId });
  return { ...table, planId };
}

test('the Journal is searched by any form of a word, and narrowed to one night', () => {
  const { file, planId } = night();
  file.do('journal.write', { text: 'Контрабандисты ушли' });
  expect(listed(file, { text: 'SMUGGLER' })).toEqual([
    'Vera bribes the smugglers',
    'A smuggler before the night',
  ]);
  expect(listed(file, { text: 'smuggler', planId })).toEqual(['Vera bribes the smugglers']);
  expect(listed(file, { text: 'контрабандистов' })).toEqual(['Контрабандисты ушли']);
  expect(listed(file, { text: 'weld finish' })).toEqual(['“Welding” is finished']);
  expect(listed(file, { planId }).at(-1)).toBe('First: play begins');
});

test('the recap tells the night in order without its bookkeeping, and Previously adds the secrets and what is due', () => {
  const { file, planId } = night();
  file.do('plan.recap', { id: planId });
  const recap = plain(plainText(file.do('note.read', { id: planId, audience: 'sheet' }).body, String)).split(
    '\n',
  );
  const story = [
    'The vault',
    'Vera bribes the smugglers',
    expect.stringMatching(/^Vera succeeds/),
    '“Welding” is finished',
    'The dock',
  ];
  expect(recap.slice(1)).toEqual(['What happened', ...story]);
  const previously = file.do('view.previously');
  expect(previously.story.map(say)).toEqual(story.toSpliced(2, 0, 'They will betray her'));
  expect([
    previously.night,
    previously.whereabouts.map(say),
    previously.due.map(({ what }) => say(what)),
  ]).toEqual(['First', ['Tug: Vera'], ['Patrol']]);
});
