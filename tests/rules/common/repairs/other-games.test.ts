import { expect, test } from 'vitest';
import { DAY, HOUR, Session } from '../../../support/session';

function sleepDock() {
  const game = new Session({ game: 'deep-sleep', sample: true });
  const { things, workerIds, storeId: ship } = game.do('deep-sleep.worn');
  const [hull, drones, glitch] = things.map(({ id, code }) => ({ id, code }));
  return {
    game,
    ship,
    hull,
    drones,
    glitch,
    request: (targets, hours = 24) => ({ targets, workerIds, deadline: game.now + hours * HOUR }),
  };
}

test("Deep Sleep: a field repair's chance is its roll, if it is finished in time, and the rest is the yard's bill", () => {
  const { game, ship, hull, drones, glitch, request } = sleepDock();
  const targets = [{ ...hull, paid: true }, drones, glitch];
  const { chance } = game.do('deep-sleep.repairOdds', { placeId: ship });
  const { total } = game.do('deep-sleep.serviceQuote', {
    placeId: ship,
    seconds: DAY,
    lines: [{ code: 'hitPoints' }],
  });
  const { jobs, bill } = game.do('deep-sleep.planRepairs', request(targets, 6));
  // The engineer has five hours of other work first.
  expect(jobs.map(({ byDeadline }) => byDeadline.fraction)).toEqual(['0/1', chance.fraction, '0/1']);
  expect(bill).toBe(total);
});

test('Deep Sleep: the rolls are made together, and each takes effect when its time is up', () => {
  const { game, ship, drones, glitch, hull, request } = sleepDock();
  const answers = { repair: [1, 2, 3, 6, 6, 6], 'repair:1:reroll': 'stands', patch: [4] };
  expect(game.do('deep-sleep.startRepairs', request([drones, glitch]), [], answers).ids).toHaveLength(2);
  expect(game.do('deep-sleep.planRepairs', request([drones])).skipped).toMatchObject([
    { reason: 'underWay' },
  ]);
  expect(game.get(ship).stats.hitPoints).toBe(66);
  expect(game.do('view.sheet.work')[1].details).toMatchObject([{ code: 'sleep.fault.module' }]);
  game.advanceThrough(8 * HOUR);
  expect(game.get(ship).stats).toMatchObject({ hitPoints: 70, aiGlitches: 1 });
  expect(game.do('deep-sleep.worn').things.map(({ code }) => code)).toEqual(['hitPoints', 'aiGlitches']);

  const yard = request([hull, glitch].map((target) => ({ ...target, paid: true, price: 100 })));
  expect(game.do('deep-sleep.startRepairs', { ...yard, yardSeconds: 2 * HOUR }).ids).toHaveLength(1);
  game.advanceThrough(2 * HOUR);
  expect([game.do('deep-sleep.worn').things, game.stock(ship, 'credits').free]).toEqual([[], 3200]);
});

test("Starlight: jobs take the GM's hours and parts", () => {
  const game = new Session({ game: 'starlight' });
  const ship = game.do('place.create', { name: 'Wren', integrity: 60 }).id;
  const ilse = game.do('character.create', { name: 'Ilse' }).id;
  const radio = game.do('item.add', { holderId: ilse, name: 'Radio', condition: 1, conditionMax: 3 }).id;
  game.do('stock.find', { holderId: ship, good: 'spares', quantity: 3 });
  expect(game.do('starlight.worn').things.map(({ id }) => id)).toEqual([ship, radio]);
  const request = (parts) => ({
    targets: [
      { id: ship, points: 30, seconds: 5 * HOUR, parts },
      { id: radio, seconds: 2 * HOUR, parts: 1 },
    ],
    workerIds: [ilse],
    deadline: game.now + 6 * HOUR,
  });
  expect(game.do('starlight.planRepairs', request(4)).shopping).toMatchObject([
    { good: 'spares', quantity: 2 },
  ]);
  expect(game.do('starlight.planRepairs', request(2)).jobs.map(({ byDeadline }) => byDeadline.value)).toEqual(
    [1, 0],
  );
  game.do('starlight.startRepairs', request(2));
  expect(game.advanceThrough(DAY)).toEqual(['1 13:00', '1 15:00']);
  expect([game.get(ship).integrity, game.get(radio).condition, game.stock(ship, 'spares').quantity]).toEqual([
    90, 3, 0,
  ]);
});
