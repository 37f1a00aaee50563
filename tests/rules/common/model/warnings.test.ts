import { expect, test } from 'vitest';
import { GAME_IDS } from '#rules/game-ids';
import { ringFight, ringTable } from '../../../support/ring';
import { DAY, HOUR, Session } from '../../../support/session';

test('loot goes to someone who is there, and a ship that is elsewhere or a kept suit draws a warning', () => {
  const { game, ship, vera, give } = ringTable();
  const placeId = game.do('place.create', { name: 'Outpost', type: 'station', ours: false }).id;
  game.do('eva.move', { characterIds: [vera], placeId, zone: 'inside' });
  game.do('encounter.start', { characterIds: [vera] });
  const [foe] = game.do('encounter.addFoes', { name: 'Raider', healthMax: 5 }).ids;
  const suit = give(foe, 'lightSuit', { donningSeconds: 0 });
  game.do('eva.suitUp', { characterIds: [foe] });
  expect(game.do('encounter.checklist').takerId).toBe(vera);
  game.do('encounter.end', { keepIds: [foe], loot: [{ id: suit, toId: ship }] });
  expect(game.warnings).toEqual(
    expect.arrayContaining(['Tug gets loot, but is not at Outpost', 'Raider is kept, but loses the suit']),
  );
});

test('a prepared fight leaves out whoever is elsewhere, and says so', () => {
  const game = new Session({ sample: true });
  const { targetId: encounterId } = game.state().planLine.find(({ type }) => type === 'encounter');
  game.do('encounter.launch', { encounterId });
  expect(game.warnings).toContainEqual(expect.stringMatching(/^Not there, so not in the fight: /));
  const places = game.state().fighter.map(({ characterId }) => game.get(characterId).placeId);
  expect(new Set(places)).toEqual(new Set([game.get(encounterId).placeId]));
});

test('an empty suit, a refill by the unconscious and a cable to a distant ship each draw a warning', () => {
  const { game, vera, suit, goOutside } = ringTable();
  game.do('item.edit', { id: suit, air: 0 });
  game.decide('eva.suitUp', { characterIds: [vera], goOutside: true });
  expect(game.warnings).toContain('Vera is leaving the air in an empty suit');
  game.do('item.edit', { id: suit, air: HOUR });
  goOutside(vera);
  const sourceId = game.do('place.create', { name: 'Far' }).id;
  game.do('eva.cable', { characterIds: [vera], sourceId });
  expect(game.warnings).toContain('Far is too far for the cable of Vera');
  game.do('character.edit', { id: vera, status: 'down' });
  game.decide('eva.refill', { characterIds: [vera] });
  expect(game.warnings).toContain('Vera is not conscious, so someone has to take them to refill');
});

test("a rest that would outlast a suit's air draws a warning", () => {
  const { game, vera, goOutside } = ringTable();
  goOutside(vera);
  game.do('rest.start', { characterIds: [vera], kind: 'meal' });
  expect(game.warnings).toEqual(['The air will run out before the rest is over: Vera']);
});

test('a helmet that opens on coming in is in the journal', () => {
  const { game, vera, goOutside } = ringTable();
  goOutside(vera);
  game.do('eva.comeIn', { characterIds: [vera] });
  expect(game.events.map(({ message }) => message.code)).toContain('event.air.opened');
});

test.each(GAME_IDS)('in %s a value above its maximum is kept, with a warning', (id) => {
  const game = new Session({ game: id });
  const placeId = game.do('place.create', { name: 'Tug' }).id;
  for (const [name, made, patch] of [
    ['character.edit', game.do('character.create', { name: 'Bo' }), { health: 99 }],
    ['item.edit', game.do('item.add', { name: 'Gun', ammoMax: 6 }), { ammo: 7 }],
    ['gauge.edit', game.do('gauge.add', { placeId, name: 'Water', value: 1, max: 2 }), { value: 3 }],
  ]) {
    game.do(name, { id: made.id, ...patch });
    expect(game.warnings).toContainEqual(expect.stringContaining('is above the maximum'));
    expect(game.get(made.id)).toMatchObject(patch);
  }
});

test('a higher maximum leaves the unhurt unhurt, and the hurt as they were', () => {
  const { game, vera, hire } = ringTable();
  const hurt = hire('Hurt', {}, { health: 2 });
  for (const id of [vera, hurt]) game.do('character.edit', { id, healthMax: 7 });
  expect([vera, hurt].map((id) => game.get(id).health)).toEqual([7, 2]);
});

test('a rest of several days heals and feeds once a day, and a meal from what is not food draws a warning', () => {
  const { game, ship, vera } = ringTable();
  game.do('character.edit', { id: vera, healthMax: 50, health: 1 });
  const gauge = (name, role) => game.do('gauge.add', { placeId: ship, name, value: 9, role }).id;
  const [foodId, debt] = [gauge('Larder', 'food'), gauge('Debt', 'other')];
  game.spareDice = () => 1;
  game.do('rest.start', { characterIds: [vera], kind: 'meal', foodId });
  game.advanceThrough(DAY);
  const aNight = game.get(vera).health - 1;
  game.do('rest.start', { characterIds: [vera], kind: 'meal', foodId, days: 3 });
  game.advanceThrough(3 * DAY);
  expect([aNight > 0, game.get(vera).health, game.get(foodId).value]).toEqual([true, 1 + 4 * aNight, 5]);
  game.do('rest.start', { characterIds: [vera], kind: 'meal', foodId: debt });
  expect(game.warnings).toEqual(['Debt is not marked as food']);
});

test("a new wreck is damaged, airless and not the crew's", () => {
  const { game } = ringTable();
  game.spareDice = () => 2;
  const wreck = game.get(game.do('place.create', { name: 'Hulk', wreck: true }).id);
  expect(wreck).toMatchObject({ ours: false, atmosphere: 'vacuum', gravity: 'zero', integrity: 10 });
});

test('a switch is journalled by its new state', () => {
  const { game, foe, edit } = ringFight();
  edit(foe, { hidden: true });
  expect(game.said).toEqual(['Raider: Hidden: yes']);
});
