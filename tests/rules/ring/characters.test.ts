import { expect, test } from 'vitest';
import { ringTable } from '../../support/ring';

test('a random character has d4 − d4 in each ability, d8 hit points and 3d10 holos', () => {
  const { game } = ringTable();
  game.spareDice = () => 1;
  const { id } = game.do('ring.randomCharacter', {}, [], {
    abilities: [4, 1, 1, 4, 2, 2, 3, 2],
    health: [7],
    holos: [10, 5, 1],
  });
  expect(game.get(id)).toMatchObject({
    health: 7,
    healthMax: 7,
    stats: { body: 3, dexterity: -3, savvy: 0, tech: 1, voidPoints: 0 },
  });
  expect(game.stock(id, 'holos').quantity).toBe(16);
  const second = game.do('ring.randomCharacter').id;
  expect(game.get(second).name).not.toEqual(game.get(id).name);
});

test('Defense is 12 + Dexterity + the best worn armour that applies', () => {
  const { game, hire, give } = ringTable();
  const id = hire('Oskar', { dexterity: -1 });
  const defense = () => Object.values(game.do('view.ring.defense', { id })).map(({ total }) => total);
  const jacket = give(id, 'flakJacket');
  expect(defense()).toEqual([11, 11]);
  game.do('item.equip', { id: jacket });
  game.do('item.equip', { id: give(id, 'heavySuit', { donningSeconds: 0 }) });
  expect(defense()).toEqual([13, 12]);
});

test('overload begins strictly above 12 + Body, with parts at 1 and 5 slots', () => {
  const { game, vera } = ringTable();
  game.do('stock.find', { holderId: vera, good: 'machineParts', quantity: 1 });
  game.do('stock.find', { holderId: vera, good: 'components', quantity: 3 });
  expect(game.do('view.character', { id: vera }).load).toEqual({
    slots: 13,
    capacity: 13,
    overloaded: false,
  });
  game.do('item.add', { holderId: vera, name: 'Straw' });
  expect(game.warnings).toEqual(['Vera is overloaded: 14 of 13 slots']);
});

test('a starting ship and station are as the published game has them', () => {
  const { game } = ringTable();
  const [ship, station] = ['ship', 'station'].map((type) =>
    game.do('view.place', game.do('place.create', { name: type, type })),
  );
  expect(ship).toMatchObject({
    condition: 5,
    integrity: 100,
    stats: { defense: 11 },
    power: { drawn: 0, output: 3 },
    gauges: [{ value: 6 }],
  });
  expect(ship.modules).toHaveLength(4);
  expect(station.gauges).toMatchObject([{ value: 4 }]);
});
