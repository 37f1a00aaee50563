import { expect, test } from 'vitest';
import { translator } from '#words/translator';
import { ringTable } from '../../../support/ring';
import { DAY, plain } from '../../../support/session';
import { voyageTable } from '../../../support/voyages';

function twoSystems() {
  const table = ringTable();
  const { game, ship } = table;
  const [here, there] = [1, 4].map(
    (row) => game.do('system.create', { name: `Star ${row}`, column: 1, row }).id,
  );
  const [far, near] = ['Far', 'Near'].map((name) => game.do('port.create', { name }).id);
  for (const [id, systemId] of [
    [ship, here],
    [near, here],
    [far, there],
  ])
    game.do('place.edit', { id, systemId });
  game.do('stock.find', { holderId: ship, good: 'holos', quantity: 500 });
  return { ...table, there, far, near };
}

test('trade with a port in another system takes an overrule, and the near port comes first', () => {
  const { game, far, near } = twoSystems();
  const basket = (portId) => ({ portId, lines: [{ good: 'components' }, { supply: 'food' }] });
  expect(game.do('view.ports').ports.map(({ placeId }) => placeId)).toEqual([near, far]);
  expect(game.do('trade.quote', basket(far)).objections).toMatchObject([{ code: 'basket.far' }]);
  expect(game.try('trade.settle', basket(far)).prompt.key).toBe('far');
  expect(game.try('trade.settle', basket(far), [], { far: 'overrule' }).status).toBe('done');
  expect(game.try('trade.settle', basket(near)).status).toBe('done');
});

test('whoever is in another system is dealt no repair, and gets a share only by an overrule', () => {
  const { game, ship, far, hire, give } = twoSystems();
  const oskar = hire('Oskar', {}, { placeId: far });
  for (const template of ['toolkit', 'lightSuit']) give(oskar, template);
  const { skipped } = game.do('ring.planRepairs', {
    targets: [{ id: ship }],
    workerIds: [oskar],
    deadline: game.now + DAY,
  });
  expect(skipped).toMatchObject([{ reason: 'noWay' }]);
  expect(game.try('money.split').prompt.key).toBe('far');
});

test('food that is bought goes to the larder, though that is a stack', () => {
  const { game, ship, near, give } = twoSystems();
  const larderId = give(ship, 'rations', { quantity: 2 });
  game.do('place.edit', { id: ship, larderId });
  game.do('trade.settle', {
    portId: near,
    lines: [
      { supply: 'food', quantity: 5 },
      { template: 'rations', quantity: 3 },
    ],
  });
  expect(game.get(larderId).quantity).toBe(10);
});

test("a debt shows in the month and in a voyage's quote", () => {
  const { game, ship, there } = twoSystems();
  game.do('debt.create', {
    name: 'Loan',
    debtorId: ship,
    amount: 900,
    percent: 0,
    every: 2 * DAY,
    instalment: 300,
  });
  const { dues } = game.do('voyage.quote', { placeId: ship, toId: there });
  expect(dues.map(({ what }) => plain(translator('en').say(what)))).toEqual(['Loan (Tug): 300 holos']);
  expect(JSON.stringify(game.do('view.month', { day: 1 })).match(/"debt\.due"/g)).toHaveLength(3);
});

test('a port that is made here, and a wreck that was explored, stay in the system that the ship leaves', () => {
  const { game, ship, home, crew, start } = voyageTable();
  const port = game.do('port.create', { name: 'Dock', here: true }).id;
  game.spareDice = (sides) => Math.ceil(sides / 2);
  const [explored, prepared] = [1, 2].map(() => game.do('generate.wreck', { rooms: 5 }).id);
  for (const placeId of [explored, ship]) {
    game.decide('eva.move', { characterIds: [crew[0]], placeId, zone: 'inside' });
  }
  start();
  expect([port, explored, prepared].map((id) => game.get(id).systemId)).toEqual([home, home, null]);
});
