import { expect, test } from 'vitest';
import { ringFight, ringTable } from '../../support/ring';

test('outside on a site with gravity is not weightless, and outside a ship is', () => {
  const { game, ship, vera, goOutside, foe, edit } = ringFight();
  const moon = game.do('place.create', {
    name: 'Moon',
    type: 'site',
    atmosphere: 'vacuum',
    gravity: 'full',
  }).id;
  const adrift = () => game.state().fighter.find(({ characterId }) => characterId === vera).stats.adrift;
  game.spareDice = () => 2;
  goOutside(vera);
  for (const [placeId, floats] of [
    [moon, false],
    [ship, true],
  ]) {
    game.do('eva.move', { characterIds: [vera], placeId, zone: 'outside' });
    edit(vera, { acted: false });
    game.decide('ring.attack', { targetId: foe });
    expect(adrift()).toBe(floats);
  }
});

test('a check with a ship at integrity 0, or with a module of a broken ship, draws a warning', () => {
  const { game, ship, vera } = ringTable();
  const module = game.do('module.add', { placeId: ship, name: 'Radar', powerDraw: 1, conditionMax: 3 }).id;
  game.spareDice = (sides) => sides;
  const warningsOf = (usedId) => {
    game.decide('ring.check', { rollers: [{ characterId: vera, ability: 'tech' }], usedId });
    return game.warnings.length;
  };
  expect(warningsOf(ship)).toBe(0);
  game.do('place.edit', { id: ship, integrity: 0 });
  expect(warningsOf(ship)).toBe(1);
  game.do('place.edit', { id: ship, integrity: 100, condition: 0 });
  expect(warningsOf(module)).toBe(1);
});

test('dismantling what is no weapon, gadget or vehicle draws a warning', () => {
  const { game, vera, suit, give } = ringTable();
  game.spareDice = () => 1;
  const warned = (targetId) => {
    game.decide('ring.dismantle', { targetId, workerId: vera, whenBusy: 'queue' });
    return game.warnings.some((text) => text.includes('is no weapon, gadget or vehicle'));
  };
  expect([warned(suit), warned(give(vera, 'revolver'))]).toEqual([true, false]);
});

test("firing another's weapon draws a warning", () => {
  const { game, foe, give } = ringFight();
  game.spareDice = () => 2;
  game.decide('ring.attack', { targetId: foe, weaponId: give(foe, 'rifle') });
  expect(game.warnings).toContain('Vera uses Coil rifle, which Raider has');
});

test('a second heart doubles the slots, and more Void Points than the rules give draw a warning', () => {
  const { game, vera } = ringTable();
  const slots = () => game.do('view.character', { id: vera }).load.capacity;
  const before = slots();
  game.do('character.edit', { id: vera, stats: { voidPoints: 1 } });
  game.do('ring.mutate', { characterId: vera, row: 15 });
  game.do('ring.useMutation', { id: game.state().ringMark[0].id });
  expect(slots()).toBe(2 * before);
  game.do('character.edit', { id: vera, stats: { voidPoints: 9 } });
  expect(game.warnings).toEqual(['Vera: Void Points is above the maximum']);
});

test('a check and an attack give their figures as fields', () => {
  const { game, vera, foe } = ringFight();
  expect(game.do('ring.check', { rollers: [{ characterId: vera, ability: 'tech' }] }, [11]).checks).toEqual([
    { characterId: vera, target: 12, total: 13, outcome: 'success' },
  ]);
  expect(game.do('ring.attack', { targetId: foe }, [15, 3])).toEqual({
    result: 'hit',
    target: 12,
    total: 17,
    outcome: 'success',
    damage: 3,
  });
});
