import { describe, expect, test } from 'vitest';
import { breakChance } from '#rules/ring/morale';
import { ringFight, ringTable } from '../../support/ring';

function checking(options = {}) {
  const table = ringTable(options);
  const { game, vera } = table;
  const roller = (ruling = {}) => ({ characterId: vera, ability: 'body', ...ruling });
  return {
    ...table,
    roller,
    passes: (faces, ruling = {}, answers = {}) =>
      game.do('ring.check', { rollers: [roller(ruling)] }, faces, answers).passedIds.length === 1,
    odds: (ruling = {}) => game.do('ring.checkOdds', { rollers: [roller(ruling)] })[0],
    points: () => game.get(vera).stats.voidPoints,
    setPoints: (voidPoints) => game.do('character.edit', { id: vera, stats: { voidPoints } }),
  };
}

test('the reference odds', () => {
  const { game, hire, roller, odds } = checking();
  expect(odds().chance.fraction).toBe('1/2');
  expect(odds({ advantage: true }).chance.fraction).toBe('3/4');
  expect(odds({ characterId: hire('Weak', { body: -2 }), disadvantage: true }).chance.fraction).toBe(
    '49/400',
  );
  const rollers = [roller(), roller({ characterId: hire('Equal', { body: 1 }) })];
  expect(game.do('ring.checkOdds', { rollers, opposed: true })[0].chance.fraction).toBe('21/40');
  expect(breakChance(7).fraction).toBe('5/12');
});

describe('checks', () => {
  test('12 succeeds and 11 fails, with the arithmetic shown', () => {
    const { game, passes } = checking();
    expect(passes([11])).toBe(true);
    expect(game.said).toEqual(['Vera succeeds: 11 + 1 Body = 12 against 12']);
    expect(passes([10])).toBe(false);
  });

  test('advantage keeps the better die, disadvantage the worse, and any of each cancel to one', () => {
    const { game, vera, passes } = checking();
    expect(passes([2, 19], { advantage: true })).toBe(true);
    expect(passes([2, 19], { disadvantage: true })).toBe(false);
    game.do('item.add', { holderId: vera, name: 'Anvil', slots: 20 });
    expect(passes([19], { advantage: true, disadvantage: true })).toBe(true);
  });

  test('hindrances are gathered from load, zero gravity and a heavy suit, and each can be waived', () => {
    const { game, ship, vera, give, odds } = checking();
    game.do('eva.suitUp', { characterIds: [vera], suitId: give(vera, 'heavySuit', { donningSeconds: 0 }) });
    game.do('place.edit', { id: ship, gravity: 'full' });
    expect([odds().hindrances, odds({ ability: 'tech' }).hindrances]).toEqual([['heavySuit'], []]);
    game.do('eva.move', { characterIds: [vera], zone: 'outside' });
    expect([odds().hindrances, odds({ ability: 'dexterity' }).hindrances]).toEqual([[], ['zeroGravity']]);
    game.do('item.add', { holderId: vera, name: 'Anvil', slots: 20 });
    expect(odds({ ability: 'dexterity', waive: ['zeroGravity'] })).toMatchObject({
      hindrances: ['load', 'zeroGravity'],
      net: 'disadvantage',
    });
    expect(odds({ ability: 'dexterity', waive: ['zeroGravity', 'load'] }).net).toBe('even');
  });

  test('a thruster pack warns of Dexterity tasks', () => {
    const { game, vera, give, passes } = checking();
    game.do('item.equip', { id: give(vera, 'thrusterPack') });
    passes([15], { ability: 'dexterity' });
    expect(game.warnings).toEqual(['Vera is flying a thruster pack, and has no hands for Dexterity tasks']);
  });

  test('a check by the unconscious needs overruling', () => {
    const { game, vera, roller } = checking();
    game.do('character.edit', { id: vera, status: 'down' });
    expect(game.try('ring.check', { rollers: [roller()] }).prompt.key).toBe(`unable:${vera}`);
  });

  test('a group rolls together, each with their own dice', () => {
    const { game, vera, hire, roller } = checking();
    const rollers = [roller({ characterId: hire('Oskar'), disadvantage: true }), roller()];
    expect(game.do('ring.check', { rollers }, [], { check: [20, 3, 11] }).passedIds).toEqual([vera]);
    expect(game.events.flatMap(({ rolls }) => rolls.map(({ faces }) => faces))).toEqual([[20, 3], [11]]);
    expect(game.said.at(-1)).toBe('Group check: 1 of 2 succeed');
  });

  test('the initiator wins an opposed tie, and the loser gains a Void Point', () => {
    const { game, vera, hire, roller, points } = checking();
    const oskar = hire('Oskar');
    const oppose = (faces) =>
      game.do('ring.opposed', { initiator: roller(), opponent: roller({ characterId: oskar }) }, faces)
        .winnerId;
    expect([oppose([9, 10]), points()]).toEqual([vera, 0]);
    expect([oppose([8, 10]), points()]).toEqual([oskar, 1]);
  });

  test('the object used rolls for wear at once, but in a fight only at its end', () => {
    const { game, ship, roller } = checking();
    game.do('ring.check', { rollers: [roller()], usedId: ship }, [15, 1]);
    expect(game.get(ship).condition).toBe(2);

    const fight = ringFight();
    fight.game.do(
      'ring.check',
      { rollers: [{ characterId: fight.vera, ability: 'savvy' }], usedId: fight.ship },
      [15],
    );
    expect(fight.game.do('encounter.checklist').wear).toMatchObject([{ id: fight.ship }]);
  });
});

describe('what the GM declares', () => {
  test('an outcome stands in for the dice, and has the same consequences', () => {
    const { game, roller, passes, points } = checking();
    expect([passes([], {}, { check: 'failure' }), points()]).toEqual([false, 1]);
    expect(game.events[0].rolls).toEqual([{ dice: [20], faces: [], by: 'gm', declared: 'failure' }]);
    expect(game.refusal('ring.check', { rollers: [roller()] }, { check: 'maybe' })).toBe(
      'check: must be one of success, failure.',
    );
  });

  test('a total stands in for hours within what the dice allow, and for any damage', () => {
    const { game, ship, vera, foe, attack } = ringFight();
    const order = { targetId: ship, points: 2, workerId: vera };
    expect(game.refusal('ring.repair', order, { hours: { total: 41 } })).toBe(
      'These dice add up to between 2 and 40.',
    );
    game.do('ring.repair', order, [], { hours: { total: 7 } });
    expect(game.do('view.jobs').live[0].total).toBe(7 * 3600);
    attack([], {}, { attack: 'hit', damage: { total: 9 }, harm: 'none' });
    expect(game.get(foe).health).toBe(11);
  });
});

describe('the Void', () => {
  test('each failure earns a point, up to 4, and only for a player character', () => {
    const { game, hire, passes, points } = checking();
    for (let failures = 0; failures < 5; failures++) passes([1]);
    expect(points()).toBe(4);
    const npc = hire('Guard', {}, { type: 'npc' });
    passes([1], { characterId: npc });
    expect(game.get(npc).stats.voidPoints).toBe(0);
  });

  test.each([
    ['avoids', 2, 0],
    ['avoids', 3, 1],
    ['causes', 2, 1],
    ['causes', 3, 0],
  ])('when a low d6 %s corruption, a %i with 2 points left gives %i', (corruption, face, marks) => {
    const { game, passes, points, setPoints } = checking({ houseRules: { corruption } });
    setPoints(3);
    passes([1, 2, face, ...(marks ? [5] : [])], { spendVoid: true });
    expect([points(), game.state().ringMark.length]).toEqual([2, marks]);
  });

  test('a point spent on a success risks nothing; one spent to cancel a hindrance still does', () => {
    const { game, passes, setPoints } = checking();
    setPoints(2);
    passes([1, 20], { spendVoid: true });
    passes([1, 6, 5], { spendVoid: true, disadvantage: true });
    expect(game.state().ringMark).toMatchObject([{ table: 'corruption', row: 5 }]);
  });

  test('spending a point that is not there can be overruled', () => {
    const { game, vera, roller, passes } = checking();
    expect(game.try('ring.check', { rollers: [roller({ spendVoid: true })] }).status).toBe('needs');
    expect(passes([1, 20], { spendVoid: true }, { [`noVoid:${vera}`]: 'overrule' })).toBe(true);
  });
});
