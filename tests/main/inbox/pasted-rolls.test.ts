import { expect, test } from 'vitest';
import { facesFrom, rollsIn, withDiceJoined } from '#main/inbox/pasted-rolls';

const read = (text, dice) => facesFrom(rollsIn(withDiceJoined(text)), dice);

test.each([
  ['Бросок 1d6: 4\nБросок 1d3: 2', [6, 3], [4, 2], 2],
  ['3d6 → [5, 6, 2] = 13\n1d3 → [3] = 3\n1d6 → [1] = 1', [6, 6, 6, 3], [5, 6, 2, 3], 2],
  ['[dice]1d3 = 2[/dice]\n[dice]2d6 = 1, 4 = 5[/dice]', [6, 6, 3], [1, 4, 2], 2],
  ['d6 d3: 4, 2', [6, 3], [4, 2], 1],
])('mixed dice may come one kind to a line, or as a post asks for them: %j', (text, dice, faces, used) => {
  expect(read(text, dice)).toEqual({ faces, used });
});

test.each([
  ['1d6: 4\n1d8: 2', [6, 3]],
  ['1d6: 4', [6, 3]],
  ['2d6 = 7\n1d3: 2', [6, 6, 3]],
])('other dice, too few, or a total without its faces are not taken: %j', (text, dice) => {
  expect(read(text, dice)).toBeUndefined();
});
