import { expect, test } from 'vitest';
import { SleepTable, three } from '../../../support/deep-sleep';

/** Ann (Reflexes 12, Shooting 2) goes first, then the boarder, then Bo. */
function brawl({ weapon = 'pistol', fate = 0, houseRules = {} } = {}) {
  const game = new SleepTable(houseRules);
  const [ann, bo] = [game.person('Ann', { reflexes: 12, fate }, { shooting: 2 }), game.person('Bo')];
  const gun = game.do('item.add', { holderId: ann, template: weapon }).id;
  const fight = game.do('encounter.start', { characterIds: [bo, ann] }).id;
  const [foe] = game.do('encounter.addFoes', { template: 'boarder' }).ids;
  game.do('deep-sleep.pass', {}, [10, 8, 12].flatMap(three));
  return { game, ann, bo, foe, gun, fight };
}

test('initiative is 3d6 + Reflexes, rolled once, highest first; a round takes 10 seconds', () => {
  const { game, ann, bo, foe } = brawl();
  expect(game.said.slice(0, 3)).toEqual([
    'Ann: initiative 10 + 12 Reflexes = 22',
    'Bo: initiative 8 + 10 Reflexes = 18',
    'Boarder: initiative 12 + 9 Reflexes = 21',
  ]);
  const turns = [1, 2, 3, 4].map(() => game.do('deep-sleep.pass'));
  expect(turns).toEqual([
    { round: 1, turnId: foe },
    { round: 1, turnId: bo },
    { round: 2, turnId: ann },
    { round: 2, turnId: foe },
  ]);
  expect(game.time).toBe('1 08:00:10');
});

test('the length of a round is a house rule, and a latecomer rolls initiative on the next pass', () => {
  const { game, foe, bo } = brawl({ houseRules: { roundSeconds: 6 } });
  const [late] = game.do('encounter.addFoes', { template: 'marine' }).ids;
  expect([
    game.do('deep-sleep.pass', {}, three(18)).turnId,
    game.do('deep-sleep.pass').turnId,
    game.do('deep-sleep.pass').turnId,
  ]).toEqual([late, foe, bo]);
  game.do('deep-sleep.pass');
  expect(game.time).toBe('1 08:00:06');
});

test("an attack is a check with the weapon's skill, deals its dice, uses a round and passes the turn", () => {
  const { game, foe, gun } = brawl();
  game.do('deep-sleep.attack', { targetId: foe }, [...three(14), 3, 4]);
  expect(game.said).toEqual([
    'Ann → Boarder, Pistol: a hit, 14 against 14 (12 + 2 Shooting)',
    'Ann rolls 2d6 for damage: 3 + 4 = 7',
    'Boarder takes 7 damage: 18 → 11/18',
    'Boarder has the turn',
  ]);
  expect(game.get(gun).ammo).toBe(11);
});

test('bare hands without the skill are Body − 2 for d3', () => {
  const { game, foe } = brawl();
  game.do('deep-sleep.attack', { targetId: foe, weaponId: null }, [...three(8), 3]);
  expect(game.said[0]).toContain('8 against 8 (10 − 2 no skill)');
  expect(game.get(foe).health).toBe(15);
});

test('a stunner harms Stress, and at 0 its target may flee, which leaves the turn where it is', () => {
  const { game, ann, foe, fight } = brawl({ weapon: 'stunner' });
  game.do('deep-sleep.attack', { targetId: foe }, three(9), {
    damage: { total: 16 },
    [`zeroStress:${foe}`]: 'flees',
  });
  expect(game.get(foe)).toMatchObject({ health: 18, stats: { stress: 0 } });
  expect(game.get(fight).turnId).toBe(ann);
});

test('Fate turns a miss into a hit before any damage is rolled', () => {
  const { game, ann, foe } = brawl({ fate: 1 });
  expect(
    game.do('deep-sleep.attack', { targetId: foe }, [...three(15), ...three(5), 1, 1], {
      'attack:reroll': `fate:${ann}`,
    }).hit,
  ).toBe(true);
  expect([game.get(foe).health, game.stats(ann).fate]).toEqual([16, 0]);
});

test('acting out of turn or with an empty gun needs the GM to overrule, and an ambusher does not', () => {
  const { game, ann, bo, foe, gun, fight } = brawl();
  expect(game.try('deep-sleep.attack', { attackerId: bo, targetId: foe }).prompt.key).toBe('outOfTurn');
  game.do('item.edit', { id: gun, ammo: 0 });
  expect(game.try('deep-sleep.attack', { targetId: foe }).prompt.key).toBe(`empty:${ann}`);
  const [lurker] = game.do('encounter.addFoes', { template: 'holdStalker', hidden: true }).ids;
  game.do('deep-sleep.attack', { attackerId: lurker, targetId: ann }, three(17));
  expect([game.said[0], game.get(fight).turnId]).toEqual(['Hold stalker comes out of hiding', ann]);
});

test('a hidden or dead target needs the GM to overrule, and nobody attacks themselves', () => {
  const { game, ann, foe } = brawl();
  const [lurker] = game.do('encounter.addFoes', { template: 'holdStalker', hidden: true }).ids;
  game.do('character.edit', { id: foe, status: 'dead' });
  expect([lurker, foe].map((targetId) => game.try('deep-sleep.attack', { targetId }).prompt.key)).toEqual([
    'targetHidden',
    'targetDead',
  ]);
  expect(game.refusal('deep-sleep.attack', { targetId: ann })).toBe('Ann cannot attack themselves.');
});

test('handing the turn to someone who is still to act only puts it off; a second turn needs the GM', () => {
  const { game, ann, bo } = brawl();
  game.do('deep-sleep.pass', { toId: bo });
  expect(game.do('deep-sleep.pass')).toEqual({ round: 1, turnId: ann });
  expect(game.try('deep-sleep.pass', { toId: bo }).prompt.key).toBe('secondTurn');
});

test('the GM sets an initiative, or a player rerolls theirs for Fate', () => {
  const { game, ann, bo, foe, fight } = brawl({ fate: 1 });
  game.do('deep-sleep.initiative', { id: bo, value: 40 });
  game.do('deep-sleep.initiative', { id: ann, payerId: ann }, three(3));
  expect([game.do('view.deep-sleep.fight', { id: fight }).order, game.stats(ann).fate]).toEqual([
    [bo, foe, ann],
    0,
  ]);
});
