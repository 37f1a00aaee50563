import { describe, expect, test } from 'vitest';
import { SleepTable, three } from '../../../support/deep-sleep';
import { MINUTE } from '../../../support/session';

function table() {
  const game = new SleepTable();
  const ann = game.person('Ann', { mind: 12 }, { repair: 2 }, ['lucky', 'machineEar', 'coldSickness']);
  const bo = game.person('Bo', {}, { repair: 1 });
  return { game, ann, bo };
}

describe('a check', () => {
  test('itemises skill, help, traits and complications', () => {
    const { game, ann, bo } = table();
    const result = game.do(
      'deep-sleep.check',
      {
        characterId: ann,
        skill: 'repair',
        helperId: bo,
        traits: ['machineEar'],
        invoke: 'lucky',
        complications: 3,
      },
      three(14),
    );
    expect(game.said).toEqual([
      'Ann, Mind + Repair: success, 14 against 14 (12 + 2 Repair + 1 help (Bo) + 1 An ear for machines + 1 Lucky − 3 complications)',
    ]);
    expect(result).toMatchObject({ passed: true, margin: 0 });
  });

  test.each([
    [{ characteristic: 'mind' }, 10],
    [{ skill: 'medicine' }, 8],
    [{ skill: 'medicine', noSkill: -4 }, 6],
    [{ skill: 'repair', characteristic: 'reflexes' }, 11],
  ])('%j has the target %i', (input, target) => {
    const { game, bo } = table();
    expect(game.do('deep-sleep.checkOdds', { attacker: { characterId: bo, ...input } }).target).toBe(target);
  });

  test('takes a standing trait unasked where it applies, unless the GM leaves it out', () => {
    const { game, ann } = table();
    const target = (input) =>
      game.do('deep-sleep.checkOdds', { attacker: { characterId: ann, characteristic: 'body', ...input } })
        .target;
    expect([target({}), target({ traits: [] })]).toEqual([9, 10]);
  });

  test('a natural 3 succeeds and a natural 18 fails, whatever the target', () => {
    const { game, bo } = table();
    const check = (input, total) =>
      game.do('deep-sleep.check', { characterId: bo, characteristic: 'will', ...input }, three(total)).passed;
    expect([
      check({ complications: 20 }, 3),
      check({ complications: 20 }, 4),
      check({ bonus: 20 }, 18),
      check({ bonus: 20 }, 17),
    ]).toEqual([true, false, false, true]);
  });

  test('may be declared, and then no reroll is offered', () => {
    const { game, ann } = table();
    expect(
      game.do('deep-sleep.check', { characterId: ann, characteristic: 'will' }, [], { check: 'failure' })
        .passed,
    ).toBe(false);
  });

  test('an unskilled helper and locked psionics need the GM to overrule', () => {
    const { game, ann, bo } = table();
    expect(
      game.try('deep-sleep.check', { characterId: ann, skill: 'medicine', helperId: bo }).prompt.key,
    ).toBe(`helper:${ann}`);
    expect(game.try('deep-sleep.check', { characterId: bo, skill: 'telepathy' }).prompt.key).toBe(
      `psionics:${bo}`,
    );
    game.do('character.edit', { id: bo, stats: { psionics: true } });
    expect(game.do('deep-sleep.check', { characterId: bo, skill: 'telepathy' }, three(8)).passed).toBe(true);
  });
});

test('a trait is invoked once a scene, for +1 or for a reroll', () => {
  const { game, ann } = table();
  const check = { characterId: ann, characteristic: 'will' };
  expect(
    game.do('deep-sleep.check', check, [...three(11), ...three(10)], { 'check:reroll': 'trait:lucky' })
      .passed,
  ).toBe(true);
  expect(game.do('deep-sleep.check', check, three(11)).passed).toBe(false);
  expect(game.try('deep-sleep.check', { ...check, invoke: 'lucky' }).prompt.key).toBe(`trait:${ann}`);
  game.do('deep-sleep.newScene');
  expect(game.do('deep-sleep.check', { ...check, invoke: 'lucky' }, three(12)).passed).toBe(false);
  expect(game.stats(ann).traits[0].used).toBe(true);
});

describe('an opposed roll', () => {
  test.each([
    ['success beats failure', 12, 11, 'Ann'],
    ['the larger margin wins', 10, 7, 'Bo'],
    ['the smaller failure wins', 13, 12, 'Ann'],
    ['the defender keeps a tie', 10, 8, 'Bo'],
  ])('%s', (_rule, first, second, winner) => {
    const game = new SleepTable();
    const [attacker, defender] = [game.person('Ann', { mind: 12 }), game.person('Bo')].map((characterId) => ({
      characterId,
      characteristic: 'mind',
    }));
    const { winnerId } = game.do('deep-sleep.opposed', { attacker, defender }, [
      ...three(first),
      ...three(second),
    ]);
    expect(game.get(winnerId).name).toBe(winner);
  });

  test('between equals is won by the attacker in half of what is not a tie', () => {
    const game = new SleepTable();
    const [attacker, defender] = ['Ann', 'Bo'].map((name) => ({
      characterId: game.person(name),
      characteristic: 'mind',
    }));
    // 3d6 ties with itself in 4,332 of 46,656 ways.
    expect(game.do('deep-sleep.checkOdds', { attacker, defender }).win.value).toBeCloseTo(
      (46_656 - 4332) / 2 / 46_656,
      12,
    );
  });

  test('lets whoever is losing reroll, each side once', () => {
    const game = new SleepTable();
    const [ann, bo] = ['Ann', 'Bo'].map((name) => game.person(name, { fate: 3 }));
    const { winnerId } = game.do(
      'deep-sleep.opposed',
      {
        attacker: { characterId: ann, characteristic: 'mind' },
        defender: { characterId: bo, characteristic: 'mind' },
      },
      [12, 9, 7, 5].flatMap(three),
      { 'opposed:attacker:reroll': `fate:${ann}`, 'opposed:defender:reroll': `fate:${bo}` },
    );
    expect([winnerId, game.stats(ann).fate, game.stats(bo).fate]).toEqual([bo, 2, 2]);
  });
});

describe('Fate', () => {
  test.each([
    ['set', 3],
    ['add', 8],
  ])('a mission under the rule “%s” leaves %i', (missionFate, fate) => {
    const game = new SleepTable({ missionFate });
    const id = game.person('Ann', { fate: 5 });
    expect(game.do('deep-sleep.startMission').mission).toBe(1);
    expect(game.stats(id).fate).toBe(fate);
  });

  test.each([
    ['badTrait', 'Played a bad trait'],
    ['hardChoice', 'A hard choice or a personal cost'],
    ['sacrifice', 'A sacrifice for the crew'],
  ])('is awarded for %s', (reason, words) => {
    const { game, bo } = table();
    game.do('deep-sleep.awardFate', { characterId: bo, reason });
    expect([game.said, game.stats(bo).fate]).toEqual([[`Bo gains Fate, and has 1. ${words}`], 1]);
  });

  test('a reroll is offered after the dice, once, and the second roll stands', () => {
    const game = new SleepTable();
    const characterId = game.person('Ann', { fate: 3 });
    const check = { characterId, characteristic: 'body' };
    const { prompt, soFar } = game.try('deep-sleep.check', check, three(11));
    expect([prompt.choices.map(({ id }) => id), soFar[0].rolls[0].faces]).toEqual([
      ['stands', `fate:${characterId}`],
      three(11),
    ]);
    expect(
      game.do('deep-sleep.check', check, [11, 17].flatMap(three), { 'check:reroll': `fate:${characterId}` }),
    ).toMatchObject({ passed: false, margin: -7 });
    expect(game.do('deep-sleep.check', { ...check, beyondControl: true }, three(11)).passed).toBe(false);
    expect(game.stats(characterId).fate).toBe(2);
  });

  test('shapes a scene, and starts or extends a countdown; with none left the GM may overrule', () => {
    const game = new SleepTable();
    const characterId = game.person('Ann', { fate: 3 });
    game.do('deep-sleep.intervene', { characterId, remark: 'I know the guard' });
    expect(game.said).toEqual(['Ann spends Fate to shape the scene (2 left): I know the guard']);
    const { id: countdownId } = game.do('deep-sleep.delay', {
      characterId,
      seconds: 5 * MINUTE,
      name: 'Meltdown',
    });
    game.do('deep-sleep.delay', { characterId, seconds: 10 * MINUTE, countdownId });
    expect(game.advanceThrough(60 * MINUTE)).toEqual(['1 08:15']);
    expect(game.try('deep-sleep.intervene', { characterId }).prompt.key).toBe('noFate');
    game.do('deep-sleep.intervene', { characterId }, [], { noFate: 'overrule' });
    expect(game.stats(characterId).fate).toBe(0);
  });
});
