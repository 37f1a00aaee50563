import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FOES } from '#rules/starlight/content/foes';
import { profession } from '#rules/starlight/professions';
import { RANGES } from '#rules/starlight/stats';
import { seededDice } from '../../support/fuzz';
import { starlightFight, starlightMeeting } from '../../support/starlight';

describe('surprise', () => {
  test('a side rolls its best Stealth with its best Guard, Tactician or Leader', () => {
    const { game, hire } = starlightMeeting();
    const scout = hire('Scout', { stealth: 3, mainProfession: profession('thief') });
    const chief = hire('Chief', { mainProfession: profession('tactician') });
    game.do('encounter.join', { characterIds: [scout] });
    const odds = (crew = {}) => game.do('starlight.surpriseOdds', { crew });
    expect(odds()).toMatchObject({
      crew: { scout: { id: scout }, dice: [6, 6, 6, 3] },
      enemy: { dice: [6, 6] },
    });
    game.do('encounter.join', { characterIds: [chief] });
    expect(odds().crew).toMatchObject({ help: { helperId: chief }, dice: [6, 6, 6, 6] });
    expect(odds({ profession: 'main', helperId: scout }).crew.help.name).toEqual(profession('thief'));
  });

  test.each([
    [[1, 1, 5, 1], null, null],
    [[1, 1, 3, 1], 'crew', 'close'],
    [[1, 2, 1, 1], 'crew', 'medium'],
    [[6, 3, 1, 1], 'crew', 'far'],
    [[1, 1, 5, 6], 'enemy', 'close'],
  ])('%j is won by %s, who are hidden and go first, at %s range', (faces, side, range) => {
    const { game, hero, bandit, view, turn } = starlightMeeting();
    expect(game.do('starlight.surprise', {}, faces)).toMatchObject({ side, range });
    expect(view()).toMatchObject({ stage: 'range', ranges: [{ to: [{ range: range ?? 'medium' }, {}] }] });
    expect(game.state().fighter.filter((each) => each.hidden !== (each.side === side))).toEqual([]);
    game.do('starlight.setStage', { stage: 'hiding' });
    expect(turn()).toBe(side === 'enemy' ? bandit : hero);
  });

  test('it can be declared, and a second roll takes back the first', () => {
    const { game } = starlightMeeting();
    for (const surprise of ['first', 'second']) game.do('starlight.surprise', {}, [], { surprise });
    expect(game.state().fighter.map(({ hidden }) => hidden)).toEqual([false, true, true]);
  });

  test('it takes two sides', () => {
    const { game, bandit } = starlightMeeting({ foes: 1 });
    game.do('encounter.leave', { characterId: bandit });
    expect(game.refusal('starlight.surprise')).toBe('Surprise takes two sides. Add enemies first.');
  });
});

test('range is kept for each pair, and set for a pair, a person or all', () => {
  const { game, hire, hero, bandits, view } = starlightMeeting();
  game.do('encounter.join', { characterIds: [hire('Mate')] });
  const drawn = () => view().ranges.map(({ to }) => to.map(({ range }) => range).join());
  game.do('starlight.setRange', { range: 'far', characterId: bandits[1] });
  game.do('starlight.setRange', { range: 'close', characterId: bandits[0], targetIds: [hero] });
  expect(drawn()).toEqual(['close,far', 'medium,far']);
  game.do('starlight.setRange', { range: 'close' });
  expect(drawn()).toEqual(['close,close', 'close,close']);
  expect(game.refusal('starlight.setRange', { range: 'far', characterId: hero, targetIds: [hero] })).toBe(
    'Hero cannot be their own opponent.',
  );
});

describe('hiding and fleeing', () => {
  test.each([
    ['close', 2, 'roll', 3],
    ['medium', 1, 'roll', 2],
    ['far', 0, 'automatic', 1],
  ])(
    'at %s range slipping away is %i (%s), fleeing %i and staying hidden 1',
    (range, difficulty, verdict, flee) => {
      const { hero, row } = starlightFight({ range });
      expect(row(hero).escapes).toMatchObject({
        slipAway: { difficulty, verdict, dice: [6] },
        flee: { difficulty: flee, verdict: 'roll', dice: [6, 6, 6] },
        stayHidden: { difficulty: 1, dice: [6] },
      });
    },
  );

  function lurking() {
    const meeting = starlightMeeting();
    meeting.game.do('starlight.surprise', {}, [], { surprise: 'first' });
    meeting.game.do('starlight.setStage', { stage: 'hiding' });
    return meeting;
  }

  test('staying hidden is rolled each turn while the enemy waits, and a failure gives them the turn', () => {
    const { game, hero, bandit, view, turn } = lurking();
    game.do('starlight.endTurn', {}, [5]);
    expect([turn(), game.time]).toEqual([hero, '1 08:00:10']);
    game.do('starlight.endTurn', {}, [4]);
    expect([turn(), view().stage, view().firstSide]).toEqual([bandit, 'turns', 'enemy']);
  });

  test('slipping away leads a band farther, or out of the fight', () => {
    const { game, hero, bandit, row, part, view } = lurking();
    game.do('starlight.slipAway', {}, [6], { howFar: 'fallBack' });
    expect([row(bandit).range, part(hero).hidden]).toEqual(['far', true]);
    game.do('starlight.slipAway', {}, [], { howFar: 'leave' });
    expect([part(hero).left, view().victor]).toEqual([true, 'enemy']);
  });

  test('nobody slips away in plain sight, or attacks the hidden, without overruling', () => {
    const { game, hero, bandit } = lurking();
    expect(game.try('starlight.slipAway', { characterId: bandit }).prompt.key).toBe('notHidden');
    expect(game.try('starlight.attack', { attackerId: bandit, targetId: hero }).prompt.key).toBe(
      'targetHidden',
    );
  });

  test('failing to flee costs the turn, and the GM may let someone go', () => {
    const { game, hero, bandits, part, turn } = starlightFight();
    expect(game.do('starlight.flee', {}, [6, 4, 1]).passed).toBe(false);
    expect([part(hero).acted, turn()]).toEqual([true, bandits[0]]);
    game.do('starlight.letGo', { characterId: bandits[0] });
    game.do('starlight.flee', {}, [5, 6]);
    expect([bandits.map((id) => part(id).left), game.said.at(-1)]).toEqual([
      [true, true],
      'No enemy is left to fight',
    ]);
  });

  test("the players' screen says which of them is wounded", () => {
    const { game, hero } = starlightFight({ foes: 1 });
    const wounds = () => game.do('players.scene').crew.map((member) => member.wounds);
    expect(wounds()).toEqual([[]]);
    game.do('character.edit', { id: hero, health: 3 });
    expect(wounds()).toEqual([[{ key: 'starlight.wounded' }]]);
  });

  test('a wounded NPC wants to flee, unless fearless or kept in the fight', () => {
    const { game, hero, bandits, view } = starlightFight({ foes: 3 });
    game.do('character.edit', { id: bandits[1], stats: { fearless: true } });
    game.do('encounter.editFighter', { characterId: bandits[2], stats: { fightsOn: true } });
    for (const id of [hero, ...bandits]) game.do('character.edit', { id, health: 3 });
    expect(view().fighters.map(({ wantsToFlee }) => wantsToFlee)).toEqual([false, true, false, false]);
  });
});

describe('the order of turns', () => {
  const turnsOf = ({ game, turn }, count) => [
    turn(),
    ...Array.from({ length: count - 1 }, () => game.do('starlight.endTurn').turnId),
  ];

  test('sides alternate, and a round takes as long as the campaign says', () => {
    const fight = starlightFight({ houseRules: { roundSeconds: 6 } });
    const { game, hero, bandits } = fight;
    expect(turnsOf(fight, 7)).toEqual([hero, ...bandits, hero, ...bandits, hero]);
    expect(game.time).toBe('1 08:00:12');
  });

  test('the GM may reorder for good', () => {
    const fight = starlightFight();
    const order = [fight.bandits[1], fight.hero, fight.bandits[0]];
    fight.game.do('starlight.reorder', { characterIds: order });
    expect(turnsOf(fight, 6)).toEqual([...order, ...order]);
  });

  test('someone may go early, and whoever was waiting keeps their place', () => {
    const fight = starlightFight();
    const { game, hero, bandits } = fight;
    game.do('starlight.pass', { toId: bandits[1] });
    expect(turnsOf(fight, 2)).toEqual([bandits[1], hero]);
    expect(game.try('starlight.pass', { toId: bandits[1] }).prompt.key).toBe('secondTurn');
    game.do('starlight.endTurn');
    expect(game.do('starlight.pass', { toId: bandits[1] })).toEqual({ round: 2, turnId: bandits[1] });
  });
});

test('default turns play any battle to its end with no decision', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(FOES)),
      fc.constantFrom(...RANGES),
      fc.nat(9999),
      (template, range, seed) => {
        const { game } = starlightMeeting({ foes: 1 });
        game.spareDice = seededDice(seed);
        game.do('encounter.addFoes', { template });
        game.do('starlight.surprise');
        game.do('starlight.setRange', { range });
        let victor = null;
        for (let turns = 0; turns < 500 && !victor; turns++) ({ victor } = game.do('starlight.defaultTurn'));
        expect(victor).not.toBeNull();
      },
    ),
    { numRuns: 40 },
  );
});

test('a fight with a name of its own takes no number from those without', () => {
  const { game } = starlightMeeting();
  game.do('encounter.start', { name: 'Dock ambush' });
  game.do('encounter.start');
  expect(game.said).toContain('Fight 2 begins');
});
