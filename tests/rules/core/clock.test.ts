import { expect, test } from 'vitest';
import { MOST_TIMERS_AN_ADVANCE } from '#rules/core/clock';
import { moment } from '#rules/core/time';
import { ringTable } from '../../support/ring';
import { clockText, DAY, HOUR, MINUTE, Session } from '../../support/session';

test('timers at +2 h and +5 h each fire once, in order, stamped with their own time', () => {
  const game = new Session();
  game.do('countdown.create', { name: 'Five', seconds: 5 * HOUR });
  game.do('countdown.create', { name: 'Two', seconds: 2 * HOUR });
  const fired = [];
  for (let result = game.advance(DAY); result.stops.length > 0; result = game.do('clock.continue')) {
    fired.push(`${game.said[0]} at ${clockText(game.events[0].at)}`);
  }
  expect(fired).toEqual(['Countdown: Two at 1 10:00', 'Countdown: Five at 1 13:00']);
  expect(game.time).toBe('2 08:00');
  expect(game.refusal('clock.continue')).toBe('No time is left over from a stop.');
});

test('all that is due at one instant is one stop, in the order of creation', () => {
  const game = new Session();
  for (const name of ['A', 'B']) game.do('countdown.create', { name, seconds: HOUR });
  expect(game.advance(DAY).stops.map(({ params }) => params.what.name)).toEqual(['A', 'B']);
});

test('a long trip is one advance, which stops only when the fuel is gone', () => {
  const { game, ship } = ringTable();
  const [fuel] = game.do('view.place', { id: ship }).gauges;
  game.do('stock.find', { holderId: ship, good: 'holos', quantity: 25 });
  game.do('countdown.create', {
    name: 'Burn',
    every: 4 * DAY,
    stop: 'whenEmpty',
    targetId: fuel.id,
    change: -1,
  });
  game.do('countdown.create', {
    name: 'Rent',
    every: 7 * DAY,
    stop: 'never',
    targetId: ship,
    good: 'holos',
    change: -10,
  });
  expect(game.advance(30 * DAY).remaining).toBe(6 * DAY);
  expect([game.get(fuel.id).value, game.stock(ship, 'holos').quantity]).toEqual([0, 0]);
  expect(game.warnings).toEqual([
    'Rent: Holos 5 → 0 (Tug). Nothing is left',
    'Burn: Fuel 1 → 0 (Tug). Nothing is left',
  ]);
});

test('a countdown repeats as many times as it was told', () => {
  const game = new Session();
  game.do('countdown.create', { name: 'Bell', seconds: MINUTE, every: HOUR, times: 3 });
  expect(game.advanceThrough(DAY)).toEqual(['1 08:01', '1 09:01', '1 10:01']);
  expect(game.state().countdown).toEqual([]);
});

test('"next event" goes to the next thing that happens, even one that only logs', () => {
  const game = new Session({ start: moment(40, 23, 30) });
  expect(game.refusal('clock.next')).toMatch(/^Nothing is scheduled/);
  const { id } = game.do('countdown.create', { name: 'Quiet', seconds: DAY, stop: 'never' });
  game.do('countdown.edit', { id, seconds: HOUR });
  expect(game.do('clock.next')).toMatchObject({ stops: [], remaining: 0 });
  expect(game.time).toBe('41 00:30');
});

test('a runaway countdown makes the clock take a break rather than hang', () => {
  const game = new Session();
  game.do('countdown.create', { name: 'Tick', every: MINUTE, stop: 'never' });
  expect(game.advance(3650 * DAY)).toMatchObject({
    stops: [{ code: 'event.clock.tooMany' }],
    remaining: 3650 * DAY - MOST_TIMERS_AN_ADVANCE * MINUTE,
  });
});
