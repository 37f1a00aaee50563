import { z } from 'zod';
import { addends, diceOf, parseRoll, writeFormula, writeSum, type Formula } from './notation';
import { addDice, added, chance, constant, keptDice, negated, outcomes, type Distribution } from './odds';
import { command, query } from './operation';
import { sum } from './prompts';
import { reject } from './rejection';
import { message } from './words';

/** Keeps the exact odds quick enough to follow typing. */
const MOST_CHART_STEPS = 3_000_000;
const MOST_CHART_TOTALS = 1000;

function distributionOf({ terms, bonus }: Formula): Distribution {
  const totals = sum(terms.map(({ count, sides, keep }) => (keep?.count ?? count) * (sides - 1)));
  const steps = sum(
    terms.map(({ count, sides, keep }) => (keep ? (count * sides) ** 2 * keep.count : count * totals)),
  );
  if (totals > MOST_CHART_TOTALS || steps > MOST_CHART_STEPS) reject('error.dice.tooManyToChart');
  return terms.reduce((all, { sign, count, sides, keep }) => {
    const own = keep ? keptDice(count, sides, keep.count, keep.which) : addDice(constant(0), count, sides);
    return added(all, sign < 0 ? negated(own) : own);
  }, constant(bonus));
}

const typedDice = z.strictObject({ text: z.string().max(10_000) });

export const freeRollOperations = {
  'dice.roll': command({
    about:
      "Rolls typed dice such as `2d6+1`, `1д6` or `2d20kh1` with the app's dice; it never prompts. A pasted result such as `2d6: (4 + 2) = 6` is logged as it stands. Result: `total`, `faces`, `formula`.",
    input: typedDice,
    run(ctx, { text }) {
      const { formula: parsed, faces: pasted } = parseRoll(text);
      const [formula, dice] = [writeFormula(parsed), diceOf(parsed)];
      const faces = ctx.report(
        pasted
          ? { dice, faces: pasted, by: 'hand' }
          : ctx.dialogue.roll({ key: 'dice', reason: message('prompt.pick'), dice }, false),
      );
      const numbers = addends(parsed, faces);
      const total = sum(numbers);
      if (numbers.length > 1) ctx.log('event.dice.summed', { formula, sum: writeSum(numbers), total });
      else ctx.log('event.dice.rolled', { formula, total });
      return { total, faces, formula };
    },
  }),
  'dice.odds': query({
    about: 'The exact odds of typed dice: for each `total`, the chance of `exactly` it and of `atLeast` it.',
    input: typedDice,
    run(_ctx, { text }) {
      const distribution = distributionOf(parseRoll(text).formula);
      const all = outcomes(distribution);
      let left = all;
      return distribution.ways.map((ways, index) => {
        const atLeast = chance(left, all);
        left -= ways;
        return { total: distribution.min + index, exactly: chance(ways, all), atLeast };
      });
    },
  }),
};
