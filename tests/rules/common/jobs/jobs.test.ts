import { expect, test } from 'vitest';
import { ringTable } from '../../../support/ring';
import { DAY, HOUR } from '../../../support/session';

test("the GM's own job takes and gives any goods, and has its effect", () => {
  const { game, ship, vera, parts } = ringTable();
  game.do('place.edit', { id: ship, integrity: 90 });
  game.do('job.create', {
    name: 'Patch',
    seconds: 5 * HOUR,
    workerId: vera,
    takes: [{ good: 'machineParts', quantity: 2 }],
    yields: [{ good: 'components', quantity: 3 }],
    effect: { type: 'integrity', targetId: ship, amount: 25 },
  });
  expect(parts().quantity).toBe(1);
  expect(game.advanceThrough(DAY)).toEqual(['1 13:00']);
  expect([game.get(ship).integrity, game.stock(ship, 'components').quantity]).toEqual([100, 3]);
});

test.each([
  ['queue', ['First', 'Second']],
  ['switch', ['Second', 'First']],
])('a busy worker does one job at a time, in the order that the GM picks: %s', (busy, order) => {
  const { game, vera } = ringTable();
  game.do('job.create', { name: 'First', seconds: 2 * HOUR, workerId: vera });
  const second = { name: 'Second', seconds: 2 * HOUR, workerId: vera };
  expect(game.try('job.create', second).status).toBe('needs');
  game.do('job.create', second, [], { busy });
  expect(game.advanceThrough(DAY)).toEqual(['1 10:00', '1 12:00']);
  expect(
    game
      .state()
      .job.toSorted((a, b) => a.endedAt - b.endedAt)
      .map(({ name }) => name),
  ).toEqual(order);
});

test.each([
  ['paused', ({ id }) => ['job.pause', { id }], ({ id }) => ['job.pause', { id, paused: false }]],
  [
    'down',
    ({ vera }) => ['character.edit', { id: vera, status: 'down' }],
    ({ vera }) => ['character.edit', { id: vera, status: 'active' }],
  ],
  [
    'away',
    ({ vera }) => ['eva.move', { characterIds: [vera], placeId: 3, zone: 'inside' }],
    ({ id, vera }) => ['job.assign', { id, workerId: vera }],
  ],
  [
    'noWorker',
    ({ vera }) => ['character.retire', { id: vera }],
    ({ id, oskar }) => ['job.assign', { id, workerId: oskar }],
  ],
])('progress survives a wait: %s', (waiting, hold, release) => {
  const { game, vera, hire } = ringTable();
  const ids = {
    vera,
    oskar: hire('Oskar'),
    id: game.do('job.create', { name: 'Job', seconds: 3 * HOUR, workerId: vera }).id,
  };
  game.advance(HOUR);
  game.do(...hold(ids));
  game.advance(5 * HOUR);
  expect(game.get(ids.id).waiting).toBe(waiting);
  game.do(...release(ids));
  expect(game.advanceThrough(DAY)).toEqual(['1 16:00']);
});

test('a hired job ignores working hours', () => {
  const { game } = ringTable();
  game.do('campaign.edit', { workFrom: 9 * HOUR, workUntil: 10 * HOUR });
  game.do('job.create', { name: 'Yard', seconds: 5 * HOUR, hired: true });
  expect(game.advanceThrough(DAY)).toEqual(['1 13:00']);
  expect(game.refusal('campaign.edit', { workFrom: null })).toBe(
    'Working hours need a start and a different end.',
  );
});

test('the GM can count work as done, across steps and while it is paused', () => {
  const { game, ship, vera, parts } = ringTable();
  const { id } = game.do('ring.repair', { targetId: ship, points: 3, workerId: vera }, [4, 4, 4]);
  game.do('job.pause', { id });
  game.do('job.addWork', { id, seconds: 5 * HOUR });
  expect(game.do('view.jobs').live).toMatchObject([{ done: 5 * HOUR, waiting: 'paused', hired: false }]);
  game.do('job.addWork', { id, seconds: DAY });
  expect([game.time, game.get(id).state, game.get(ship).condition, parts().quantity]).toEqual([
    '1 08:00',
    'done',
    6,
    0,
  ]);
});

test('a job whose object is thrown away ends, and frees its parts', () => {
  const { game, vera, give } = ringTable();
  const scanner = give(vera, 'scanner', { condition: 1 });
  game.do('stock.find', { holderId: vera, good: 'components', quantity: 3 });
  game.do('ring.repair', { targetId: scanner, workerId: vera }, [1, 1, 1]);
  game.do('item.remove', { id: scanner });
  expect(game.warnings).toEqual(['“Repair: Motion scanner” is cancelled: its object is gone']);
  expect(game.stock(vera, 'components').free).toBe(2);
});
