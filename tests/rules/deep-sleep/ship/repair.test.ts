import { describe, expect, test } from 'vitest';
import { translator } from '#words/translator';
import { duel, SleepTable, three } from '../../../support/deep-sleep';
import { DAY, HOUR, plain } from '../../../support/session';

function battered() {
  const game = new SleepTable();
  const kite = game.ship('Kite', { hitPoints: 70, systems: 9, aiGlitches: 2 });
  const [bay, pods] = [
    game.module(kite, 'sickBay', { stats: { harm: 'disabled' } }),
    game.module(kite, 'sleepPods', { stats: { harm: 'destroyed' } }),
  ];
  game.person('Ann', { crewRole: 'engineer', mind: 12 }, { repair: 2 });
  game.do('stock.set', { holderId: kite, good: 'credits', quantity: 10_000 });
  return { game, kite, bay, pods };
}

describe('in the field', () => {
  test("it is the engineer's Mind + Repair, or the ship's Systems", () => {
    const { game, kite } = battered();
    expect(
      [{}, { workerId: null }].map((by) => game.do('deep-sleep.repairOdds', { placeId: kite, ...by }).target),
    ).toEqual([14, 11]);
  });

  test('success gives both d6 hit points and one chosen fault; a destroyed module is not offered', () => {
    const { game, kite, bay } = battered();
    expect(
      game
        .try('deep-sleep.fieldRepair', { placeId: kite }, [...three(14), 5])
        .prompt.choices.map(({ id }) => id),
    ).toEqual([`module:${bay}`, 'aiGlitches']);
    game.do('deep-sleep.fieldRepair', { placeId: kite }, [...three(14), 5], { mend: `module:${bay}` });
    expect([game.stats(kite).hitPoints, game.stats(bay).harm, game.warnings]).toEqual([75, 'none', []]);
  });

  test('failure gives nothing, a repeat warns until there is new damage, and hit points are capped', () => {
    const game = new SleepTable();
    const placeId = game.ship('Kite', { hitPoints: 98 });
    game.do('deep-sleep.fieldRepair', { placeId }, three(11));
    expect(game.stats(placeId).hitPoints).toBe(98);
    game.do('deep-sleep.fieldRepair', { placeId }, [...three(10), 6]);
    expect([game.stats(placeId).hitPoints, game.warnings]).toEqual([
      100,
      ['Kite has already had a field repair since it was last damaged'],
    ]);
    game.do('deep-sleep.hitShip', { placeId, amount: 3 });
    game.do('deep-sleep.fieldRepair', { placeId }, three(11));
    expect(game.warnings).toEqual([]);
  });

  test('in a fight it belongs in a turn', () => {
    const { game, kite } = duel();
    expect(game.try('deep-sleep.fieldRepair', { placeId: kite }).prompt.reason.code).toBe(
      'sleep.forbid.repairInFight',
    );
  });
});

test('with the engineer down, a combat repair is on Systems and gains from energy sent there', () => {
  const { game, ann } = duel({
    prepare: (table) => ({ ann: table.person('Ann', { crewRole: 'engineer' }, { repair: 2 }) }),
  });
  game.do('character.edit', { id: ann, status: 'down' });
  expect(
    game.draft(['repair', { type: 'redistribute', characteristic: 'systems' }]).steps[0].odds.target,
  ).toBe(11);
});

describe('a wreck', () => {
  function wrecked() {
    const { game, kite } = battered();
    game.do('deep-sleep.hitShip', { placeId: kite, amount: 70 }, [], {
      [`heavy:${kite}`]: 'nothing',
      [`zeroHull:${kite}`]: 'wrecked',
    });
    return { game, kite };
  }
  const SOUND = { atmosphere: 'breathable', gravity: 'full', stats: { wrecked: false } };

  test('is not patched in the field unless the GM overrules', () => {
    const { game, kite } = wrecked();
    expect(game.try('deep-sleep.fieldRepair', { placeId: kite }).prompt.reason.code).toBe(
      'sleep.forbid.wrecked',
    );
  });

  test('holds air again when a yard has rebuilt it', () => {
    const { game, kite } = wrecked();
    game.do('deep-sleep.service', { placeId: kite, at: 'shipyard', seconds: DAY });
    game.advanceThrough(DAY);
    expect(game.get(kite)).toMatchObject(SOUND);
  });

  test('is a ship again when the GM gives it hit points', () => {
    const { game, kite } = wrecked();
    game.do('place.edit', { id: kite, stats: { hitPoints: 100 } });
    expect(game.get(kite)).toMatchObject(SOUND);
  });
});

describe('at a station', () => {
  test('the quote is itemised, payment is in advance, and the work is done when the clock gets there', () => {
    const { game, kite, bay, pods } = battered();
    const order = { placeId: kite, seconds: DAY };
    const { lines, total } = game.do('deep-sleep.serviceQuote', order);
    expect(lines.map(({ label, price }) => [plain(translator('en').say(label)), price])).toEqual([
      ['Hit points, 30', 300],
      ['Sick bay disabled', 150],
      ['AI glitches, −2 to overload', 300],
    ]);
    game.do('deep-sleep.service', order);
    game.advance(23 * HOUR);
    expect([game.stock(kite, 'credits').free, game.stats(kite).hitPoints]).toEqual([10_000 - total, 70]);
    expect(game.advanceThrough(5 * HOUR)).toEqual(['2 08:00']);
    expect([game.stats(kite), game.stats(bay).harm, game.stats(pods).harm]).toMatchObject([
      { hitPoints: 100, aiGlitches: 0 },
      'none',
      'destroyed',
    ]);
  });

  test('too little money, or an empty order, is refused and changes nothing', () => {
    const { game, kite } = battered();
    game.do('stock.set', { holderId: kite, good: 'credits', quantity: 700 });
    const before = game.state();
    expect(game.refusal('deep-sleep.service', { placeId: kite, seconds: DAY })).toBe(
      'Not enough: 750 credits needed, and Kite has 700.',
    );
    expect(game.refusal('deep-sleep.service', { placeId: kite, seconds: DAY, lines: [] })).toContain(
      'Nothing is ordered',
    );
    expect(game.state()).toEqual(before);
  });

  test("a shipyard's work warns, and a cancelled order does nothing and may be refunded", () => {
    const { game, kite } = battered();
    const { id } = game.do('deep-sleep.service', {
      placeId: kite,
      seconds: DAY,
      lines: [{ code: 'upgrade:hull' }],
    });
    expect(game.warnings).toEqual(['Only a shipyard does this: Hull 10 → 11']);
    game.do('job.cancel', { id }, [], { refund: 'refund' });
    game.advance(2 * DAY);
    expect([game.stats(kite).hull, game.stock(kite, 'credits').free]).toEqual([10, 10_000]);
  });
});

test("a shipyard also replaces, upgrades and installs, at the GM's prices", () => {
  const { game, kite, pods } = battered();
  const lines = [
    { code: 'hitPoints' },
    { code: `replace:${pods}` },
    { code: 'upgrade:hull', price: 500 },
    { code: 'upgrade:shield' },
    { code: 'install:heatSinks' },
  ];
  game.do('deep-sleep.service', { placeId: kite, at: 'shipyard', seconds: 7 * DAY, lines });
  game.advanceThrough(7 * DAY);
  expect(game.stock(kite, 'credits').free).toBe(10_000 - 300 - 1200 - 500 - 2000 - 1600);
  expect(game.stats(kite)).toMatchObject({ hull: 11, hitPoints: 110, hitPointsMax: 110, shield: 2 });
  expect([game.stats(pods).harm, game.state().module.at(-1).template]).toEqual(['none', 'heatSinks']);
});
