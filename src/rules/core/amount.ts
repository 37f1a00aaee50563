import type { Context } from './context';
import { addends, diceOf, writeSum, type Formula } from './notation';
import { sum } from './prompts';
import { message, type Message, type Param } from './words';

export interface Amount {
  /** Never below 0. */
  total: number;
  /** `4 + 2 = 6`. */
  working: Param;
  /** Empty if the GM declared the total. */
  faces: number[];
  declared: boolean;
}

/** Rolls an amount such as damage or healing, which the GM may declare instead. A plain number asks for nothing. */
export function rollFormula(ctx: Context, key: string, reason: Message, formula: Formula): Amount {
  const dice = diceOf(formula);
  const { faces, declared } =
    dice.length > 0 ? ctx.rollAmount({ key, reason, dice }) : { faces: [], declared: undefined };
  if (declared !== undefined)
    return { total: declared, working: message('sum.declared'), faces, declared: true };
  const numbers = addends(formula, faces);
  const total = Math.max(0, sum(numbers));
  const working = numbers.length > 1 ? message('sum.equals', { working: writeSum(numbers), total }) : total;
  return { total, working, faces, declared: false };
}

/** From 1 to `most`, by the app's dice. */
export function pickNumber(ctx: Context, key: string, most: number): number {
  return ctx.dialogue.pick(
    key,
    Array.from({ length: most }, (_, index) => index + 1),
  );
}
