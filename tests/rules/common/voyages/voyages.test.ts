import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hexAt, hexesBetween, centreOf } from '#rules/common/model/hexes';
import { profession } from '#rules/starlight/professions';
import { SleepTable, three } from '../../../support/deep-sleep';
import { clockText, DAY, HOUR, Session } from '../../../support/session';
import { voyageTable } from '../../../support/voyages';

const hex = fc.record({ column: fc.integer({ min: 1, max: 9 }), row: fc.integer({ min: 1, max: 9 }) });

function starlight(options = {}, ...professions) {
  const table = voyageTable({ game: new Session({ game: 'starlight' }), ...options });
  professions.forEach((name, index) =>
    table.game.do('character.edit', {
      id: table.crew[index],
      stats: { secondaryProfession: profession(name) },
    }),
  );
  return table;
}

describe('the chart', () => {
  test.each([
    [[1, 1], [2, 1], 1],
    [[1, 1], [2, 2], 2],
    [[2, 1], [3, 2], 1],
    [[1, 1], [4, 1], 3],
    [[1, 1], [32, 40], 55],
  ])('from %j to %j is %i hexes', (from, to, hexes) => {
    const game = new Session();
    const [fromId, toId] = [from, to].map(
      ([column, row]) => game.do('system.create', { name: 'X', column, row }).id,
    );
    expect(game.do('chart.distance', { fromId, toId })).toEqual({ hexes });
  });

  test('a point is in the hex whose centre it is', async () => {
    await fc.assert(
      fc.property(hex, (each) => {
        expect(hexAt(centreOf(each))).toEqual({ ...each });
      }),
    );
  });

  test('a hex holds one system', () => {
    const { game, goal } = voyageTable();
    expect(game.refusal('system.create', { name: 'Twin', column: 1, row: 1 })).toBe(
      'Hex 0101 already has a system, Home.',
    );
    expect(game.refusal('system.edit', { id: goal, column: 1 })).toMatch(/already has/);
    game.do('system.remove', { id: goal });
    expect(game.refusal('system.create', { name: 'Heir', column: 4, row: 1 })).toBe('done');
  });

  test('clusters are named, apart from each other, and within a short reach', () => {
    const game = new Session();
    game.spareDice = (sides) => Math.min(sides, 7);
    const clusters = [40, 3, 12].map((count) =>
      game.do('generate.cluster', { count }).ids.map((id) => game.get(id)),
    );
    expect(new Set(clusters.flat().map(({ name }) => name.key)).size).toBe(55);
    for (const systems of clusters)
      for (const [index, system] of systems.entries())
        expect(index === 0 || systems.slice(0, index).some((other) => hexesBetween(system, other) <= 2)).toBe(
          true,
        );
  });

  test('the players see what was shown or visited, and their ship on its way', () => {
    const { game, start, system, goal, home } = voyageTable({ food: 99 });
    const secret = system('Lair', 9, 9);
    game.do('lane.create', { fromId: home, toId: secret });
    const chart = () => game.do('players.scene').chart;
    expect(chart()).toMatchObject({ systems: [{ name: 'Home' }], lanes: [], upFront: false });
    start();
    game.advance(3 * DAY);
    expect(chart()).toMatchObject({ upFront: true, ships: [{ at: [3.75, 2.16], course: [] }] });
    expect(JSON.stringify(chart())).not.toMatch(/Goal|Lair/);
    game.advance(3 * DAY);
    expect(chart().systems.map(({ name }) => name)).toEqual(['Home', 'Goal']);
    game.do('players.show', { id: secret });
    game.do('players.show', { id: goal, shown: false });
    expect(chart()).toMatchObject({ systems: [{ name: 'Home' }, { name: 'Lair' }], lanes: [] });
  });
});

describe('a voyage', () => {
  test('of three hexes arrives on day 7 with 3 fuel, after a stop for food on day 6', () => {
    const { game, quote, start, left, where, goal } = voyageTable();
    const quoted = quote();
    expect([quoted.hexes, quoted.fuel, clockText(quoted.arrives), clockText(quoted.foodShortAt)]).toEqual([
      3,
      3,
      '7 08:00',
      '6 18:00',
    ]);
    start();
    expect([game.time, where(), left()]).toEqual(['1 08:00', null, [3, 20]]);
    expect(game.advanceThrough(7 * DAY)).toEqual(['6 18:00', '7 08:00']);
    expect([where(), left()]).toEqual([goal, [3, 0]]);
  });

  test('takes the quickest of reach and lanes, and pays for each leg as it begins', () => {
    const { game, quote, start, system, home, goal, left } = voyageTable({
      food: 99,
      drive: { longestLeg: 1 },
    });
    expect(() => quote()).toThrow(/longest leg of 3 would do/);
    const near = system('Near', 2, 1);
    expect(() => quote()).toThrow(/longest leg is 1. A longest leg of 2 would do/);
    game.do('lane.create', { fromId: goal, toId: near, seconds: HOUR, fuel: 4 });
    game.do('lane.create', { fromId: home, toId: goal, seconds: 9 * DAY, fuel: 0 });
    expect(quote()).toMatchObject({
      fuel: 5,
      seconds: 2 * DAY + HOUR,
      legs: [{ byLane: false }, { byLane: true }],
    });
    start();
    expect(left()[0]).toBe(5);
    expect(game.advance(2 * DAY).stops).toEqual([]);
    expect(left()[0]).toBe(1);
  });

  test('a week for each leg, as in Traveller, prefers long legs', () => {
    const { quote, system } = voyageTable({
      drive: { longestLeg: 2, secondsPerHex: 0, secondsPerLeg: 7 * DAY },
    });
    system('A', 2, 1);
    system('B', 3, 1);
    expect(quote()).toMatchObject({ seconds: 14 * DAY, fuel: 3 });
  });

  test('costs nothing with no fuel gauge', () => {
    const { game, quote, start, tank, where, goal } = voyageTable({ food: 99 });
    game.do('gauge.remove', { id: tank });
    expect(quote()).toMatchObject({ fuel: 0, fuelShortAt: null });
    start();
    game.advance(6 * DAY);
    expect(where()).toBe(goal);
  });

  test('with too little fuel drifts where it runs out, until the GM lets it on', () => {
    const { game, quote, start, ship, tank, left, where, goal } = voyageTable({ fuel: 2, food: 99 });
    expect(clockText(quote().fuelShortAt)).toBe('5 08:00');
    start();
    expect(game.advanceThrough(10 * DAY)).toEqual(['5 08:00']);
    game.do('gauge.edit', { id: tank, value: 5 });
    expect(clockText(game.do('voyage.resume', { placeId: ship }).arrives)).toBe('13 08:00');
    game.advance(2 * DAY);
    expect([where(), left()[0]]).toEqual([goal, 4]);
  });

  test('waits in a system for the fuel of its next leg, and can be called off there', () => {
    const { game, start, system, ship, where } = voyageTable({ fuel: 1, food: 99, drive: { longestLeg: 2 } });
    const near = system('Near', 2, 1);
    start();
    game.advance(9 * DAY);
    expect([game.time, where()]).toEqual(['3 08:00', near]);
    expect(game.warnings).toEqual(['Tug waits at Near, 2 short of the fuel for the next leg']);
    game.do('voyage.halt', { placeId: ship });
    expect([game.state().voyage, game.state().voyageLeg, where()]).toEqual([[], [], near]);
  });

  test('is halted, and diverted with the fuel for the rest returned', () => {
    const { game, start, quote, ship, home, left, where } = voyageTable({ food: 99 });
    start();
    game.advance(2 * DAY);
    game.do('voyage.halt', { placeId: ship });
    expect(game.advance(9 * DAY).stops).toEqual([]);
    expect(quote(home)).toMatchObject({ seconds: 2 * DAY, fuelLeft: 4 });
    start(home);
    game.advance(2 * DAY);
    expect([where(), left()[0]]).toEqual([home, 4]);
  });

  test("within a system takes the GM's time and fuel", () => {
    const { game, order, start, station, home, left, where } = voyageTable();
    const dock = station(home);
    expect(game.refusal('voyage.start', order(dock))).toMatch(/say how long/);
    start(dock, { seconds: 5 * HOUR, fuel: 2 });
    expect(where()).toBeNull();
    expect(game.advanceThrough(6 * HOUR)).toEqual(['1 13:00']);
    expect([where(), left()[0]]).toEqual([home, 4]);
  });

  test('rolls its table every so often, but not on arrival; its quote lists jobs and payments', () => {
    const { game, quote, start, ship, crew } = voyageTable({ food: 99 });
    const rows = [
      { low: 1, high: 1, text: 'Calm' },
      { low: 2, high: 2, text: 'Pirates' },
    ];
    const travelTableId = game.do('rollTable.create', { name: 'Void', rows }).id;
    game.do('place.edit', { id: ship, travelTableId, travelSeconds: 3 * DAY });
    game.do('job.create', { name: 'Weld', seconds: DAY, workerId: crew[0] });
    game.do('countdown.create', {
      name: 'Loan',
      seconds: 5 * DAY,
      stop: 'never',
      targetId: ship,
      good: 'holos',
      change: -75,
    });
    game.do('countdown.create', { name: 'Later', seconds: 7 * DAY });
    expect(quote()).toMatchObject({
      jobs: [{ at: game.now + DAY }],
      dues: [{ at: game.now + 5 * DAY, payment: true }],
    });
    start();
    game.spareDice = () => 2;
    expect(game.advanceThrough(6 * DAY)).toEqual(['2 08:00', '4 08:00', '7 08:00']);
  });

  test('ends when the GM puts the ship somewhere', () => {
    const { game, start, ship, goal } = voyageTable();
    start();
    expect(game.refusal('system.remove', { id: goal })).toMatch(/on the route of Tug/);
    game.do('place.edit', { id: ship, systemId: goal });
    expect(game.state().timer.map(({ type }) => type)).toEqual(['meal']);
  });
});

describe('provisions', () => {
  test('a short meal takes what there is and stops the clock once; then hungry days are counted', () => {
    const { game, ship, larder, left } = voyageTable({ food: 6 });
    expect(game.do('view.place', { id: ship })).toMatchObject({ foodDays: 1, fuelHexes: 6 });
    expect(game.advanceThrough(4 * DAY)).toEqual(['2 18:00']);
    expect([left()[1], game.get(ship).hungryDays]).toEqual([0, 3]);
    expect(game.do('view.bridge', { seconds: DAY }).attention[0].message.params.count).toBe(3);
    game.do('gauge.edit', { id: larder, value: 4 });
    expect(game.advanceThrough(2 * DAY)).toEqual(['6 18:00']);
  });

  test('only the living who eat are fed, from a stack as well, and a rest takes no second meal', () => {
    const { game, ship, crew, larder, left } = voyageTable();
    const tins = game.do('item.add', { holderId: ship, name: 'Tins', quantity: 9 }).id;
    game.do('place.edit', { id: ship, larderId: tins });
    game.do('crew.eating', { characterIds: crew.slice(0, 2), eats: false });
    game.do('character.edit', { id: crew[2], status: 'dead' });
    game.do('rest.start', { characterIds: [crew[3]], kind: game.game.rest.kinds[0].id, foodId: larder });
    game.spareDice = () => 1;
    game.advanceThrough(2 * DAY);
    expect([game.get(tins).quantity, left()[1]]).toEqual([7, 20]);
    game.do('item.give', { id: tins, toId: crew[3] });
    expect(game.warnings.join()).toMatch(/lost its larder/);
  });

  test('naming a larder offers to end the countdowns that drain it', () => {
    const { game, ship, larder } = voyageTable({ drive: { larderId: null } });
    game.do('countdown.create', { name: 'Meals', every: DAY, targetId: larder, change: -4 });
    expect(game.try('place.edit', { id: ship, larderId: larder }).prompt.key).toBe('countdowns');
    game.do('place.edit', { id: ship, larderId: larder }, [], { countdowns: 'end' });
    expect([game.state().countdown, game.state().timer.length]).toEqual([[], 1]);
  });

  test('a new mealtime neither skips a meal nor serves one twice', () => {
    const { game, left } = voyageTable();
    game.advance(11 * HOUR);
    game.do('campaign.edit', { mealTime: 20 * HOUR });
    game.advance(DAY + 2 * HOUR);
    expect(left()[1]).toBe(12);
  });
});

describe("each game's own", () => {
  test('with a Cook the food lasts, and 2 are left', () => {
    const { game, quote, start, left } = starlight({}, 'cook');
    expect(quote()).toMatchObject({ foodShortAt: null, foodLeft: 2 });
    start();
    expect(game.advanceThrough(6 * DAY)).toEqual(['7 08:00']);
    expect(left()).toEqual([3, 2]);
  });

  test("a Navigator's and a Cook's fractions are carried over", () => {
    const { game, start, system, home, left } = starlight(
      { aboard: 3, drive: { secondsPerHex: DAY } },
      'navigator',
      'cook',
    );
    const near = system('Near', 2, 1);
    for (const toId of [near, home, near, home]) {
      start(toId);
      game.advance(DAY);
    }
    expect(left()).toEqual([3, 11]);
  });

  test.each([
    [6, 0.8],
    [13, 1.15],
  ])('a jump that rolls %i against 10 takes %f of the time', (total, share) => {
    const { game, order, where, goal } = voyageTable({ game: new SleepTable(), aboard: 0 });
    const { arrives } = game.do('deep-sleep.jump', order(), three(total));
    expect([arrives - game.now, game.state().countdown]).toEqual([Math.round(6 * DAY * share), []]);
    game.advance(arrives - game.now);
    expect(where()).toBe(goal);
  });

  test("a jump's margin changes the time by at most half", () => {
    const { game, order } = voyageTable({
      game: new SleepTable(),
      aboard: 0,
      drive: { stats: { hypernavigation: 16 } },
    });
    expect(game.do('deep-sleep.jump', order(), three(4)).arrives - game.now).toBe(3 * DAY);
  });

  test('an emergency jump lands in a system nearby', () => {
    const { game, ship, system, where } = voyageTable({ game: new SleepTable(), aboard: 0 });
    const near = system('Near', 2, 2);
    game.engage(ship, game.ship('Shrike', {}, false));
    game.turn(
      Array.from({ length: 6 }, () => 'evade'),
      [...three(17), 6, ...three(17), 1],
    );
    expect(where()).toBe(near);
  });
});

describe('on any chart', () => {
  const small = (max) => fc.integer({ min: 0, max });
  const setting = fc.record({
    hexes: fc.uniqueArray(
      hex.filter(({ row }) => row > 1),
      { minLength: 2, maxLength: 8, selector: JSON.stringify },
    ),
    lanes: fc.array(fc.tuple(small(7), small(7), small(50), small(4)), { maxLength: 3 }),
    drive: fc.record({
      secondsPerHex: small(2 * DAY),
      secondsPerLeg: small(DAY),
      fuelPerHex: small(2),
      longestLeg: fc.constantFrom(null, 4, 6),
    }),
    supplies: fc.record({ fuel: small(20), food: small(30), aboard: fc.integer({ min: 2, max: 5 }) }),
    professions: fc.subarray(['navigator', 'cook']),
  });

  function setUp({ hexes, lanes, drive, supplies, professions }) {
    const table = starlight({ ...supplies, drive }, ...professions);
    const ids = hexes.map(({ column, row }) => table.system('S', column, row));
    for (const [from, to, hours, fuel] of lanes)
      table.game.try('lane.create', {
        fromId: ids[from] ?? table.home,
        toId: ids[to] ?? table.goal,
        seconds: (hours + 1) * HOUR,
        fuel,
      });
    fc.pre(table.game.try('voyage.quote', table.order(ids[0])).status === 'done');
    return { ...table, toId: ids[0] };
  }

  test('a quote is what then happens', async () => {
    await fc.assert(
      fc.property(setting, (each) => {
        const { game, quote, start, left, where, toId } = setUp(each);
        const quoted = quote(toId);
        start(toId);
        const stops = game.advanceThrough(quoted.seconds);
        const ends = quoted.fuelShortAt ?? quoted.arrives;
        const expected = [quoted.foodShortAt, ends].filter((at) => at !== null).toSorted((a, b) => a - b);
        expect([...new Set(stops)]).toEqual([...new Set(expected.map(clockText))]);
        expect(left()).toEqual([quoted.fuelLeft, quoted.foodLeft]);
        const isEnough = quoted.fuel <= each.supplies.fuel;
        expect([quoted.fuelShortAt === null, where() === toId]).toEqual([isEnough, isEnough]);
        expect(isEnough && left()[0]).toBe(isEnough && each.supplies.fuel - quoted.fuel);
      }),
      { numRuns: 60 },
    );
  });

  test('advancing by a and then b is advancing by a + b', async () => {
    await fc.assert(
      fc.property(setting, small(5 * DAY), small(9 * DAY), (each, a, b) => {
        const [stepwise, atOnce] = [[a, b], [a + b]].map((spans) => {
          const { game, start, toId } = setUp(each);
          start(toId);
          for (const seconds of spans) game.advanceThrough(seconds);
          const { clock: _clock, timer, ...records } = game.state();
          return { records, timers: timer.map(({ type, due }) => [type, due]) };
        });
        expect(stepwise.records).toEqual(atOnce.records);
        expect(new Map(stepwise.timers)).toEqual(new Map(atOnce.timers));
      }),
      { numRuns: 30 },
    );
  });
});
