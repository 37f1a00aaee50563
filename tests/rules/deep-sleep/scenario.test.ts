import { expect, test } from 'vitest';
import { successChance } from '#rules/deep-sleep/under-roll';
import { duel, SleepTable } from '../../support/deep-sleep';

test('stealth upkeep, an aimed attack and evasion overload the ship, and a Fate reroll stands', () => {
  const { game, kite, pilot } = duel({
    kite: { hull: 8, systems: 11, shield: 3, ai: 'sensors', aiGlitches: 1 },
    prepare(table, ship) {
      table.do('module.switch', { id: table.module(ship, 'stealthShroud'), on: true });
      return { pilot: table.person('Pilot', { fate: 3, crewRole: 'pilot' }, { piloting: 2 }) };
    },
  });
  expect(game.stats(kite)).toMatchObject({ hitPoints: 80, hitPointsMax: 80 });
  const draft = game.draft(['aimed', 'evade']);
  expect(draft).toMatchObject({
    energy: 3,
    upkeep: 1,
    spent: 4,
    overload: { target: 10, chance: { fraction: '1/2' } },
  });
  expect(draft.steps[0].odds).toMatchObject({ target: 8, chance: { fraction: '7/27' } });

  game.turn(['aimed', 'evade'], [4, 4, 4, 4, 4, 3, 6, 6, 6, 4, 5], {
    'attack:reroll': 'stands',
    'overload:reroll': `fate:${pilot}`,
  });
  expect(game.said).toEqual([
    'Kite spends 4 of 3 energy, 1 of it on stealth',
    'Kite → Shrike, Aimed attack: a miss, 12 against 8 (10 − 2 aiming)',
    'Kite evades: −2 to attacks on it until its next turn',
    'Kite, overload: failure, 11 against 10 (11 − 1 AI glitches)',
    'Pilot spends Fate on a reroll; 2 left',
    'Kite, overload: failure, a natural 18 against 10 (11 − 1 AI glitches)',
    'Kite, overload effect 4. A surge deals d6 to the hull, past the shields.',
    'Kite takes 5 damage: 80 → 75/80',
    'Shrike has the turn',
  ]);
  expect(game.stats(pilot).fate).toBe(2);

  game.turn(['volley', 'volley'], [1, 1, 2, 1, 1, 1, 1, 2, 4, 5]);
  expect(game.stats(kite)).toMatchObject({ hitPoints: 69, hitPointsMax: 80 });
  expect(game.draft([])).toMatchObject({ energy: 3, upkeep: 1, spent: 1, overload: null });
});

test.each([
  [2, '1/216'],
  [8, '7/27'],
  [10, '1/2'],
  [12, '20/27'],
  [18, '215/216'],
])('the chance against %i is %s', (target, fraction) => {
  expect(successChance(target).fraction).toBe(fraction);
});

test('against 10 with a reroll it is 3/4, and a reroll is counted only if there is one', () => {
  const game = new SleepTable();
  const odds = (fate, beyondControl = false) =>
    game.do('deep-sleep.checkOdds', {
      attacker: { characterId: game.person('Ann', { fate }), characteristic: 'mind', beyondControl },
    }).withReroll;
  expect([odds(1).fraction, odds(0), odds(1, true)]).toEqual(['3/4', null, null]);
});
