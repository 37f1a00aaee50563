import { describe, expect, test } from 'vitest';
import { readPending } from '#main/campaign/questions';
import { GAME_IDS } from '#rules/game-ids';
import { sampleFile } from '../../support/campaign';

/** Ann has hit the Ogre, and the table waits for her damage dice. */
function awaitingDamage(game) {
  const file = sampleFile({ game, sample: false });
  const [ann, bo] = ['Ann', 'Bo'].map((name) => file.do('character.create', { name }).id);
  const fight = file.do('encounter.start', { characterIds: [ann, bo] }).id;
  const [targetId] = file.do('encounter.addFoes', { name: 'Ogre', healthMax: 90 }).ids;
  if (game === 'starlight') file.do('starlight.setRange', { range: 'close' });
  if (game === 'deep-sleep') {
    [ann, bo, targetId].forEach((id, index) => file.do('deep-sleep.initiative', { id, value: 30 - index }));
    file.do('deep-sleep.pass');
  } else file.do(`${game}.pass`, { toId: ann });
  file.do('preferences.set', { dice: 'ask' });
  const { prompt } = file.try(`${game}.attack`, { targetId });
  const faces = prompt.dice.map((sides) => ({ ring: 19, 'deep-sleep': 2 })[game] ?? sides);
  expect(file.try('prompt.answer', { answer: faces }).prompt.key).toBe('damage');
  const answer = () => file.try('prompt.answer', { answer: readPending(file.campaign).prompt.dice });
  const acted = (id) => file.present().records.fighter.find(({ characterId }) => characterId === id).acted;
  return { file, ann, bo, targetId, fight, answer, acted };
}

describe.each(GAME_IDS)('an attack in %s that waits for its damage', (game) => {
  test("stays the attacker's when the turn is passed, and uses up nobody's present turn", () => {
    const { file, ann, bo, targetId, fight, answer, acted } = awaitingDamage(game);
    file.do(`${game}.pass`, { toId: bo });
    file.restart();
    const { status, events } = answer();
    const subjects = events.flatMap((event) => event.subjects);
    expect([status, subjects.includes(ann), subjects.includes(bo)]).toEqual(['done', true, false]);
    expect([file.get(fight).turnId, acted(bo)]).toEqual([bo, false]);
    expect(file.get(targetId).health).toBeLessThan(90);
  });

  test('keeps the request as it was sent, with its pins beside it', () => {
    const { file, targetId, answer } = awaitingDamage(game);
    const { input, pins } = readPending(file.campaign);
    expect([input, pins]).toEqual([{ targetId }, expect.objectContaining({ weaponId: null })]);
    answer();
    const entry = file.campaign.sql.db.prepare('select input, pins from entry order by id desc').get();
    expect([JSON.parse(entry.input), JSON.parse(entry.pins)]).toMatchObject([input, pins]);
  });

  test.each([
    [
      'another fight is started',
      (file) =>
        file.do('encounter.start', { characterIds: [file.do('character.create', { name: 'Cy' }).id] }),
    ],
    ['the fight is ended', (file) => file.do('encounter.end')],
  ])('keeps its dice when %s', (_when, meanwhile) => {
    const { file, targetId, answer } = awaitingDamage(game);
    meanwhile(file);
    expect(answer().status).toBe('done');
    expect(file.get(targetId).health).toBeLessThan(90);
  });
});

test("a ship's turn stays that ship's when the turn is passed", () => {
  const file = sampleFile({ game: 'deep-sleep', sample: false });
  const [kite, shrike] = [true, false].map((ours) => file.do('place.create', { name: 'Ship', ours }).id);
  const fight = file.do('deep-sleep.startShipFight', { placeIds: [kite, shrike] }).id;
  [kite, shrike].forEach((id, index) => file.do('deep-sleep.initiative', { id, value: 30 - index }));
  file.do('deep-sleep.pass');
  file.do('preferences.set', { dice: 'ask' });
  expect(
    file.try('deep-sleep.shipTurn', { actions: [{ type: 'volley' }] }, { attack: [2, 2, 2] }).prompt.key,
  ).toBe('damage');
  file.do('deep-sleep.pass');
  file.do('prompt.answer', { answer: [6, 6] });
  const lost = (id) => file.get(id).stats.hitPointsMax - file.get(id).stats.hitPoints;
  expect([lost(kite), lost(shrike) > 0, file.get(fight).turnId]).toEqual([0, true, shrike]);
});

test('answers that fit only the dice of a rule before its correction are still played, with a notice', () => {
  const file = sampleFile({ sample: false });
  const placeId = file.do('place.create', {
    name: 'Moon',
    type: 'site',
    atmosphere: 'vacuum',
    gravity: 'full',
  }).id;
  const id = file.do('character.create', { name: 'Ann', placeId }).id;
  file.do('item.add', { holderId: id, template: 'lightSuit', donningSeconds: 0 });

  file.do('eva.suitUp', { characterIds: [id], goOutside: true });
  const { status, events } = file.try(
    'ring.check',
    { rollers: [{ characterId: id, ability: 'dexterity' }] },
    { check: [18, 19] },
  );
  expect([status, events.at(-1).message.code]).toEqual(['done', 'event.campaign.uncorrected']);
});

test('the GM is told when a new action drops a long redo branch', () => {
  const file = sampleFile({ sample: false });
  for (let roll = 0; roll < 10; roll++) file.do('dice.roll', { text: 'd6' });
  file.do('history.undo', { fromEntry: 2 });
  expect(file.try('dice.roll', { text: 'd6' }).events.at(-1).message).toEqual({
    code: 'event.campaign.redoDropped',
    params: { count: 10 },
  });
});
