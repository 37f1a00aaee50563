import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chance } from '#rules/core/odds';
import { PERKS } from '#rules/starlight/content/perks';
import { profession } from '#rules/starlight/professions';
import { starlightTable } from '../../support/starlight';

function captain(stats = {}, fields = {}) {
  const { game, hire } = starlightTable();
  const professions = {
    mainProfession: profession('pilot'),
    secondaryProfession: profession('administrator'),
  };
  const id = hire('Captain', { influence: 2, ...professions, ...stats }, fields);
  const input = ({ difficulty = 1, modifier = 0, ...shape } = {}) => ({
    rollers: [{ characterId: id, characteristic: 'influence', ...shape }],
    difficulty,
    modifier,
  });
  return {
    game,
    hire,
    id,
    input,
    odds: (task) => game.do('starlight.checkOdds', input(task))[0],
    passes: (task, faces = [], answers = {}) =>
      game.do('starlight.check', input(task), faces, answers).passedIds.length > 0,
  };
}

test('the haggle: (4, 1) and a d3 of 1 are one good and one weak success, short of 2', () => {
  const { game, passes } = captain();
  expect(passes({ difficulty: 2, profession: 'secondary' }, [4, 1, 1])).toBe(false);
  expect(game.said).toEqual([
    'Captain fails (Influence 2, Administrator d3): ½ + 0 + 1 Administrator = 1 good and 1 weak against 2',
  ]);
  expect(game.events[0].rolls).toEqual([
    { dice: [6, 6, 3], faces: [4, 1, 1], worth: [0.5, 0, 1], by: 'app' },
  ]);
});

test.each([
  [1, 'none', 0, '2/3'],
  [2, 'none', 1, '2/3'],
  [3, 'none', 2, '10/27'],
  [2, 'secondary', 2, '8/9'],
  [3, 'secondary', 3, '20/27'],
  [1, 'main', 5, '7/18'],
])(
  '%i dice with the profession %s against %i succeed %s of the time',
  (influence, slot, difficulty, fraction) => {
    expect(captain({ influence }).odds({ profession: slot, difficulty }).chance.fraction).toBe(fraction);
  },
);

const everyRoll = (dice) =>
  dice.reduce(
    (rolls, sides) =>
      rolls.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
    [[]],
  );

test('the odds shown are the share of all rolls that succeed', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: -1, max: 2 }),
      fc.constantFrom('none', 'secondary'),
      fc.nat(4),
      (influence, slot, difficulty) => {
        const { odds, passes } = captain({ influence });
        const task = { profession: slot, difficulty };
        const rolls = everyRoll(odds(task).dice);
        expect(odds(task).chance).toEqual(
          chance(rolls.filter((faces) => passes(task, faces)).length, rolls.length),
        );
      },
    ),
    { numRuns: 15 },
  );
});

test.each([
  [[3, 4], 1, true],
  [[2, 4], 1, false],
  [[1, 5], 1, true],
  [[6, 4], 2, false],
  [[5, 6], 2, true],
  [[3, 1], 0, true],
  [[2, 2], 0, false],
])('%j against %i succeeds: %s', (faces, difficulty, passed) => {
  expect(captain().passes({ difficulty }, faces)).toBe(passed);
});

test('a task brought down to 0 is automatic, and one that starts there is rolled', () => {
  const { game, odds, passes } = captain();
  expect(passes({ difficulty: 2, modifier: -2 })).toBe(true);
  expect(game.said[0]).toContain('automatic at difficulty 0 (2 − 2 situation)');
  expect([-1, 0].map((modifier) => odds({ difficulty: 0, modifier }).verdict)).toEqual(['automatic', 'roll']);
});

test('6 is impossible, unless the GM overrules it', () => {
  const { game, id, input, odds, passes } = captain();
  const task = { difficulty: 5, modifier: 1, profession: 'main' };
  expect(odds(task)).toMatchObject({ verdict: 'impossible', chance: { value: 0 } });
  expect(game.try('starlight.check', input(task)).prompt.key).toBe(`impossible:${id}`);
  expect(passes(task, [5, 1, 5], { [`impossible:${id}`]: 'overrule' })).toBe(true);
});

test.each([
  ['a skill below 0', { influence: 4 }, { skill: -1 }],
  [
    'a negative skill on the sheet',
    { influence: 4, perks: [{ kind: 'skill', name: 'Rude', dice: -1 }] },
    { perks: [0] },
  ],
  ['a pool of 0', { influence: 1, perks: [PERKS.gambler] }, { perks: [0] }],
])('%s is one die, weak on 5 or 6, and a profession still applies', (_name, stats, shape) => {
  const { odds, passes } = captain(stats);
  expect(odds({ ...shape, difficulty: 0 })).toMatchObject({ dice: [6], chance: { fraction: '1/3' } });
  expect([4, 5].map((face) => passes({ ...shape, difficulty: 0 }, [face]))).toEqual([false, true]);
  expect(passes({ ...shape, difficulty: 1 }, [6])).toBe(false);
  expect(passes({ ...shape, difficulty: 2, profession: 'secondary' }, [1, 2])).toBe(true);
});

test('perks, their drawbacks and flaws change the pool only when switched on', () => {
  const { odds } = captain({ influence: 3, perks: [PERKS.famousFace, PERKS.gambler, PERKS.haggler] });
  const shapes = [{}, { perks: [0, 2] }, { drawbacks: [0] }, { perks: [1], drawbacks: [2] }, { skill: 2 }];
  expect(shapes.map((shape) => odds(shape).dice.length)).toEqual([3, 5, 2, 1, 5]);
});

test('at half health everything is 1 harder, unless the GM waives it', () => {
  const difficultyAt = (health, shape = {}) => captain({}, { health, healthMax: 8 }).odds(shape).difficulty;
  expect([difficultyAt(5), difficultyAt(4), difficultyAt(4, { ignoreWound: true })]).toEqual([1, 2, 1]);
});

test('each of a group rolls alone, and the GM may declare any of them', () => {
  const { game, hire, id } = captain();
  const mate = hire('Mate');
  const rollers = [id, mate].map((characterId) => ({ characterId, characteristic: 'craft' }));
  expect(game.do('starlight.check', { rollers }, [2], { [`check:${mate}`]: 'success' }).passedIds).toEqual([
    mate,
  ]);
  expect(game.said.slice(1)).toEqual(['Mate succeeds (Craft 1): declared by the GM', '1 of 2 succeed']);
});

test('in an opposed roll more good successes win, a weak one breaks no tie, and a wound costs one', () => {
  const { game, hire, id } = captain({ influence: 1 });
  const rival = hire('Rival');
  const [first, second] = [id, rival].map((characterId) => ({ characterId, characteristic: 'influence' }));
  const oppose = (faces, answers = {}) => game.do('starlight.opposed', { first, second }, faces, answers);
  expect(game.do('starlight.opposedOdds', { first, second })).toMatchObject({
    rollers: [{ chance: { fraction: '2/9' } }, { chance: { fraction: '2/9' } }],
    tie: { fraction: '5/9' },
  });
  expect([oppose([5, 4]), oppose([4, 1]), oppose([], { opposed: 'second' })]).toEqual([
    { winnerId: id, margin: 1 },
    { winnerId: null, margin: 0 },
    { winnerId: rival, margin: 0 },
  ]);
  game.do('character.damage', { id, amount: 4 });
  expect(oppose([5, 5]).winnerId).toBe(rival);
});

test('what cannot be rolled is refused with the cause', () => {
  const { game, input } = captain({ mainProfession: null });
  expect([
    game.refusal('starlight.check', input({ perks: [3] })),
    game.refusal('starlight.check', input({ profession: 'main' })),
    game.refusal('starlight.check', input({ difficulty: -1 })),
    game.refusal('starlight.check', input({ profession: 'secondary' }), { check: [1, 1, 4] }),
  ]).toEqual([
    'Captain has no perk at place 3 that can be used so.',
    'Captain has none to roll: Main profession.',
    'Difficulty: must be at least 0.',
    expect.stringMatching(/d3.*4/),
  ]);
});
