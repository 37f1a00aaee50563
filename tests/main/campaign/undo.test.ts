import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { listBackups } from '#main/backups/folder';
import { LONG_REDO } from '#main/campaign/play';
import { GAME_IDS } from '#rules/game-ids';
import { OpenFile, sampleFile } from '../../support/campaign';
import { moves, requestFor, seededDice } from '../../support/fuzz';
import { DAY, HOUR } from '../../support/session';

// The app's own dice are seeded too, or a failing sequence could not be played again.
const dice = vi.hoisted(() => ({ roll: (_sides) => 1 }));
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomInt: (_least, past) => dice.roll(past - 1),
}));
dice.roll = seededDice(1);

test.each(GAME_IDS)(
  'in random play of %s, undoing everything restores the first state and redoing the last',
  async (game) => {
    await fc.assert(
      fc.property(moves(40), (sequence) => {
        dice.roll = seededDice(sequence[0][1]);
        const file = sampleFile({ game });
        let mergedNotes = false;
        const first = file.present();
        const faults = [];
        for (const move of sequence) {
          const { name, input } = requestFor(file.campaign.game, file.campaign.records, move);
          if (name === 'room.merge') mergedNotes = true;
          let outcome = file.try(name, input);
          while (outcome.status === 'needs')
            outcome = file.try('prompt.answer', { answer: outcome.prompt.choices?.[0].id ?? 'roll' });
          if (outcome.reason?.code === 'error.request.failed') faults.push({ name, input, outcome });
          if (file.do('campaign.status').prompt) file.do('prompt.cancel');
        }
        expect(faults).toEqual([]);
        const last = file.present();
        file.restart();
        while (file.try('history.undo').status === 'done');
        // A merge adds one room's notes to the other's, and notes are outside undo.
        const undone = file.present();
        expect(undone).toEqual(mergedNotes ? { ...first, notes: undone.notes } : first);
        file.restart();
        while (file.try('history.redo').status === 'done');
        expect(file.present()).toEqual(last);
      }),
      { numRuns: Number(process.env.HULLWATCH_TEST_RUNS ?? 36) / 3, endOnFailure: true },
    );
  },
);

test('8 hours over a repair and a spacewalk, continued at each stop, are one undo', () => {
  const file = sampleFile();
  const [vera, tug] = [file.find('Vera'), file.find('Patient')];
  file.do('item.edit', { id: file.do('view.character', { id: vera }).suit.id, air: 8.5 * HOUR });
  file.do('eva.suitUp', { characterIds: [vera], goOutside: true });
  file.do('ring.repair', { targetId: tug, points: 2, workerId: vera }, { hours: [2, 3] });
  file.do('countdown.create', { name: 'Flare', seconds: HOUR });
  const snapshot = () => [
    file.present(),
    file.do('view.bridge', { seconds: DAY }),
    file.do('campaign.status').stop,
    file.do('journal.list'),
  ];
  const before = snapshot();

  let stops = 0;
  for (
    let result = file.do('clock.advance', { seconds: 8 * HOUR });
    result.remaining > 0;
    result = file.do('clock.continue')
  )
    stops++;
  expect([stops, file.get(tug).condition]).toEqual([3, 5]);
  file.do('history.undo');
  expect(snapshot()).toEqual(before);
});

test('what the GM does at a stop is a step of its own, and the remainder is still on offer', () => {
  const file = sampleFile();
  file.do('countdown.create', { name: 'Flare', seconds: HOUR });
  file.do('clock.advance', { seconds: 3 * HOUR });
  file.do('dice.roll', { text: 'd6' });
  file.restart();
  const { stop } = file.do('campaign.status');
  expect(stop).toMatchObject({
    remaining: 2 * HOUR,
    events: [{ message: { code: 'event.clock.countdown' } }],
  });
  file.do('clock.continue');
  file.do('history.undo');
  expect(file.do('campaign.status')).toMatchObject({ stop, undo: { code: 'event.dice.rolled' } });
});

test('a timer that is passed, undone and passed again fires again, and charges once', () => {
  const file = sampleFile();
  const tug = file.find('Patient');
  file.do('ring.repair', { targetId: tug, points: 2, workerId: file.find('Vera') }, { hours: [1, 1] });
  const first = file.do('clock.advance', { seconds: DAY });
  file.do('history.undo');
  expect(file.do('clock.advance', { seconds: DAY })).toEqual(first);
  expect(
    file.do('ledger.list', { good: 'machineParts' }).filter(({ reason }) => reason === 'used'),
  ).toHaveLength(2);
});

test('redo keeps the dice, and rolling again after an undo does not', () => {
  const file = sampleFile();
  const roll = () => file.do('dice.roll', { text: '100d100' }).faces;
  const faces = roll();
  file.do('history.undo');
  file.do('history.redo');
  expect(file.do('journal.list', { limit: 1 })[0].rolls[0].faces).toEqual(faces);
  file.do('history.undo');
  expect(roll()).not.toEqual(faces);
  expect(file.refusal('history.redo')).toBe('There is nothing to redo.');
});

test('the journal can be undone back to any entry, but not past the founding', () => {
  const file = sampleFile();
  const id = file.find('Vera');
  for (const health of [5, 4, 3]) file.do('character.edit', { id, health });
  const [, second] = file.do('journal.list', { subjectId: id, topic: 'crew' });
  file.do('history.undo', { fromEntry: second.entryId });
  expect(file.get(id).health).toBe(5);
  expect(file.do('journal.list', { subjectId: id })).toHaveLength(1);
  expect(file.refusal('history.undo', { fromEntry: 1 })).toBe('The journal has no entry 1.');
  file.do('history.redo', { all: true });
  expect(file.get(id).health).toBe(3);
});

test('undoing play costs no prose, and writing prose costs no redo', () => {
  const file = sampleFile();
  const { id } = file.do('character.create', { name: 'Guest' });
  file.do('note.write', { id, audience: 'gm', body: 'A spy' });
  file.do('history.undo');
  file.do('preferences.set', { language: 'ru' });
  file.do('note.write', { id: file.find('Vera'), audience: 'gm', body: 'Suspects' });
  file.do('history.redo');
  expect(file.do('note.read', { id, audience: 'gm' })).toEqual({ body: 'A spy' });
  expect(file.find('spy')).toBe(id);

  file.do('history.undo');
  const next = file.do('character.create', { name: 'Another' });
  expect(file.do('note.read', { ...next, audience: 'gm' })).toEqual({ body: '' });
});

test('a backup is kept before a long redo branch is dropped', () => {
  const file = sampleFile();
  for (let entry = 0; entry < LONG_REDO; entry++) file.do('clock.advance', { seconds: 60 });
  const dropped = file.present();
  file.do('history.undo', { fromEntry: 2 });
  file.do('dice.roll', { text: 'd6' });

  const kept = new OpenFile(listBackups(file.path)[0].file);
  kept.do('history.redo', { all: true });
  expect(kept.present()).toEqual(dropped);
});

test('after the same attack in rounds 1 and 2, undo removes only the second', () => {
  const file = sampleFile();
  const vera = file.find('Vera');
  file.do('encounter.start', { characterIds: [vera] });
  const [targetId] = file.do('encounter.addFoes', { template: 'cargoLoader' }).ids;
  const attack = () => file.do('ring.attack', { attackerId: vera, targetId }, { attack: [15], damage: [3] });
  attack();
  for (const toId of [targetId, vera]) file.do('ring.pass', { toId });
  attack();
  expect(file.get(targetId).health).toBe(12);
  file.do('history.undo');
  expect(file.get(targetId).health).toBe(15);
  expect(file.do('view.encounters')).toMatchObject([{ round: 2, turnId: vera }]);
});

test('a hidden enemy stays hidden after a restart', () => {
  const file = sampleFile();
  file.do('encounter.start');
  const [characterId] = file.do('encounter.addFoes', { template: 'cableKnot', hidden: true }).ids;
  file.restart();
  expect(file.do('record.list', { kind: 'fighter' }).at(-1)).toMatchObject({ characterId, hidden: true });
});
