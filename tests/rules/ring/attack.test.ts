import { describe, expect, test } from 'vitest';
import { ringFight } from '../../support/ring';

describe('attacks', () => {
  test('a ranged attack adds Tech, hits at Defense, and uses a round of ammunition', () => {
    const { game, revolver, attack } = ringFight();
    attack([10, 4]);
    expect(game.said).toEqual([
      'Vera → Raider (Soft-slug revolver): a hit, 10 + 2 Tech = 12 against 12',
      'Damage 1d6: 4',
      'Raider takes 4 damage: 20 → 16/20',
    ]);
    expect(game.get(revolver).ammo).toBe(5);
  });

  test('a melee attack adds Body, and a miss earns a Void Point', () => {
    const { game, vera, attack } = ringFight();
    expect(attack([10], { weaponId: null })).toBe('miss');
    expect(game.said[0]).toContain('10 + 1 Body = 11 against 12');
    expect(game.get(vera).stats.voidPoints).toBe(1);
  });

  test.each([
    ['a natural 20 hits anything and adds a die', { fixedDefense: 30 }, false, [20, 1, 2], 17],
    ['a risky hit adds a die', {}, true, [15, 1, 2], 17],
    ['the two stack', {}, true, [20, 1, 2, 3], 14],
  ])('%s', (_name, foeStats, risky, faces, health) => {
    const { game, foe, attack } = ringFight({ foeStats });
    attack(faces, { risky });
    expect(game.get(foe).health).toBe(health);
  });

  test('a risky miss is answered by a free counterattack, whose maker picks who is next', () => {
    const { game, vera, foe, attack } = ringFight({ foeStats: { attackBonus: 3 } });
    const [knife] = game.do('view.items', { holderId: foe });
    attack([2, 9, 3], { risky: true }, { counterWith: String(knife.id) });
    expect(game.said).toContain(
      'Counterattack: Raider → Vera (Shard knife): a hit, 9 + 3 Attack = 12 against 12',
    );
    expect(game.get(vera).health).toBe(3);
    expect(game.state().fighter.find(({ characterId }) => characterId === foe)).toMatchObject({
      acted: false,
      stats: { picksNext: true },
    });
  });

  test("maximum damage, on every die, lets the attacker harm one of the defender's things", () => {
    const { game, vera, foe, attack, edit } = ringFight();
    const [knife] = game.do('view.items', { holderId: foe });
    attack([20, 6, 5]);
    edit(vera, { acted: false });
    attack([15, 6], {}, { harm: String(knife.id) });
    expect(game.get(knife.id).condition).toBe(0);
  });

  test('the GM can rule a counterattack out, and declared maximum damage counts as rolled', () => {
    const { game, vera, foe, attack, edit } = ringFight();
    attack([2], { risky: true }, { counterWith: 'none' });
    expect(game.said.at(-1)).toBe('Raider picks who goes next');
    edit(vera, { acted: false });
    expect(game.try('ring.attack', { targetId: foe }, [15], { damage: { total: 6 } }).prompt.key).toBe(
      'harm',
    );
  });

  test('a hit on a sealed suit costs a stage, and a heavy suit turns only blades', () => {
    const { game, foe, give, attack, edit, vera } = ringFight();
    const suit = give(foe, 'heavySuit', { donningSeconds: 0 });
    game.do('item.equip', { id: suit });
    expect(attack([12], { weaponId: null })).toBe('miss');
    edit(vera, { acted: false });
    expect(attack([10, 1])).toBe('hit');
    expect(game.get(suit).airLeft).toBe(6 * 3600);
  });

  test('a Void Point buys advantage, and a miss then risks corruption', () => {
    const { game, vera, attack } = ringFight();
    game.do('character.edit', { id: vera, stats: { voidPoints: 1 } });
    attack([2, 3, 1, 8], { spendVoid: true });
    expect(game.state().ringMark).toMatchObject([{ row: 8 }]);
  });

  test('in zero gravity a shot sets the shooter adrift, unless the GM waives it', () => {
    const { game, ship, vera, attack, edit } = ringFight();
    game.do('place.edit', { id: ship, gravity: 'zero' });
    attack([15, 1], { waive: ['recoil'] });
    expect(game.warnings).toEqual([]);
    edit(vera, { acted: false });
    attack([15, 1]);
    expect(game.warnings).toEqual(['Recoil sends Vera drifting, with no thrusters to stop it']);
  });

  test('a hidden enemy is revealed by attacking', () => {
    const { game, vera, foe, edit } = ringFight();
    edit(foe, { hidden: true });
    game.do('ring.pass', { toId: foe });
    game.do('ring.attack', { targetId: vera }, [2]);
    expect(game.said).toContain('Raider comes out of hiding');
  });
});

describe('cover and shields', () => {
  test('partial cover hinders any attack, and can be waived', () => {
    const { game, encounter, foe, attack, edit } = ringFight();
    edit(foe, { stats: { cover: 'partial' } });
    const odds = (input) =>
      game.do('view.ring.fight', { id: encounter, ...input }).fighters[1].attack.chance.fraction;
    expect([odds({}), odds({ waive: ['cover'] })]).toEqual(['121/400', '11/20']);
    expect(attack([19, 2], { weaponId: null })).toBe('miss');
  });

  test('full cover stops shots but not blows', () => {
    const { game, foe, attack, edit } = ringFight();
    edit(foe, { stats: { cover: 'full' } });
    expect(game.try('ring.attack', { targetId: foe }).prompt.key).toBe('targetCovered');
    expect(attack([15, 1], { weaponId: null })).toBe('hit');
  });

  test('a shield is full cover for its bearer and partial for one more, while the bearer stands', () => {
    const {
      game,
      encounter,
      foeIds: [bearer, ward],
      give,
      edit,
    } = ringFight({ foes: 2 });
    game.do('item.equip', { id: give(bearer, 'hatchShield') });
    edit(bearer, { guardingId: ward });
    const covers = () => game.do('view.ring.fight', { id: encounter }).fighters.map(({ cover }) => cover);
    expect(covers()).toEqual(['none', 'full', 'partial']);
    game.do('character.damage', { id: bearer, amount: 20 });
    expect(covers()).toEqual(['none', 'none', 'none']);
  });
});

describe('what the rules forbid warns, changes nothing, and can be overruled', () => {
  test.each([
    ['broken', ({ game, revolver }) => game.do('item.edit', { id: revolver, condition: 0 })],
    ['noAmmo', ({ game, revolver }) => game.do('item.edit', { id: revolver, ammo: 0 })],
    ['behindCover', ({ edit, vera }) => edit(vera, { stats: { cover: 'full' } })],
    ['secondAction', ({ attack }) => attack([15, 1])],
    ['targetHidden', ({ edit, foe }) => edit(foe, { hidden: true })],
    ['unable', ({ game, vera }) => game.do('character.edit', { id: vera, status: 'down' })],
  ])('%s', (key, setUp) => {
    const fight = ringFight();
    const { game, foe, revolver: weaponId, attack } = fight;
    setUp(fight);
    const before = game.state();
    expect(game.try('ring.attack', { targetId: foe, weaponId }).prompt).toMatchObject({
      key,
      choices: [{ id: 'overrule' }],
    });
    expect(game.state()).toEqual(before);
    expect(attack([15, 1], { weaponId }, { [key]: 'overrule' })).toBe('hit');
    expect(game.warnings[0]).toMatch(/^The GM overrules/);
  });
});

test('an action by or at someone who was removed, or with unreadable damage, is refused', () => {
  const {
    game,
    vera,
    revolver,
    foeIds: [gone, other],
  } = ringFight({ foes: 2 });
  game.do('encounter.leave', { characterId: gone });
  expect(game.refusal('ring.attack', { attackerId: gone, targetId: vera })).toBe(
    'Raider 1 is not in this fight (Fight 1).',
  );
  expect(game.refusal('ring.pass', { toId: gone })).toBe('Raider 1 is not in this fight (Fight 1).');
  game.do('item.edit', { id: revolver, stats: { damage: 'lots' } });
  expect(game.refusal('ring.attack', { targetId: other })).toMatch(/^Cannot read “lots” as dice/);
  game.do('character.retire', { id: vera });
  expect(game.refusal('ring.attack', { targetId: other })).toBe('Vera is no longer in play.');
});
