import { z } from 'zod';
import { throwDice } from './amount';
import { Context } from './context';
import { addends, diceShowing, writeFormula, writeSum } from './formula';
import { waysOf } from './formula-odds';
import { parseRoll, type Typed } from './pasted-roll';
import { chance } from './odds';
import { command, query } from './operation';
import { sum } from './prompts';
import { reject } from './rejection';
import { parseStretches, secondsOf } from './typed-time';
import { message } from './words';

function logRoll(
  ctx: Context,
  { formula: parsed, faces: pasted, total: stated }: Typed,
): { total: number; faces: number[]; formula: string } {
  const formula = writeFormula(parsed);
  if (pasted) ctx.report({ dice: diceShowing(parsed, pasted), faces: pasted, by: 'hand' });
  const roll = (dice: number[]): number[] =>
    ctx.report(
      ctx.dialogue.roll({ key: 'dice', reason: message('prompt.freeRoll', { formula }), dice }, false),
    );
  const thrown = pasted ?? stated ?? throwDice(parsed, roll);
  const [faces, numbers] = typeof thrown === 'number' ? [[], [thrown]] : [thrown, addends(parsed, thrown)];
  const total = sum(numbers);
  if (numbers.length > 1) ctx.log('event.dice.summed', { formula, sum: writeSum(numbers), total });
  else ctx.log('event.dice.rolled', { formula, total });
  return { total, faces, formula };
}

const typedDice = z.strictObject({ text: z.string().max(10_000) });

export const freeRollOperations = {
  'dice.roll': command({
    about:
      "Rolls typed [dice](dice-and-time.md#dice) with the app's own; it never prompts. A pasted result such as `2d6: (4 + 2) = 6` is logged as it stands. Result: `total`, `faces` (none if only a total was pasted), `formula`.",
    input: typedDice,
    run: (ctx, { text }) => logRoll(ctx, parseRoll(text)),
  }),
  'dice.rollSpan': command({
    about:
      "Rolls a length of time such as `2d6 days` with the app's dice, and leaves the clock alone. Result: `seconds`.",
    input: typedDice,
    run: (ctx, { text }) => ({
      seconds: secondsOf(
        parseStretches(text),
        (formula) => Math.max(0, logRoll(ctx, { formula }).total),
        () => ctx.game.roundSeconds(ctx),
      ),
    }),
  }),
  'dice.odds': query({
    about: 'The exact odds of typed dice: for each `total`, the chance of `exactly` it and of `atLeast` it.',
    input: typedDice,
    run(_ctx, { text }) {
      const { formula } = parseRoll(text);
      if (formula.terms.some(({ explodes }) => explodes)) reject('error.dice.endless');
      const totals = [...(waysOf(formula) ?? reject('error.dice.tooManyToChart'))];
      const all = totals.reduce((count, [, ways]) => count + ways, 0n);
      let left = all;
      return totals.map(([total, ways]) => {
        const atLeast = chance(left, all);
        left -= ways;
        return { total, exactly: chance(ways, all), atLeast };
      });
    },
  }),
};
