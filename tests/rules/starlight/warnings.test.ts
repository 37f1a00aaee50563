import { expect, test } from 'vitest';
import { starlightFight, starlightMeeting } from '../../support/starlight';

test('revival in a battle draws a warning, and its penalty is either counted or warned of', () => {
  const { game, hero } = starlightFight();
  game.do('character.damage', { id: hero, amount: 99 });
  game.decide('starlight.revive', { characterId: hero });
  expect(game.warnings).toContainEqual(expect.stringContaining('is revived in the middle of a battle'));
  game.spareDice = () => 6;
  const roll = (shape) => {
    game.do('starlight.check', {
      rollers: [{ characterId: hero, characteristic: 'action', ...shape }],
      difficulty: 1,
    });
    return [game.events.flatMap(({ rolls }) => rolls)[0].dice.length, game.warnings.length];
  };
  expect([roll({ penalty: true }), roll({ penalty: false }), roll({})]).toEqual([
    [2, 0],
    [3, 0],
    [3, 1],
  ]);
});

test('damage dealt by hand costs the next movement', () => {
  const { game, hero, part } = starlightFight();
  game.do('character.damage', { id: hero, amount: 1 });
  expect(part(hero).stats.lostMovement).toBe(true);
  game.do('starlight.move', { movement: 'evade' });
  expect(game.warnings).toEqual(['Hero moves, though a hit has cost them the movement']);
});

test('whoever spots the enemy and neither attacks nor leaves is warned', () => {
  const { game, hero, bandit, hide, turn } = starlightMeeting({ foes: 1 });
  hide(hero);
  game.do('starlight.setRange', { range: 'medium' });
  game.do('starlight.pass', { toId: hero });
  game.spareDice = () => 1;
  game.decide('starlight.endTurn');
  expect(turn()).toBe(bandit);
  game.decide('starlight.endTurn');
  expect(game.warnings).toEqual(['Bandit has spotted the enemy, and should attack or leave at once']);
});
