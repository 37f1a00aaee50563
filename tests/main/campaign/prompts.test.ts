import { expect, test } from 'vitest';
import { sampleFile } from '../../support/campaign';

function askingTable() {
  const file = sampleFile();
  file.do('preferences.set', { dice: 'ask' });
  const [workerId, targetId] = [file.find('Vera'), file.find('Halcyon')];
  return { file, wreck: targetId, order: { targetId, workerId } };
}

test('a half-finished action writes nothing, survives a restart, and mixes real dice with the app’s', () => {
  const { file, order } = askingTable();
  const before = file.present();
  expect(file.try('ring.dismantle', order)).toMatchObject({
    status: 'needs',
    prompt: { key: 'salvage', dice: [6] },
  });
  const { prompt } = file.try('prompt.answer', { answer: 'roll' });
  expect(file.present()).toEqual(before);

  file.restart();
  expect(file.do('campaign.status').prompt).toEqual(prompt);
  const { events } = file.try('prompt.answer', { answer: prompt.dice.map(() => 7) });
  expect(events.flatMap(({ rolls }) => rolls)).toMatchObject([
    { by: 'app', faces: [prompt.dice.length - 2] },
    { by: 'hand', faces: prompt.dice.map(() => 7) },
  ]);
  expect(file.do('campaign.status').prompt).toBeNull();
});

test('a face that the die lacks is refused, and the prompt stays', () => {
  const { file, order } = askingTable();
  file.try('ring.dismantle', order);
  expect(file.refusal('prompt.answer', { answer: [7] })).toBe('A d6 has no face 7.');
  expect(file.refusal('prompt.answer', { answer: [1, 2] })).toBe('Faces needed: 1; given: 2.');
  expect(file.refusal('prompt.answer', { answer: 'six' })).toBe('“six” is not a list of faces.');
  expect(file.try('prompt.answer', { answer: [1] }).prompt.dice).toEqual([20, 20, 20]);
});

test('the GM may edit meanwhile; an answer that no longer fits is asked again', () => {
  const { file } = askingTable();
  const id = file.find('Tick');
  file.try('character.damage', { id, amount: 99 });
  expect(file.try('prompt.answer', { answer: [1] }).prompt.key).toBe(`death:${id}`);
  expect(file.do('campaign.status').promptEvents.at(-1).message.code).toBe('event.crew.ring.failedBody');
  file.do('item.add', { holderId: id, name: 'Anvil', slots: 30 });
  expect(file.try('prompt.answer', { answer: 'roll' }).prompt).toMatchObject({
    key: `dying:${id}`,
    dice: [20, 20],
  });
});

test('a question that a rescue has made pointless is dropped, with a notice', () => {
  const { file } = askingTable();
  const characterIds = [file.find('Tick')];
  file.do('eva.move', { characterIds, zone: 'airless' });
  expect(file.try('clock.advance', { seconds: 3600 }).status).toBe('needs');
  const { now } = file.do('campaign.status');
  expect(file.try('eva.comeIn', { characterIds }).events.at(-1).message.code).toBe(
    'event.campaign.promptDropped',
  );
  expect(file.do('campaign.status')).toMatchObject({ prompt: null, now });
});

test('one action waits at a time, and undo cancels it', () => {
  const { file, order, wreck } = askingTable();
  file.do('dice.roll', { text: 'd6' });
  file.try('ring.dismantle', order);
  expect(file.refusal('ring.wear', { ids: [wreck] })).toMatch(/^Another action is waiting: “/);
  file.do('history.undo');
  expect(file.do('campaign.status')).toMatchObject({ prompt: null, undo: { code: 'event.dice.rolled' } });
  expect(file.refusal('prompt.answer', { answer: 'roll' })).toBe('No action is waiting for an answer.');
});

test('a script can give its answers with the request, and a misspelt key is not ignored', () => {
  const file = sampleFile();
  const ids = [file.find('Patient')];
  expect(file.refusal('ring.wear', { ids }, { ware: [1] })).toBe('Nothing asked for these answers: ware.');
  file.do('ring.wear', { ids }, { wear: [1] });
  expect(file.get(ids[0]).condition).toBe(2);
});
