import { expect, test } from 'vitest';
import { ringTable } from '../../support/ring';
import { clockText, DAY, HOUR } from '../../support/session';

test('three machine parts within 24 hours: 503/2000', () => {
  const { game, ship, vera } = ringTable();
  const quote = game.do('ring.quoteRepair', {
    targetId: ship,
    points: 3,
    workerId: vera,
    deadline: game.now + DAY,
  });
  expect(quote.byDeadline).toEqual({ fraction: '503/2000', value: 0.2515 });
  expect([quote.shortest, quote.likely, quote.longest].map(({ work }) => work / HOUR)).toEqual([3, 31, 60]);
  expect(quote.air).toBeNull();
});

test("one machine part within a full suit's 7 hours: 7/20", () => {
  const { game, ship, vera, goOutside } = ringTable();
  goOutside(vera);
  const quote = game.do('ring.quoteRepair', { targetId: ship, points: 1, workerId: vera });
  expect(quote.air).toMatchObject({ work: 7 * HOUR, chance: { fraction: '7/20' } });
  expect(quote.longest.refills).toBe(3);
  expect(clockText(quote.longest.finish)).toBe('2 04:45');
});

test('the longest time is what the longest dice really take, with donning, shifts and refills', () => {
  const { game, ship, hire, give, goOutside } = ringTable();
  const oskar = hire('Oskar');
  give(oskar, 'heavySuit');
  game.do('campaign.edit', { workFrom: 20 * HOUR, workUntil: 10 * HOUR });
  goOutside(oskar);
  const order = { targetId: ship, points: 2, workerId: oskar, autoRefill: true };
  const { longest } = game.do('ring.quoteRepair', order);
  game.do('ring.repair', order, [20, 20]);
  expect(game.advance(30 * DAY).now).toBe(longest.finish);
});

test('a cable takes air out of the question', () => {
  const { game, ship, vera, goOutside } = ringTable();
  goOutside(vera);
  game.do('eva.cable', { characterIds: [vera], sourceId: ship });
  expect(game.do('ring.quoteRepair', { targetId: ship, workerId: vera })).toMatchObject({
    air: null,
    longest: { refills: 0 },
  });
});

test('a paid repair is quoted in holos, at half the hours', () => {
  const { game, ship } = ringTable();
  const quote = game.do('ring.quoteRepair', {
    targetId: ship,
    points: 1,
    paid: true,
    deadline: game.now + 5 * HOUR,
  });
  expect(quote).toMatchObject({
    needs: [{ good: 'holos', quantity: 300, short: 300 }],
    longest: { work: 10 * HOUR },
    byDeadline: { fraction: '1/2' },
  });
});

test('left to itself, a quote takes as many points as there are parts for', () => {
  const { game, ship, vera } = ringTable({ condition: 1, parts: 2 });
  expect(game.do('ring.quoteRepair', { targetId: ship, workerId: vera }).points).toBe(2);
});

test('stripping a vehicle weighs each number of parts equally', () => {
  const { game, vera } = ringTable();
  const wreck = game.do('place.create', { name: 'Wreck', condition: 0 }).id;
  const quote = game.do('ring.quoteDismantle', {
    targetId: wreck,
    workerId: vera,
    deadline: game.now + 2 * HOUR,
  });
  // One part in 1 or 2 hours, or two parts in 2: (2/20 + 1/400) / 6.
  expect(quote).toMatchObject({
    yields: [{ least: 1, most: 6 }],
    byDeadline: { fraction: '41/2400' },
    longest: { work: 120 * HOUR },
  });
});

test('a quote changes nothing', () => {
  const { game, ship, vera } = ringTable();
  const before = game.state();
  game.do('ring.quoteRepair', { targetId: ship, workerId: vera });
  expect(game.state()).toEqual(before);
});

test('a job that could not go on as things stand says why', () => {
  const { game, ship, vera } = ringTable();
  game.do('encounter.start', { characterIds: [vera] });
  expect(game.do('ring.quoteRepair', { targetId: ship, workerId: vera })).toMatchObject({
    likely: { finish: null },
    warnings: [{ code: 'quote.stalls', params: { why: { key: 'wait.fighting' } } }],
  });
});
