import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chance } from '#rules/core/odds';
import { moment } from '#rules/core/time';
import { ringTable } from '../../../support/ring';
import { DAY, HOUR, Session } from '../../../support/session';

function dock({ parts = 3, components = 2 } = {}) {
  const table = ringTable({ parts });
  const { game, ship, vera, give, hire } = table;
  game.do('stock.find', { holderId: ship, good: 'components', quantity: components });
  give(ship, 'toolkit');
  const [oskar, rifle] = [hire('Oskar'), give(ship, 'rifle', { condition: 1, conditionMax: 3 })];
  const input = (ids, workerIds = [vera, oskar], rest = {}) => ({
    targets: ids.map((id) => (typeof id === 'number' ? { id } : id)),
    workerIds,
    deadline: game.now + DAY,
    ...rest,
  });
  const plan = (...given) => game.do('ring.planRepairs', input(...given));
  return { ...table, oskar, rifle, input, plan };
}

const odds = ({ jobs }) => jobs.map(({ byDeadline }) => byDeadline.fraction);
const reasons = ({ skipped }) => skipped.map(({ targetId, reason }) => [targetId, reason]);

describe('the ship from 3 to 6 and a rifle from 1 to 3, in 24 hours', () => {
  test('two workers have 503/2000 and 1', () => {
    const { plan, ship, rifle, vera, oskar } = dock();
    const planned = plan([ship, rifle]);
    expect(odds(planned)).toEqual(['503/2000', '1/1']);
    expect(planned).toMatchObject({
      jobs: [
        { targetId: ship, workerId: vera, likely: moment(2, 15), about: false },
        { targetId: rifle, workerId: oskar, likely: moment(1, 15) },
      ],
      skipped: [],
      shopping: [],
    });
  });

  test('one worker with the rifle first has 1 and 109/1200', () => {
    const { plan, ship, rifle, vera } = dock();
    expect(odds(plan([rifle, ship], [vera]))).toEqual(['1/1', '109/1200']);
  });

  test('with 2 machine parts, 1 is to be bought, at the price of the port', () => {
    const { game, plan, ship, rifle } = dock({ parts: 2 });
    expect(plan([ship, rifle])).toMatchObject({
      jobs: [{ targetId: rifle }],
      skipped: [{ targetId: ship, reason: 'noParts' }],
      shopping: [{ good: 'machineParts', quantity: 1, price: 100, craftsman: 900 }],
    });
    const portId = game.do('port.create', { name: 'Dock', buyRate: 120 }).id;
    expect(plan([ship], undefined, { portId }).shopping).toMatchObject([{ price: 120 }]);
  });
});

test('the next target goes to whoever is likely to be free first, counting the jobs that they have', () => {
  const { game, plan, ship, rifle, vera, oskar, give } = dock({ components: 3 });
  const radio = give(ship, 'radio', { condition: 1 });
  const workers = (planned) => planned.jobs.map(({ workerId }) => workerId);
  expect(workers(plan([ship, rifle, radio]))).toEqual([vera, oskar, oskar]);
  expect(workers(plan([ship, { id: rifle, workerId: vera }]))).toEqual([vera, vera]);
  game.do('job.create', { name: 'Watch', seconds: 20 * HOUR, workerId: vera });
  expect(workers(plan([ship, rifle]))).toEqual([oskar, vera]);
  expect(odds(plan([rifle], [vera]))).toEqual(['1/6']);
});

test('parts go to the targets in their order, and a broken thing takes its maximum for the first point', () => {
  const { plan, ship, rifle, give } = dock();
  const radio = give(ship, 'radio', { condition: 0 });
  expect(reasons(plan([rifle, radio]))).toEqual([[radio, 'noParts']]);
  expect(plan([rifle, radio]).shopping).toMatchObject([{ good: 'components', quantity: 3 }]);
  expect(reasons(plan([{ id: radio, points: 1 }, rifle]))).toEqual([[rifle, 'noParts']]);
});

test('what is left out says why', () => {
  const { game, plan, ship, rifle, vera, hire, give } = dock();
  const wreck = game.do('place.create', { name: 'Hulk', ours: false, condition: 4 }).id;
  const stranger = hire('Tick', {}, { placeId: wreck });
  const radio = give(stranger, 'radio', { condition: 1 });
  expect(reasons(plan([radio], [stranger]))).toEqual([[radio, 'noTools']]);
  expect(reasons(plan([rifle], [stranger]))).toEqual([[rifle, 'noWay']]);
  expect(reasons(plan([rifle], []))).toEqual([[rifle, 'nobodyFree']]);
  expect(reasons(plan([{ id: ship, paid: true }]))).toEqual([[ship, 'noMoney']]);
  game.do('ring.repair', { targetId: rifle, workerId: vera, points: 1 }, [3]);
  expect(reasons(plan([rifle]))).toEqual([[rifle, 'underWay']]);
  game.do('character.edit', { id: vera, status: 'down' });
  expect(reasons(plan([ship], [vera]))).toEqual([[ship, 'nobodyFree']]);
});

test('a worker who is passed over is named once, with the reason', () => {
  const { game, plan, ship, rifle, vera, oskar, hire } = dock();
  const wreck = game.do('place.create', { name: 'Hulk', ours: false, condition: 4 }).id;
  const stranger = hire('Tick', {}, { placeId: wreck });
  expect(plan([ship, rifle]).passedOver).toEqual([]);
  game.do('character.edit', { id: oskar, status: 'down' });
  expect(plan([ship, rifle], [stranger, oskar, vera])).toMatchObject({
    jobs: [{ workerId: vera }, { workerId: vera }],
    passedOver: [
      { workerId: oskar, reason: 'neverFree' },
      { workerId: stranger, reason: 'noWay' },
    ],
  });
});

test('shifts and air count as they do in a quote', () => {
  const { game, plan, ship, vera, goOutside } = dock();
  game.do('campaign.edit', { workFrom: 9 * HOUR, workUntil: 21 * HOUR });
  goOutside(vera);
  const deadline = game.now + 3 * DAY;
  const quote = game.do('ring.quoteRepair', { targetId: ship, workerId: vera, deadline });
  expect(quote.likely.refills).toBeGreaterThan(0);
  expect(plan([ship], [vera], { deadline }).jobs).toMatchObject([
    { byDeadline: quote.byDeadline, likely: quote.likely.finish },
  ]);
});

test('starting asks for all the dice at once, and the jobs run in their order', () => {
  const { game, input, ship, rifle, vera } = dock();
  game.do('stock.find', { holderId: ship, good: 'holos', quantity: 900 });
  const request = input([rifle, { id: ship, paid: true }], [vera]);
  expect(game.do('ring.planRepairs', request)).toMatchObject({ bill: 900, jobs: [{}, { workerId: null }] });
  expect(game.do('ring.startRepairs', request, [], { hours: [2, 3, 10, 10, 4] }).ids).toHaveLength(2);
  expect(game.events.flatMap(({ rolls }) => rolls.map(({ faces }) => faces))).toEqual([
    [2, 3],
    [10, 10, 4],
  ]);
  expect(game.advanceThrough(DAY)).toEqual(['1 13:00', '1 20:00']);
  expect([game.get(rifle).condition, game.get(ship).condition, game.stock(ship, 'holos').free]).toEqual([
    3, 6, 0,
  ]);
});

test('a deadline in the past, a target named twice and a plan with nothing to start are refused', () => {
  const { game, input, ship, rifle } = dock({ parts: 0 });
  const before = game.state();
  for (const name of ['ring.planRepairs', 'ring.startRepairs'])
    expect(game.refusal(name, input([rifle], undefined, { deadline: 0 }))).toBe(
      'The deadline, Day 1 00:00, has passed: it is Day 1 08:00.',
    );
  expect(game.refusal('ring.startRepairs', input([rifle, rifle]))).toMatch(/in the plan twice/);
  expect(game.refusal('ring.startRepairs', input([ship]))).toBe(
    'No job can be started. Tug is left out: not enough parts',
  );
  expect(game.state()).toEqual(before);
});

test('a walk that follows the dice is counted as work, and the worker does walk it', () => {
  const game = new Session({ sample: true });
  const { things, storeId } = game.do('ring.worn');
  const [vera] = game.do('ring.worn').workerIds;
  expect(things[0].id).toBe(storeId);
  const grapple = things.find(({ id }) => game.context().store.kindOf(id) === 'module').id;
  const request = {
    targets: [
      { id: storeId, points: 1 },
      { id: grapple, points: 1 },
    ],
    workerIds: [vera],
    deadline: game.now + DAY,
    walk: true,
  };
  const { jobs } = game.do('ring.planRepairs', request);
  expect(jobs.map(({ about }) => about)).toEqual([false, true]);
  const { ids } = game.do('ring.startRepairs', request, [10, 11]);
  game.advanceThrough(DAY);
  expect(game.get(ids[1])).toMatchObject({ state: 'done', endedAt: jobs[1].likely });
  expect(game.get(vera).roomId).toBe(game.get(grapple).roomId);
});

test('the chances agree with playing the plan over all faces', async () => {
  const cases = fc.record({
    points: fc.constantFrom([1, 1], [2], [1, 1, 1], [1, 2]),
    hours: fc.integer({ min: 1, max: 30 }),
    workers: fc.integer({ min: 1, max: 2 }),
    shift: fc.boolean(),
    outside: fc.boolean(),
    busy: fc.boolean(),
    paid: fc.boolean(),
  });
  await fc.assert(
    fc.property(cases, ({ points, hours, workers, shift, outside, busy, paid }) => {
      const { game, ship, vera, oskar, give, goOutside, input } = dock({ components: 3 });
      game.do('stock.find', { holderId: ship, good: 'holos', quantity: 60 });
      if (shift) game.do('campaign.edit', { workFrom: 10 * HOUR, workUntil: 18 * HOUR });
      if (outside) goOutside(vera);
      if (busy) game.do('job.create', { name: 'Watch', seconds: 2 * HOUR, workerId: vera, autoRefill: true });
      const targets = points.map((each, index) => ({
        id: give(ship, 'scanner', { condition: 1 }),
        points: each,
        paid: paid && index === 1,
      }));
      const request = input(targets, [vera, oskar].slice(0, workers), { deadline: game.now + hours * HOUR });
      const count = points.reduce((all, each) => all + each);
      const ready = points.map(() => 0);
      for (let cast = 0; cast < 6 ** count; cast++) {
        const faces = Array.from({ length: count }, (_, die) => 1 + (Math.floor(cast / 6 ** die) % 6));
        const played = Object.assign(Object.create(Session.prototype), game);
        const { ids } = played.do('ring.startRepairs', request, faces);

        // Whoever has finished outside stays there, and may come to gasp.
        played.spareDice = () => 1;
        played.advanceThrough(hours * HOUR);
        ids.forEach((id, index) => (ready[index] += Number(played.get(id).state === 'done')));
      }
      expect(odds(game.do('ring.planRepairs', request))).toEqual(
        ready.map((ways) => chance(ways, 6 ** count).fraction),
      );
    }),
    { numRuns: Number(process.env.HULLWATCH_TEST_RUNS ?? 10) },
  );
});
