import { z } from 'zod';
import { addends, diceOf, parseFormula, writeFormula, writeSum } from './notation';
import { command } from './operation';
import { sum } from './prompts';
import { message } from './words';

export const freeRollOperations = {
  'dice.roll': command({
    about:
      "Rolls typed dice such as `2d6+1`, `1д6` or `2d20kh1` with the app's dice; it never prompts. Result: `total`, `faces`, `formula`.",
    input: z.strictObject({ text: z.string().max(10_000) }),
    run(ctx, { text }) {
      const parsed = parseFormula(text);
      const formula = writeFormula(parsed);
      const request = { key: 'dice', reason: message('prompt.pick'), dice: diceOf(parsed) };
      const faces = ctx.report(ctx.dialogue.roll(request, false));
      const numbers = addends(parsed, faces);
      const total = sum(numbers);
      if (numbers.length > 1) ctx.log('event.dice.summed', { formula, sum: writeSum(numbers), total });
      else ctx.log('event.dice.rolled', { formula, total });
      return { total, faces, formula };
    },
  }),
};
