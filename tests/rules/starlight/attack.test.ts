import { describe, expect, test } from 'vitest';
import { profession } from '#rules/starlight/professions';
import { rowOf } from '#rules/starlight/weapons';
import { starlightFight, starlightMeeting } from '../../support/starlight';

test('the trial fight, with the printed dice', () => {
  const { game, hero, bandits, row, turn } = starlightMeeting();
  const [first, second] = bandits;
  const attack = (targetId, faces, movement = null) =>
    game.do('starlight.attack', { targetId, movement }, faces);

  game.do('starlight.surprise', { crew: { profession: 'none' } }, [6, 4, 2]);
  game.do('starlight.slipAway', { characterId: hero }, [1]);
  expect([turn(), row(hero).range, game.state().fighter.some(({ hidden }) => hidden)]).toEqual([
    first,
    'close',
    false,
  ]);

  expect([attack(hero, [1, 1]).hit, attack(hero, [3, 3]).hit]).toEqual([false, false]);
  expect(attack(first, [3, 1, 4, 1, 4], 'position')).toMatchObject({ hit: true, damage: 6 });
  expect(game.get(first).status).toBe('dead');
  expect(row(hero, { movement: 'position' }).attack).toMatchObject({ difficulty: 1, doubled: false });
  expect(attack(hero, [5, 3, 4], 'position')).toMatchObject({ hit: true, damage: 2 });
  expect(game.try('starlight.attack', { targetId: second, movement: 'position' }).prompt.key).toBe(
    'lostMovement',
  );
  expect(attack(second, [6, 2, 4, 3, 3])).toMatchObject({ hit: true, damage: 5 });
  expect(game.said.slice(0, 2)).toEqual([
    'Hero → Bandit 2 (Rifle, close): a hit, 1 + 0 + ½ + 3 Guard = 4 good and 1 weak against 2',
    'Damage 5: 3 + 3 − 1 Leather jacket',
  ]);

  expect([hero, first, second].map((id) => game.get(id).health)).toEqual([6, 0, 1]);
  expect(game.warnings).toEqual(['Bandit 2 is wounded and wants to flee; everything is 1 harder']);
  expect(row(second).wantsToFlee).toBe(true);
});

describe.each([
  ['fists', [1, null, null], 3, 0, [true, false]],
  ['knife', [1, null, null], 6, 0, [true, false]],
  ['pistol', [2, 1, null], 6, 0, [false, false]],
  ['revolver', [2, 1, null], 6, 0, [false, false]],
  ['rifle', [2, 1, 1], 6, 3, [false, false]],
  ['blaster', [2, 1, null], 6, 0, [true, true]],
  ['lasgun', [2, 1, 1], 6, 3, [true, true]],
])('the weapon table: %s', (template, cells, sides, bonus, tags) => {
  function armed(range) {
    const fight = starlightFight({ range, foeHealth: 30 });
    const input = { targetId: fight.bandit, weaponId: fight.arm(fight.hero, template), profession: 'none' };
    return { ...fight, input };
  }
  const goods = (count) => [0, 1, 2].map((die) => (die < count ? 6 : 1));
  const ranges = ['close', 'medium', 'far'].map((range, band) => [range, cells[band]]);

  test.for(ranges.filter(([, cell]) => cell !== null))('at %s range it takes exactly %i', ([range, cell]) => {
    const hits = (faces) => {
      const { game, input } = armed(range);
      return game.do('starlight.attack', input, faces).hit;
    };
    expect([hits(goods(cell - 1)), hits([...goods(cell), 1])]).toEqual([false, true]);
  });

  test.for(ranges.filter(([, cell]) => cell === null))(
    '%s is out of range, which can be overruled',
    ([range]) => {
      const { game, input } = armed(range);
      expect(game.try('starlight.attack', input).prompt.key).toBe('outOfRange');
      expect(game.do('starlight.attack', input, [6, 6, 6, 1], { outOfRange: 'overrule' }).hit).toBe(true);
    },
  );

  test('its damage and tags', () => {
    const { game, input } = armed('close');
    expect(game.do('starlight.attack', input, [6, 6, 6, sides]).damage).toBe(sides + bonus - 1);
    expect(game.events[1].rolls[0].dice).toEqual([sides]);
    expect(rowOf(game.get(input.weaponId), { blasterFar: null })).toMatchObject({
      silent: tags[0],
      recoilless: tags[1],
    });
  });
});

test("the blaster's far cell and the profession for attacks are campaign settings", () => {
  const houseRules = { blasterFar: 2, attackProfession: profession('gunner') };
  const { game, hero, bandit, arm, row } = starlightFight({ range: 'far', houseRules });
  const weaponId = arm(hero, 'blaster');
  expect(row(bandit, { weaponId }).attack).toMatchObject({ difficulty: 2, objections: [], dice: [6, 6, 6] });
  game.do('character.edit', { id: hero, stats: { mainProfession: profession('gunner') } });
  expect(row(bandit, { weaponId }).attack.dice).toEqual([6, 6, 6, 6]);
});

test("the weapon that works at the range is picked, a weapon of the GM's own included", () => {
  const { game, hero, rifle, bandit, arm, row } = starlightFight({ range: 'far' });
  game.do('item.remove', { id: rifle });
  arm(hero, 'knife');
  arm(hero, undefined, {
    name: 'Mortar',
    role: 'weapon',
    ammoMax: 1,
    stats: { atClose: null, atFar: 3, damage: '2d6' },
  });
  expect(row(bandit).attack).toMatchObject({ weapon: 'Mortar', difficulty: 3 });
  game.do('starlight.attack', { targetId: bandit }, [1, 1, 1, 1]);
  game.do('starlight.pass', { toId: hero }, [], { secondTurn: 'overrule' });
  expect(row(bandit).attack).toMatchObject({ weapon: { key: 'starlight.item.knife' }, difficulty: 3 });
});

test('of weapons in hand, the hardest hitting is picked, and of those the easiest', () => {
  const { game, hero, rifle, bandit, arm, row } = starlightFight({ range: 'close' });
  for (const template of ['pistol', 'knife']) arm(hero, template);
  expect(row(bandit).attack.weapon).toEqual({ key: 'starlight.item.rifle' });
  game.do('item.equip', { id: rifle, equipped: false });
  expect(row(bandit).attack.weapon).toEqual({ key: 'starlight.item.knife' });
});

test('a pool that was changed is explained with the result', () => {
  const { game, bandit } = starlightFight();
  game.do('starlight.attack', { targetId: bandit, skill: 1, profession: 'none' }, [1, 1, 1, 3]);
  expect(game.said[0]).toContain('a miss, Action 3 + 1 skill: 0 + 0 + 0 + ½ = 1 weak against 1');
});

describe('movement', () => {
  test.each([
    ['close', 2, 1],
    ['medium', 1, 2],
    ['far', 1, 3],
  ])('evading at %s range makes both attacks harder, until the next turn', (range, cell, harder) => {
    const { game, hero, bandit, arm, row } = starlightFight({ range, foes: 1 });
    const weaponId = arm(bandit, 'rifle');
    expect(row(bandit, { movement: 'evade' }).attack.difficulty).toBe(cell + harder);
    game.do('starlight.attack', { targetId: bandit, movement: 'evade' }, [1, 1, 1, 1]);
    expect(row(hero, { weaponId }).attack.difficulty).toBe(cell + harder);
    game.do('starlight.endTurn');
    expect(row(bandit).attack.difficulty).toBe(cell);
    game.do('starlight.endTurn');
    expect(row(hero, { weaponId }).attack.difficulty).toBe(cell);
  });

  test('approaching closes one band with the target, or with everyone', () => {
    const { game, hero, bandits, view } = starlightFight({ range: 'far' });
    const ranges = () => view().ranges[0].to.map(({ range }) => range);
    game.do('starlight.attack', { targetId: bandits[0], movement: 'approach' }, [], { attack: 'failure' });
    expect(ranges()).toEqual(['medium', 'far']);
    game.do('starlight.move', { characterId: hero, movement: 'approach' }, [], { secondTurn: 'overrule' });
    expect(ranges()).toEqual(['close', 'medium']);
  });

  test('withdrawing opens one band with everyone, and the attack is made from there', () => {
    const { game, hero, bandits, view } = starlightFight({ range: 'close' });
    game.do('starlight.setRange', { range: 'far', characterId: hero, targetIds: [bandits[1]] });
    expect(
      game.do('starlight.attack', { targetId: bandits[0], movement: 'withdraw' }, [1, 1, 1, 1, 1]).hit,
    ).toBe(true);
    expect(view().ranges[0].to.map(({ range }) => range)).toEqual(['medium', 'far']);
  });

  test('position makes one attack easier, and there is one movement a turn', () => {
    const { game, bandit, row } = starlightFight({ range: 'close', foes: 1 });
    game.do('starlight.move', { movement: 'position' });
    expect(row(bandit).attack.difficulty).toBe(1);
    expect(game.try('starlight.move', { movement: 'evade' }).prompt.key).toBe('movedAlready');
    game.do('starlight.attack', { targetId: bandit }, [], { attack: 'failure' });
    game.do('starlight.endTurn');
    expect(row(bandit).attack.difficulty).toBe(2);
  });

  test('any hit, even for 0, costs the next movement and only that', () => {
    const { game, hero, bandit, part } = starlightFight({ foes: 1 });
    expect(game.do('starlight.attack', { attackerId: bandit, targetId: hero }, [6, 6, 1])).toMatchObject({
      hit: true,
      damage: 0,
    });
    expect(game.try('starlight.move', { movement: 'evade' }).prompt.key).toBe('lostMovement');
    game.do('starlight.endTurn');
    expect(part(hero).stats.lostMovement).toBe(false);
  });
});

test('below 1 the roll is against 1, and damage is doubled before armour', () => {
  const shoot = (faces, more = {}) => {
    const { game, bandit } = starlightFight({ foeHealth: 30 });
    const input = { targetId: bandit, movement: 'position', profession: 'none', ...more };
    return [game.do('starlight.attack', input, faces).damage, game.said[2]];
  };
  expect(shoot([5, 1, 1, 4])).toEqual([13, 'Damage 13: (4 + 3) × 2 − 1 Leather jacket']);
  expect(shoot([4, 1, 1])[0]).toBe(0);
  expect(shoot([5, 1, 1, 4], { modifier: 1 })[0]).toBe(6);
});

test('an attack from hiding has one good success in hand, once', () => {
  const { game, hero, bandit, hide, row, part } = starlightFight({ foes: 1, foeHealth: 30 });
  hide(hero);
  expect(row(bandit, { profession: 'none' }).attack.chance.fraction).toBe('1/1');
  expect(game.do('starlight.attack', { targetId: bandit, profession: 'none' }, [1, 1, 1, 1]).hit).toBe(true);
  expect(part(hero).hidden).toBe(false);
});

test.each([
  [['leatherJacket'], 1],
  [['spacesuit'], 2],
  [['bodyArmour'], 3],
  [['leatherJacket', 'bodyArmour', 'spacesuit'], 3],
])('%j takes %i off damage', (worn, protection) => {
  const { game, bandit, arm } = starlightFight();
  for (const template of worn) arm(bandit, template);
  expect(game.do('starlight.attack', { targetId: bandit }, [1, 1, 1, 1, 2]).damage).toBe(5 - protection);
});

test('the GM may declare the hit and its damage, and overrule an impossible attack', () => {
  const { game, bandit } = starlightFight();
  const input = { targetId: bandit, modifier: 5 };
  const { key } = game.try('starlight.attack', input).prompt;
  const answers = { [key]: 'overrule', attack: 'success', damage: { total: 2 } };
  expect(game.do('starlight.attack', input, [], answers)).toMatchObject({ hit: true, damage: 2 });
  expect(game.get(bandit).health).toBe(4);
});
