import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addends, diceOf } from '#rules/core/formula';
import { parseFormula } from '#rules/core/notation';
import { parseNumberedLines } from '#rules/core/numbered-lines';
import { chance } from '#rules/core/odds';
import { sum } from '#rules/core/prompts';
import { seededDice } from '../../support/fuzz';
import { ringFight, ringTable } from '../../support/ring';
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
  ['1d20 (11) + 4', [], 15],
  ['1d20+4 = 15', [], 15],
  ['3d6+2=12', [], 12],
  ['1д20 + 4 → 15', [], 15],
  ['1d20+4: 15', [], 15],
  ['1d20+1 (vs Defense 13)', [7], 8],
  ['1d20+1 (против УЗ 13)', [7], 8],
  ['1d20+1 (13)', [], 14],
  ['1d20+1 [DC: 13] = 9', [], 9],
  ['1d6[fire] + 1d4[cold]', [3, 2], 5],
  ['d66', [3, 5], 35],
  ['К66', [6, 1], 61],
  ['1d66', [47], 47],
  ['d66 = 35', [], 35],
  ['d66: (3, 5)', [], 35],
  ['4d6dl1', [1, 6, 5, 4], 15],
  ['4d6d1', [1, 6, 5, 4], 15],
  ['4D6 DH1', [1, 6, 5, 4], 10],
  ['4d6k3', [1, 6, 5, 4], 15],
  ['2d6*10', [3, 4], 70],
  ['2д6 × 10 + 5', [3, 4], 75],
  ['10x1d6', [3], 30],
  ['2к6х10', [1, 2], 30],
  ['(1d6+1)*10', [3], 40],
  ['d6!', [6, 6, 2], 14],
  ['2d6!+1d4', [6, 1, 3, 5], 15],
  ['2D', [3, 4], 7],
  ['3D-3', [1, 2, 3], 3],
  ['1Dx10', [4], 40],
  ['/r 2d6', [3, 4], 7],
  ['!roll d20 + -1', [3], 2],
  ['2d6 # attack 3', [3, 4], 7],
  ['[[1d6]]', [2], 2],
  ['[[/r 1d6+1]]', [2], 3],
  ['[roll]1d20[/roll]', [9], 9],
  ['1d20+5 adv', [4, 12], 17],
  ['Attack: 1d20 + 4 ⇒ (11) + 4 = 15', [], 15],
  ['@Vera :game_die:\n**Result**: 4d6kh3 (~~1~~, **6**, 5, 4)\n**Total**: 15', [], 15],
  ['Vera Request: `[1d20+4]` Roll: `[11]` Result: `15`', [], 15],
  ['` 15 ` ⟵ [11] 1d20 + 4', [], 15],
  ['Vera rolled 15 using 1d20+4 with rolls of 11.', [], 15],
  ['Vera rolled 15 using 1d20+4.', [], 15],
  ['rolling 1d20+4\n(11)+4\n= 15', [], 15],
  ['(1d20+4)[15]', [], 15],
  ['Вера бросает 2д6+1: (4 + 2) + 1 = 7', [], 7],
  ['2d6 (4, 2) + 1d4 (3) + 1 = 10', [], 10],
  ['2d6 (7) + 1', [], 8],
  ['2d6+1 = 6 + 1 = 7', [], 7],
  ['4d6kh3: 6 + 5 + 4 = 15', [], 15],
  ['1d6! (6!, 3) = 9', [], 9],
  ['2d6*10 = 70', [], 70],
  ['1d100 (00)', [], 100],
  ['d100 = 00', [], 100],
  ['3d6 = 15 (6, 5, 4)', [], 15],
  ['Rolling 2d6+1 ( 3 + 5 )+1 = 9', [], 9],
  ['Zoya — Today at 21:04\n2d6 (1, 2) - 1 = 2', [], 2],
  ['Zoya — Today at 21:04 2d6 (1, 2) - 1 = 2', [], 2],
  ['2d6 - 1:10', [], 10],
  ['2d6+1: 7 [2d6=4, 2]', [], 7],
  ['3d6 → [6,5,4] = (15)', [], 15],
  ['Attack - (1d20+4)[15]', [], 15],
  ['Roll 1: 1d20+4 = 15', [], 15],
  ['Vera rolled **15** (1d20+4)', [], 15],
  ['Vera rolls 1d20+4 and gets 15.', [], 15],
  ['4d6 drop lowest', [1, 4, 5, 6], 15],
  ['1d20+5 with advantage', [3, 10], 15],
])('%s with faces %j is %i', (text, faces, total) => {
  expect(new Session().do('dice.roll', { text }, faces).total).toBe(total);
});

test.each([
  ['', 'Cannot read “” as dice'],
  ['fireball', 'Cannot read “fireball” as dice'],
  ['2d', 'Cannot read'],
  ['2d6 3', 'Cannot read'],
  ['d0', 'Cannot read'],
  ['2d6+str', '“+str” is not understood'],
  ['2d6 fire', '“fire” is not understood'],
  ['4d6r1', '“r1” is not understood'],
  ['2d6/2', '“/2” is not understood'],
  ['5d10>7', '“>7” is not understood'],
  ['1d6*1d6', '“*1d6” is not understood'],
  ['3#1d20', 'Cannot read'],
  ['1d6*1.5', 'Cannot read'],
  ['d1!', 'Cannot read'],
  ['1d20+4 = 15 hit', '“hit” is not understood'],
  ['1d20+4: (11) + 5 = 16', '“5” is not understood'],
  ['1d20+4 = 3', '1d20+4 cannot come to 3'],
  ['d66 = 37', 'cannot come to 37'],
  ['2d6+1 (7)', 'unclear whether 7'],
  ['3d6: (6 + 5) = 11', 'Faces needed: 3'],
  ['2d6dl2', 'at least one die'],
  ['Vera rolled 15: 1d20+4', 'Cannot read'],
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
      fc.constantFrom('', 'kh1', 'kl2', 'kh2', 'dl1', '*10', 'kh1×3'),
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

test('the odds of d66 are those of its 36 totals, and dice that roll again have none', () => {
  const game = new Session();
  const odds = game.do('dice.odds', { text: 'd66' });
  expect(odds.slice(5, 7).map(({ total, exactly }) => [total, exactly.fraction])).toEqual([
    [16, '1/36'],
    [21, '1/36'],
  ]);
  expect(game.do('dice.odds', { text: '1d66' })).toHaveLength(66);
  expect(game.do('dice.odds', { text: '2d6*1000' })).toHaveLength(11);
  expect(game.refusal('dice.odds', { text: 'd6!' })).toMatch(/no highest total/);
});

const formulas = fc
  .tuple(
    fc.array(
      fc.oneof(
        fc.constant('+d66'),
        fc
          .tuple(
            fc.constantFrom('+', '-'),
            fc.integer({ min: 2, max: 4 }),
            fc.constantFrom('d4', 'd6', 'd20'),
            fc.constantFrom('', 'kh1', 'dl1', '!'),
            fc.constantFrom('', '*10'),
          )
          .map((parts) => parts.join('')),
      ),
      { minLength: 1, maxLength: 3 },
    ),
    fc.constantFrom('', '+3', '-2'),
  )
  .map(([terms, bonus]) => terms.join('') + bonus);

test('whatever the journal says of a roll can be pasted back, for the same total and with no die thrown', async () => {
  await fc.assert(
    fc.property(formulas, fc.nat(), (text, seed) => {
      const game = new Session();
      game.spareDice = seededDice(seed % 2 ** 30);
      const { total, faces, formula } = game.do('dice.roll', { text });
      game.spareDice = undefined;
      expect(parseFormula(formula)).toEqual(parseFormula(text));
      for (const pasted of [
        `${formula} = ${total}`,
        `${formula}: (${faces.join(', ')}) = ${total}`,
        `${formula} [${faces.join(', ')}] = ${total}`,
      ])
        expect([pasted, game.do('dice.roll', { text: pasted }).total]).toEqual([pasted, total]);
    }),
    { numRuns: 150 },
  );
});

test('a prompt takes a pasted roll: its faces, or else its total', () => {
  const game = new Session();
  const { id } = game.do('rollTable.create', { name: 'Three', rows: '3-18 a' });
  const roll = (answer) => game.do('rollTable.roll', { id }, [], { [`table:${id}`]: answer }).total;
  expect(['3d6 = 4', '3д6+2 = 12', '3d6: (6 + 5 + 4) = 15'].map(roll)).toEqual([4, 10, 15]);
  expect(game.events[0].rolls).toMatchObject([{ faces: [6, 5, 4], by: 'hand' }]);
  const refusal = (answer) => game.refusal('rollTable.roll', { id }, { [`table:${id}`]: answer });
  expect(refusal('2d6 = 4')).toMatch('is asked for');
  expect(refusal('3d6')).toMatch('has no result in it');
});

test('a check that goes by its sum takes a pasted total, and one that counts faces does not', () => {
  const sleep = new Session({ game: 'deep-sleep' });
  const characterId = sleep.do('character.create', { name: 'Ada' }).id;
  expect(
    sleep.do('deep-sleep.check', { characterId, characteristic: 'body' }, [], { check: '3d6 = 4' }),
  ).toMatchObject({ total: 4 });
  const { game, vera } = ringTable();
  expect(
    game.refusal(
      'ring.check',
      { rollers: [{ characterId: vera, ability: 'body', advantage: true }] },
      { check: '2d20 = 21' },
    ),
  ).toMatch('goes by each face');
});

test('damage takes the whole grammar, and a top face asks for another die', () => {
  const { game, revolver, attack, foe } = ringFight();
  game.do('item.edit', { id: revolver, stats: { damage: '1d6! # burns' } });
  attack([], {}, { attack: [15], damage: [6], 'damage#2': [3], harm: 'none' });
  expect(game.get(foe).health).toBe(11);
});

test('numbered lines may have ranges, and wrap even onto a figure', () => {
  const rows = parseNumberedLines('D20 Title\r\n1 One\n2-3. Two and\n\n1 more\n4) Four', 20);
  expect(Object.fromEntries(rows)).toEqual({ 1: 'One', 2: 'Two and 1 more', 3: 'Two and 1 more', 4: 'Four' });
});
