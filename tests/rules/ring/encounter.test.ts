import { describe, expect, test } from 'vitest';
import { GAMES } from '#rules/games';
import { ringFight, ringTable } from '../../support/ring';
import { HOUR } from '../../support/session';

describe('turns and rounds', () => {
  test('five fighters, six rounds: exactly 60 seconds pass, and a one-minute effect ends then', () => {
    const { game, vera, foeIds, encounter } = ringFight({ foes: 4 });
    game.do('ring.mutate', { characterId: vera, row: 2 });
    const [{ id }] = game.state().ringMark;
    game.do('ring.useMutation', { id }, [], { noVoid: 'overrule' });
    const inEffect = Array.from({ length: 6 }, () => {
      for (const toId of [...foeIds, vera]) game.do('ring.pass', { toId });
      return game.get(id).active;
    });
    expect([game.time, game.get(encounter).round]).toEqual(['1 08:01', 7]);
    expect(inEffect).toEqual([true, true, true, true, true, false]);
  });

  test('a second turn needs overruling, but the last to act may pick themselves', () => {
    const {
      game,
      vera,
      foeIds: [first, second],
    } = ringFight({ foes: 2 });
    game.do('ring.pass', { toId: first });
    expect(game.try('ring.pass', { toId: vera }).prompt.key).toBe('secondTurn');
    game.do('ring.pass', { toId: second });
    expect(game.do('ring.pass', { toId: second })).toEqual({ round: 2, turnId: second });
  });

  test('the fallen are not waited for, and chance can pick who is next', () => {
    const {
      game,
      foeIds: [first, second],
    } = ringFight({ foes: 2 });
    game.do('character.damage', { id: first, amount: 20 });
    expect(game.do('ring.pass', {}, [1])).toEqual({ round: 1, turnId: second });
    expect(game.do('ring.pass', {}, [1]).round).toBe(2);
  });

  test('nobody waits for a hidden enemy, who may still take a turn in the round', () => {
    const {
      game,
      vera,
      foeIds: [seen, unseen],
      edit,
    } = ringFight({ foes: 2 });
    edit(unseen, { hidden: true });
    game.do('ring.pass', { toId: seen });
    expect(game.do('ring.pass', { toId: vera }).round).toBe(2);
    game.do('ring.pass', { toId: seen });
    expect(game.do('ring.pass', { toId: unseen }).round).toBe(2);
  });

  test('air runs out mid-fight, and the round still lasts 10 seconds', () => {
    const { game, vera, foe, suit, goOutside } = ringFight();
    goOutside(vera);
    game.do('item.edit', { id: suit, air: 4 });
    for (const toId of [foe, vera]) game.do('ring.pass', { toId });
    expect([game.time, game.warnings]).toEqual(['1 08:00:10', ['Vera: the suit has run dry']]);
    game.do('ring.pass', { toId: foe });
    game.do('ring.pass', { toId: vera }, [1]);
    expect(game.warnings).toEqual(['Vera can stay conscious for 1 min']);
  });

  test('a fight paused in round 3 resumes in its round and turn, while air follows the one clock', () => {
    const { game, vera, foe, suit, encounter, hire, goOutside } = ringFight();
    goOutside(vera);
    for (const toId of [foe, vera, foe, foe]) game.do('ring.pass', { toId });
    const oskar = hire('Oskar');
    game.do('encounter.start', { characterIds: [oskar] });
    expect(game.get(encounter).state).toBe('paused');
    for (let turn = 0; turn < 4; turn++) game.do('ring.pass', { toId: oskar });
    game.do('encounter.pause', { encounterId: encounter, paused: false });
    expect(game.get(encounter)).toMatchObject({ state: 'running', round: 3, turnId: foe });
    expect(game.get(suit).airLeft).toBe(7 * HOUR - 50);
  });

  test('work waits while its worker fights', () => {
    const { game, vera } = ringFight();
    const { id } = game.do('job.create', { name: 'Chore', seconds: HOUR, workerId: vera });
    expect(game.get(id).waiting).toBe('fighting');
    game.do('encounter.end');
    expect(game.get(id).waiting).toBeNull();
  });
});

describe('foes', () => {
  test('there is enough starter content, and all of it can fight in vacuum', () => {
    const { items, modules, foes } = GAMES.ring.templates;
    expect(Object.values(items).filter(({ stats }) => !stats?.natural).length).toBeGreaterThanOrEqual(30);
    expect(Object.keys(modules).length).toBeGreaterThanOrEqual(12);
    expect(Object.keys(foes).length).toBeGreaterThanOrEqual(10);

    const { game, vera } = ringTable();
    game.do('encounter.start', { characterIds: [vera], zone: 'outside' });
    for (const template of Object.keys(foes)) {
      const [id] = game.do('encounter.addFoes', { template }).ids;
      game.do('ring.pass', { toId: id });
      game.do('ring.attack', { targetId: vera }, [1]);
      expect([game.get(id).suffocation, game.said[0]]).toEqual([
        null,
        expect.not.stringContaining('Bare hands'),
      ]);
    }
  });

  test('several from one template are numbered on', () => {
    const { game } = ringFight();
    game.do('encounter.addFoes', { template: 'hullLouse', count: 2 });
    game.do('encounter.addFoes', { template: 'hullLouse', hidden: true });
    expect(game.said).toEqual(['Lying hidden: Hull louse 3']);
  });
});

describe('morale', () => {
  const due = (game, id) => game.get(id).stats.moraleDue;

  test('half of a group down calls for it once; above Morale breaks', () => {
    const { game, encounter, foeIds } = ringFight({ foes: 4 });
    game.do('character.damage', { id: foeIds[0], amount: 20 });
    expect(due(game, encounter)).toEqual([]);
    game.do('character.damage', { id: foeIds[1], amount: 20 });
    game.do('character.edit', { id: foeIds[2], stats: { morale: 8 } });
    expect(game.do('ring.answerMorale', { trigger: 'halfDown' }, [4, 4]).shakenIds).toEqual([foeIds[3]]);
    game.do('character.damage', { id: foeIds[3], amount: 20 });
    expect(due(game, encounter)).toEqual([]);
  });

  test('so does a lone enemy at half hit points, and it can be skipped', () => {
    const { game, encounter, foe } = ringFight();
    game.do('character.damage', { id: foe, amount: 9 });
    expect(due(game, encounter)).toEqual([]);
    game.do('character.damage', { id: foe, amount: 1 });
    expect(due(game, encounter)).toEqual(['wounded']);
    game.do('ring.answerMorale', { trigger: 'wounded', skip: true });
    expect(game.refusal('ring.answerMorale', { trigger: 'wounded' })).toMatch(/^No morale roll is due/);
  });

  test('so does the fall of the leader, unless the rest are fearless', () => {
    for (const [morale, expected] of [
      [7, ['leaderDown']],
      [null, []],
    ]) {
      const { game, encounter, foe, edit } = ringFight({ foes: 3, foeStats: { morale } });
      edit(foe, { stats: { leader: true } });
      game.do('character.damage', { id: foe, amount: 20 });
      expect(due(game, encounter)).toEqual(expected);
    }
  });

  test('contractors roll when caught in a fight, or unpaid', () => {
    const { game, encounter, hire } = ringFight();
    const characterIds = [hire('Hand', { contractor: true }, { type: 'npc' })];
    game.do('encounter.join', { characterIds });
    expect(due(game, encounter)).toEqual(['contractors']);
    expect(game.do('ring.answerMorale', { trigger: 'contractors' }, [3, 4]).shakenIds).toEqual([]);
    expect(game.do('ring.morale', { characterIds, unpaid: true }, [4, 4]).shakenIds).toEqual(characterIds);
  });
});

test.each([
  [[1, 1], 'hostile'],
  [[1, 2], 'unfriendly'],
  [[1, 4], 'unfriendly'],
  [[1, 5], 'uncertain'],
  [[4, 4], 'uncertain'],
  [[4, 5], 'talkative'],
  [[5, 6], 'talkative'],
  [[6, 6], 'helpful'],
])('reaction %j is %s', (faces, reaction) => {
  expect(ringTable().game.do('ring.reaction', {}, faces)).toEqual({ reaction });
});

test('ending a fight rolls wear once for each weapon used, hands out loot, and clears the foes away', () => {
  const { game, ship, vera, revolver, foe, attack, edit } = ringFight();
  const [scavenger] = game.do('encounter.addFoes', { template: 'scavenger' }).ids;
  game.do('encounter.addFoes', { template: 'hullLouse' });
  attack([15, 1]);
  edit(vera, { acted: false });
  attack([15, 5], { targetId: scavenger });

  const { wear, loot } = game.do('encounter.checklist');
  expect(wear).toMatchObject([{ id: revolver }]);
  expect(loot.map(({ beaten }) => beaten)).toEqual([false, true, true]);
  game.do(
    'encounter.end',
    { loot: loot.slice(1).map(({ id }) => ({ id, toId: ship })), keepIds: [foe] },
    [1],
  );
  expect([game.time, game.get(revolver).condition, game.stock(ship, 'holos').quantity]).toEqual([
    '1 08:00:10',
    2,
    5,
  ]);
  expect(game.do('view.items', { holderId: ship })).toMatchObject([{ template: 'rivetGun' }]);
  expect(game.do('view.crew').map(({ id }) => id)).toEqual([vera, foe]);
});

test("a hireling on the crew's side is not loot, and stays on", () => {
  const { game } = ringFight();
  const [ally] = game.do('encounter.addFoes', { template: 'hiredGun', side: 'crew' }).ids;
  expect(game.do('encounter.checklist').loot.map(({ from }) => from.id)).not.toContain(ally);
  game.do('encounter.end');
  expect(game.get(ally)).toMatchObject({ type: 'npc', archived: false });
});
