import { describe, expect, test } from 'vitest';
import { ringTable } from '../../support/ring';
import { clockText, HOUR, MINUTE } from '../../support/session';

function conditionChanges(game, seconds) {
  game.advance(seconds);
  return game.events
    .filter(({ message }) => message.code === 'event.job.condition')
    .map(({ at, message }) => `${message.params.condition} at ${clockText(at)}`);
}

describe('a dead ship', () => {
  function startRepair(workingHours = {}) {
    const table = ringTable({ condition: 0, parts: 8 });
    table.game.do('campaign.edit', workingHours);
    table.game.do(
      'ring.repair',
      { targetId: table.ship, points: 3, workerId: table.vera },
      [4, 11, 2, 7, 15, 3, 9, 5],
    );
    return table;
  }

  test('takes all 8 parts, and returns its points one by one', () => {
    const { game, ship, parts } = startRepair();
    expect(parts().free).toBe(0);
    game.advance(28 * HOUR);
    expect(game.time).toBe('2 12:00');
    expect(game.get(ship).condition).toBe(0);
    expect(parts()).toMatchObject({ quantity: 3, reserved: 3 });
    expect(conditionChanges(game, 99 * HOUR)).toEqual(['1 at 3 02:00', '2 at 3 11:00', '3 at 3 16:00']);
    expect(game.time).toBe('3 16:00');
    expect(parts().quantity).toBe(0);
  });

  test('takes longer with working hours of 06:00 to 22:00', () => {
    const { game } = startRepair({ workFrom: 6 * HOUR, workUntil: 22 * HOUR });
    expect(conditionChanges(game, 99 * HOUR)).toEqual(['1 at 3 18:00', '2 at 4 11:00', '3 at 4 16:00']);
  });
});

test('air runs out in a skip', () => {
  const { game, ship, vera, suit, goOutside, parts } = ringTable();
  goOutside(vera);
  const job = game.do('ring.repair', { targetId: ship, points: 1, workerId: vera }, [12]).id;
  game.advance(2 * HOUR + 20 * MINUTE);
  game.do('character.damage', { id: vera, amount: 3 });
  expect(game.get(suit).airLeft).toBe(220 * MINUTE);
  expect(game.do('view.character', { id: vera })).toMatchObject({ health: 3, suit: { stages: 4 } });

  expect(game.advance(12 * HOUR).stops).toMatchObject([{ code: 'event.air.lastStage' }]);
  expect(game.time).toBe('1 13:00');
  expect(game.do('clock.continue')).toMatchObject({
    stops: [{ code: 'event.air.dry' }],
    remaining: 8 * HOUR + 20 * MINUTE,
  });
  expect(game.time).toBe('1 14:00');
  expect(game.do('view.jobs').live).toMatchObject([
    { id: job, waiting: 'noAir', done: 6 * HOUR, total: 12 * HOUR },
  ]);

  expect(game.do('clock.continue', {}, [4]).stops).toMatchObject([{ code: 'event.air.ring.blackout' }]);
  expect(game.time).toBe('1 14:04');
  expect(game.do('clock.continue', {}, [2]).stops).toMatchObject([{ code: 'event.air.ring.brink' }]);
  expect(game.time).toBe('1 14:06');
  expect(game.get(vera).status).toBe('active');

  expect(game.do('clock.continue', {}, [11, 14, 10, 9]).stops).toMatchObject([
    { code: 'event.crew.ring.died', params: { row: 9 } },
  ]);
  expect(game.time).toBe('1 14:06:20');
  expect(game.said).toContain('Vera holds on: 11 + 1 Body = 12 against 12');
  expect(game.get(vera).status).toBe('dead');
  expect(parts()).toMatchObject({ free: 2, reserved: 0 });
});

test('a paid repair', () => {
  const { game, vera, give } = ringTable();
  const rifle = give(vera, 'rifle', { condition: 0, conditionMax: 4 });
  game.do('stock.find', { holderId: vera, good: 'components', quantity: 4 });
  game.do('stock.find', { holderId: vera, good: 'holos', quantity: 100 });
  const order = { targetId: rifle, points: 2, workerId: vera };
  expect(game.do('ring.quoteRepair', order).needs).toEqual([
    { good: 'components', quantity: 5, free: 4, short: 1 },
  ]);
  expect(game.refusal('ring.repair', order)).toBe('Not enough: 5 components needed, and Vera has 4.');

  game.advance(12 * HOUR);
  game.do('ring.repair', { targetId: rifle, points: 2, paid: true }, [3, 5, 1, 6, 2]);
  expect(conditionChanges(game, 99 * HOUR)).toEqual(['1 at 2 03:30', '2 at 2 04:30']);
  expect(game.stock(vera, 'holos').quantity).toBe(40);
  expect(game.stock(vera, 'components').quantity).toBe(4);
});

test('a handover', () => {
  const { game, ship, vera, hire, parts } = ringTable({ condition: 2, parts: 4 });
  const { id } = game.do('ring.repair', { targetId: ship, points: 2, workerId: vera }, [5, 8]);
  game.advance(3 * HOUR);
  game.do('job.assign', { id, workerId: null });
  game.do('ring.wear', { ids: [ship] }, [1]);
  game.advance(HOUR);
  game.do('job.assign', { id, workerId: hire('Oskar') });
  expect(conditionChanges(game, 99 * HOUR)).toEqual(['2 at 1 14:00', '3 at 1 22:00']);
  expect(parts()).toMatchObject({ quantity: 2, free: 2 });
});
