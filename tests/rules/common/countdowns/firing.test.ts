import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, Session } from '../../../support/session';

function dripping(fields) {
  const game = new Session();
  const { id: ship } = game.do('place.create', { name: 'Tug', type: 'ship' });
  game.do('stock.set', { holderId: ship, good: 'components', quantity: 100 });
  game.do('countdown.create', {
    name: 'Drip',
    every: MINUTE,
    stop: 'never',
    targetId: ship,
    good: 'components',
    ...fields,
  });
  const ledger = () =>
    game.state().ledgerEntry.flatMap(({ reason, quantity }) => (reason === 'countdown' ? quantity : []));
  return { game, ship, ledger };
}

test('a countdown of every minute has one line an hour, in the journal and in the ledger', () => {
  const { game, ship, ledger } = dripping({ change: 1 });
  game.advance(2 * HOUR);
  expect(game.said.slice(0, -1)).toEqual([
    'Drip ×59: Components 100 → 159 (Tug)',
    'Drip ×60: Components 159 → 219 (Tug)',
    'Drip: Components 219 → 220 (Tug)',
  ]);
  expect(ledger()).toEqual([59, 60, 1]);
  expect(game.stock(ship, 'components').quantity).toBe(220);
});

test('the records are the same however the time is cut up', () => {
  const [whole, cut] = [dripping({ change: -1 }), dripping({ change: -1 })];
  whole.game.advance(3 * HOUR);
  for (const minutes of [7, 1, 52, 45, 75]) cut.game.advance(minutes * MINUTE);
  expect(cut.game.state()).toEqual(whole.game.state());
  expect(whole.ledger()).toEqual([59, 41]);
});

test('running out has a line of its own, and stops the clock at its minute', () => {
  const { game } = dripping({ change: -10, stop: 'whenEmpty' });
  expect(game.advance(DAY).remaining).toBe(DAY - 10 * MINUTE);
  expect(game.said.slice(0, -1)).toEqual([
    'Drip ×9: Components 100 → 10 (Tug)',
    'Drip: Components 10 → 0 (Tug). Nothing is left',
  ]);
});

test('one of every ten minutes has a line each time', () => {
  const { game, ledger } = dripping({ change: 1, every: 10 * MINUTE });
  game.advance(30 * MINUTE);
  expect([game.said.length, ledger()]).toEqual([4, [1, 1, 1]]);
});
