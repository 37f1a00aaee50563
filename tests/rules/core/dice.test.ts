import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addends, diceOf, parseFormula } from '#rules/core/notation';
import { parseNumberedLines } from '#rules/core/numbered-lines';
import { chance } from '#rules/core/odds';
import { sum } from '#rules/core/prompts';
import { Session } from '../../support/session';

test.each([
  ['2d6+1', [4, 2], 7],
  ['D20', [17], 17],
  ['1д6', [3], 3],
  [' 3 К 6 ', [1, 2, 3], 6],
  ['2d20kh1', [5, 18], 18],
  ['2d20KL1 − 2', [5, 18], 3],
  ['d4-d4', [1, 4], -3],
  ['2d6: (4 + 2) = 6', [], 6],
  ['2д6+1: (4 + 2) + 1 = 7', [], 7],
  ['2d20kh1 [5, 18]', [], 18],
  ['1d8-3: 1 - 3 = −2', [], -2],
])('%s with faces %j is %i', (text, faces, total) => {
  expect(new Session().do('dice.roll', { text }, faces).total).toBe(total);
});

test.each([
  ['', 'Cannot read “” as dice'],
  ['fireball', 'Cannot read “fireball” as dice'],
  ['2d', 'Cannot read'],
  ['2d6 3', 'Cannot read'],
  ['d0', 'Cannot read'],
  ['1001d6', 'One roll takes at most 1000 dice.'],
  ['600d6+600d6', 'One roll takes at most 1000 dice.'],
  ['2d6kh3', 'Cannot keep more dice than the 2 rolled.'],
  ['2d6: (7 + 2) = 9', 'A d6 has no face 7.'],
  ['2d6: (4 + 2) = 8', 'Those faces add up to 6, not 8.'],
])('"%s" is refused', (text, cause) => {
  expect(new Session().refusal('dice.roll', { text })).toContain(cause);
});

test('the odds chart agrees with counting every outcome', async () => {
  const game = new Session();
  const term = fc
    .tuple(
      fc.constantFrom('+', '-'),
      fc.integer({ min: 2, max: 3 }),
      fc.constantFrom(2, 4),
      fc.constantFrom('', 'kh1', 'kl2', 'kh2'),
    )
    .map(([sign, count, sides, keep]) => `${sign}${count}d${sides}${keep}`);
  await fc.assert(
    fc.property(fc.array(term, { minLength: 1, maxLength: 2 }), (terms) => {
      const text = `${terms.join('')}+3`;
      const formula = parseFormula(text);
      const throws = diceOf(formula).reduce(
        (all, sides) =>
          all.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
        [[]],
      );
      const totals = throws.map((faces) => sum(addends(formula, faces)));
      const counted = [...new Set(totals)]
        .toSorted((a, b) => a - b)
        .map((total) => ({
          total,
          exactly: chance(totals.filter((each) => each === total).length, totals.length),
          atLeast: chance(totals.filter((each) => each >= total).length, totals.length),
        }));
      expect(game.do('dice.odds', { text })).toEqual(counted);
    }),
    { numRuns: 40 },
  );
  expect(game.refusal('dice.odds', { text: '1000d1000' })).toMatch(/too many dice to chart/);
});

test('numbered lines may have ranges, and wrap even onto a figure', () => {
  const rows = parseNumberedLines('D20 Title\r\n1 One\n2-3. Two and\n\n1 more\n4) Four', 20);
  expect(Object.fromEntries(rows)).toEqual({ 1: 'One', 2: 'Two and 1 more', 3: 'Two and 1 more', 4: 'Four' });
});
