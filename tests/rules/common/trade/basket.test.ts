import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '#rules/core/prompts';
import { GAME_IDS } from '#rules/game-ids';
import { ringTable } from '../../../support/ring';
import { Session } from '../../../support/session';

function market(holos = 500) {
  const table = ringTable();
  const { game, ship } = table;
  game.do('stock.set', { holderId: ship, good: 'holos', quantity: holos });
  const portId = game.do('port.create', { name: 'Dock' }).id;
  const basket = (lines, rest = {}) => ({ portId, lines, purseId: ship, ...rest });
  const held = (holderId) =>
    game.do('view.items', { holderId }).map(({ template, quantity }) => `${quantity} ${template}`);
  return { ...table, portId, basket, held, holos: (id = ship) => game.stock(id, 'holos').free };
}

test('a basket buys at 100% and sells at 50%, worn things in proportion, and its sales help to pay', () => {
  const { game, ship, vera, give, basket, held, holos, parts } = market(200);
  const rifle = give(ship, 'rifle', { condition: 3 });
  const lines = [
    { good: 'machineParts', quantity: 2 },
    { supply: 'food', quantity: 10 },
    { template: 'knife', holderId: vera },
    { itemId: rifle },
  ];
  expect(game.do('trade.quote', basket(lines))).toMatchObject({
    lines: [{ total: -200 }, { total: -20 }, { total: -8 }, { total: 52, working: '140 × 50% × 3/4' }],
    purses: [{ before: 200, after: 24 }],
  });
  expect(game.do('trade.settle', basket(lines))).toEqual({ total: -176 });
  expect([holos(), parts().free, held(ship), held(vera).at(-1)]).toEqual([24, 5, [], '1 knife']);
  expect(game.do('view.place', { id: ship }).gauges.at(-1)).toMatchObject({ food: true, value: 10 });
});

test('like things stack, but not with one that is worn, in hand or written about', () => {
  const { game, vera, give, basket, held } = market();
  give(vera, 'radio', { condition: 1 });
  game.do('item.equip', { id: give(vera, 'radio') });
  give(vera, 'radio', { description: 'Her mother’s' });
  for (const quantity of [1, 2])
    game.do('trade.settle', basket([{ template: 'radio', holderId: vera, quantity }]));
  expect(held(vera).slice(2)).toEqual(['1 radio', '1 radio', '1 radio', '3 radio']);
});

test('what cannot be paid or sold is refused whole', () => {
  const { game, ship, vera, give, basket } = market(100);
  const knife = give(ship, 'knife');
  game.do('ring.repair', { targetId: ship, workerId: vera, points: 3 }, [1, 1, 1]);
  const before = game.state();
  const refusal = (...lines) => game.refusal('trade.settle', basket(lines));
  expect(refusal({ itemId: knife }, { good: 'machineParts', quantity: 2 })).toBe(
    'Tug cannot pay: the basket comes to 196 holos, and there is 100, which is 96 short.',
  );
  expect(refusal({ itemId: knife }, { itemId: knife })).toMatch(/to sell, 2; at hand, only 1/);
  expect(refusal({ good: 'machineParts', sell: true })).toMatch(/Another 2 are set aside for jobs/);
  expect(refusal({ good: 'holos' })).toBe('Money is not bought or sold.');
  expect(refusal({ supply: 'fuel', holderId: vera })).toMatch(/Vera is a person/);
  expect(refusal({ good: 'components', itemId: knife })).toMatch(/exactly one of/);
  expect(refusal()).toBe('The basket is empty.');
  expect(game.refusal('trade.settle', { portId: ship, lines: [{ itemId: knife }] })).toMatch(
    /Tug is not a port/,
  );
  expect(game.state()).toEqual(before);
});

test('selling what is being repaired, overfilling a tank and buying off the list each take an overrule', () => {
  const { game, ship, vera, give, basket, portId } = market();
  const rifle = give(ship, 'rifle', { condition: 2 });
  game.do('stock.find', { holderId: ship, good: 'components', quantity: 2 });
  const job = game.do('ring.repair', { targetId: rifle, workerId: vera }, [3, 3]).id;
  game.do('port.reprice', { id: game.do('port.price', { portId, template: 'knife' }).id, price: null });
  const asked = (line) => game.try('trade.settle', basket([line])).prompt.key;
  expect([{ itemId: rifle }, { supply: 'fuel' }, { template: 'knife' }].map(asked).join()).toMatch(
    /^repairing:\d+,overfill:\d+,unlisted:knife$/,
  );
  game.decide('trade.settle', basket([{ itemId: rifle }]));
  expect([game.get(job).state, game.stock(ship, 'components')]).toMatchObject([
    'cancelled',
    { free: 1, reserved: 0 },
  ]);
});

test("a successful haggle moves the prices of one basket by the port's percentage", () => {
  const { game, vera, basket, portId } = market();
  const total = (rest) =>
    game
      .do('trade.quote', basket([{ good: 'machineParts' }, { good: 'machineParts', sell: true }], rest))
      .lines.map((line) => line.total);
  expect(game.do('ring.haggle', { portId, characterId: vera }, [12])).toEqual({ passed: true, haggle: 10 });
  expect([total(), total({ haggle: -20 })]).toEqual([
    [-90, 55],
    [-120, 40],
  ]);
  game.do('port.edit', { portId, haggleWorth: 25 });
  game.do('ring.haggle', { portId, characterId: vera }, [20]);
  expect(game.do('trade.settle', basket([{ good: 'machineParts' }])).total).toBe(-75);
  expect(total()).toEqual([-100, 50]);
});

test('Starlight haggles as in its example, and Deep Sleep with Trade', () => {
  const starlight = new Session({ game: 'starlight' });
  const stats = { influence: 2, secondaryProfession: 'Administrator' };
  const captain = {
    characterId: starlight.do('character.create', { name: 'Captain', stats }).id,
    profession: 'secondary',
  };
  const { id: portId } = starlight.do('port.create', { name: 'Dock' });
  expect(starlight.do('starlight.haggle', { portId, ...captain }, [4, 1, 1])).toEqual({
    passed: false,
    haggle: 0,
  });
  expect(starlight.said[0]).toMatch(/against.* 2/);

  const sleep = new Session({ game: 'deep-sleep' });
  const trader = {
    characterId: sleep.do('character.create', { name: 'Irena' }).id,
    portId: sleep.do('port.create', { name: 'Dock' }).id,
  };
  expect(sleep.do('deep-sleep.haggle', trader, [1, 1, 2])).toEqual({ passed: true, haggle: 10 });
  expect(sleep.said[0]).toMatch(/Trad/);
});

describe.each(GAME_IDS)('the sample port of %s', (id) => {
  test('is secret until its list is shown', () => {
    const game = new Session({ game: id, sample: true });
    const [{ placeId: portId, name }] = game.do('view.ports').ports;
    expect(game.do('players.scene').prices).toBeNull();
    game.do('port.show', { portId });
    expect(game.do('players.scene').prices).toMatchObject({
      name,
      wares: expect.arrayContaining([expect.objectContaining({ name: { key: 'content.fuel' } })]),
    });
    game.do('players.show', { id: portId, shown: false });
    expect(game.do('players.scene').prices).toBeNull();
  });

  test('makes and loses no money or goods in any basket', async () => {
    const founded = new Session({ game: id, sample: true });
    const {
      homeId,
      ports: [{ placeId: portId }],
    } = founded.do('view.ports');
    const holders = founded
      .do('view.holders')
      .filter(({ ours }) => ours)
      .map((holder) => holder.id);
    const shelves = holders.map((holderId) =>
      founded.do('view.market', { portId, holderId, shipId: homeId }),
    );
    const offered = [
      ...shelves.flatMap(({ sellables }) => sellables.map(({ line, name }) => ({ line, name }))),
      ...shelves[0].wares.flatMap(({ id: wareId, name }) =>
        holders.slice(0, 3).map((holderId) => ({ line: { wareId, holderId }, name })),
      ),
    ];
    const { money, goods } = founded.game;
    const tally = (game) => {
      const { stock, item, gauge } = game.state();
      const counts = {};
      const add = ({ key }, quantity) => (counts[key] = (counts[key] ?? 0) + quantity);
      for (const { good, quantity } of stock)
        add({ key: good === money ? money : goods.find((each) => each.id === good).name }, quantity);
      for (const { name, quantity, archived } of item) add(name, archived ? 0 : quantity);
      for (const { name, value } of gauge) add(name, value);
      return counts;
    };
    const picks = fc.array(fc.tuple(fc.constantFrom(...offered), fc.constantFrom(1, 1, 2)), {
      minLength: 1,
      maxLength: 5,
    });
    let settled = 0;
    await fc.assert(
      fc.property(
        picks,
        fc.constantFrom(homeId, homeId, undefined),
        fc.integer({ min: -30, max: 30 }),
        (picked, purseId, haggle) => {
          const game = Object.assign(Object.create(Session.prototype), founded);
          const basket = {
            portId,
            purseId,
            haggle,
            lines: picked.map(([{ line }, quantity]) => ({ ...line, quantity })),
          };
          const [expected, quote] = [tally(game), game.do('trade.quote', basket)];
          const { status } = game.decide('trade.settle', basket);
          expect(status === 'done').toBe(
            quote.lines.every(({ problem }) => !problem) && quote.purses.every(({ after }) => after >= 0),
          );
          if (status === 'done') {
            settled++;
            expected[money] += sum(quote.lines.map(({ total }) => total));
            for (const [{ line, name }, quantity] of picked)
              expected[name.key] = (expected[name.key] ?? 0) + (line.sell ? -quantity : quantity);
          }
          expect(tally(game)).toEqual(expected);
        },
      ),
      { numRuns: 60 },
    );
    expect(settled).toBeGreaterThan(5);
  });
});
