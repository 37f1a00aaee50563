import { describe, expect, test } from 'vitest';
import { duel, three } from '../../../support/deep-sleep';

/** Four energy with no dice of their own. */
const TOO_MUCH = ['evade', 'cover', 'position', 'position'];
const FAILS = three(11);

test("overspending calls for one roll against Systems + the engineer's skill, whose odds the draft shows", () => {
  const { game } = duel({
    prepare: (table) => ({ ann: table.person('Ann', { crewRole: 'engineer' }, { systems: 2 }) }),
  });
  expect(game.draft(TOO_MUCH.slice(1)).overload).toBeNull();
  expect(game.draft([...TOO_MUCH, ...TOO_MUCH]).overload).toMatchObject({
    target: 12,
    chance: { fraction: '7/27' },
    withReroll: null,
  });
  game.turn([...TOO_MUCH, ...TOO_MUCH], three(12));
  expect(game.said.slice(-2)).toEqual([
    'Kite, overload: success, 12 against 12 (10 + 2 Systems)',
    'Shrike has the turn',
  ]);
});

describe('effect', () => {
  test('1 drops the shields until its next turn', () => {
    const { game, kite } = duel({ kite: { shield: 4 } });
    game.turn(TOO_MUCH, [...FAILS, 1]);
    game.turn(['volley'], [...three(4), 3, 3]);
    expect(game.stats(kite).hitPoints).toBe(94);
    game.do('deep-sleep.hitShip', { placeId: kite, amount: 6 });
    expect(game.stats(kite).hitPoints).toBe(92);
  });

  test('2 disables the module used last', () => {
    const { game, first, last } = duel({
      prepare: (table, kite) => ({
        last: table.module(kite, 'psiAmplifier'),
        first: table.module(kite, 'shieldProjector'),
      }),
    });
    game.turn(
      [first, last].map((moduleId) => ({ type: 'activate', moduleId })),
      [...FAILS, 2],
    );
    expect([game.stats(first).harm, game.stats(last).harm]).toEqual(['none', 'disabled']);
  });

  test('2 takes one at random if none has been used', () => {
    const { game, ids } = duel({
      prepare: (table, kite) => ({
        ids: ['sickBay', 'sleepPods'].map((template) => table.module(kite, template)),
      }),
    });
    game.turn(TOO_MUCH, [...FAILS, 2, 2]);
    expect(ids.map((id) => game.stats(id).harm)).toEqual(['none', 'disabled']);
  });

  test('3 blinds the sensors and is −2 to attack until repaired', () => {
    const { game, kite } = duel();
    game.turn(TOO_MUCH, [...FAILS, 3]);
    game.turn([]);
    expect(game.draft(['volley', 'scan'])).toMatchObject({
      steps: [{ odds: { target: 10 + 2 - 2 } }, {}],
      objections: [{ code: 'sleep.forbid.sensorsOut' }],
    });
    game.turn(['repair'], three(10));
    expect(game.stats(kite).sensorsOut).toBe(false);
  });

  test('4 deals d6 past the shields', () => {
    const { game, kite } = duel({ kite: { shield: 5 } });
    game.turn(TOO_MUCH, [...FAILS, 4, 3]);
    expect(game.stats(kite).hitPoints).toBe(97);
  });

  test('5 is −1 to later overloads, and adds up', () => {
    const { game } = duel({ kite: { ai: 'hull' } });
    const targets = [1, 2].map(() => {
      game.turn(TOO_MUCH, [...FAILS, 5], { 'overload:reroll': 'stands' });
      game.turn([]);
      return game.draft(TOO_MUCH).overload.target;
    });
    expect(targets).toEqual([9, 8]);
  });

  test.each([
    [10, false],
    [11, true],
  ])('6 rolls Hypernavigation, and %i means an emergency jump: %s', (total, left) => {
    const { game, kite } = duel();
    game.turn(TOO_MUCH, [...FAILS, 6, ...three(total)]);
    expect(game.vessel(kite).left).toBe(left);
  });

  test('6 is rolled again for a ship without engines, which cannot jump', () => {
    const { game, kite } = duel({ kite: { enginesOut: true } });
    game.turn(Array(4).fill({ type: 'redistribute', characteristic: 'hull' }), [...FAILS, 6, 4, 2]);
    expect([game.vessel(kite).left, game.stats(kite).hitPoints]).toEqual([false, 98]);
  });

  test('that cannot apply is rolled again: no shield, no module, no AI, sensors already out', () => {
    const { game, kite } = duel({ kite: { sensorsOut: true } });
    game.turn(TOO_MUCH, [...FAILS, 1, 2, 3, 5, 4, 6]);
    expect([
      game.said.filter((line) => line.includes('cannot apply')).length,
      game.stats(kite).hitPoints,
    ]).toEqual([4, 94]);
  });
});

test('the AI intervenes once a fight', () => {
  const { game } = duel({ kite: { ai: 'hull' } });
  expect(game.draft(TOO_MUCH).overload.withReroll.fraction).toBe('1/4');
  game.turn(TOO_MUCH, [...FAILS, ...three(10)], { 'overload:reroll': 'ai' });
  expect(game.warnings).toEqual([]);
  game.turn([]);
  expect(game.draft(TOO_MUCH).overload.withReroll).toBeNull();
});
