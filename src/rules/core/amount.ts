import type { Context } from './context';
import { addends, diceOf, MOST_EXPLOSIONS, totalOf, writeSum, type Formula } from './formula';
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

/** Rolls a formula's dice, and then those that roll again. `roll` may answer with a declared total instead. */
export function throwDice(formula: Formula, roll: (dice: number[]) => number[] | number): number[] | number {
  const thrown = formula.terms.map((term) => ({ term, faces: Array<number>(), due: term.count }));
  for (let round = 0; round <= MOST_EXPLOSIONS; round++) {
    const dice = thrown.flatMap(({ term, due }) => Array<number>(due).fill(term.sides));
    if (dice.length === 0) break;
    const faces = roll(dice);
    if (typeof faces === 'number')
      return round === 0
        ? faces
        : faces +
            totalOf(
              formula,
              thrown.flatMap((each) => each.faces),
            );
    let start = 0;
    for (const each of thrown) {
      const own = faces.slice(start, (start += each.due));
      each.faces.push(...own);
      each.due = each.term.explodes ? own.filter((face) => face === each.term.sides).length : 0;
    }
  }
  return thrown.flatMap((each) => each.faces);
}

/** Rolls an amount such as damage or healing, which the GM may declare instead. A plain number asks for nothing. */
export function rollFormula(ctx: Context, key: string, reason: Message, formula: Formula): Amount {
  function roll(dice: number[]): number[] | number {
    const { faces, declared } = ctx.rollAmount({ key, reason, dice });
    return declared ?? faces;
  }
  const dice = diceOf(formula);
  const faces = formula.terms.some(({ explodes }) => explodes)
    ? throwDice(formula, roll)
    : dice.length > 0
      ? roll(dice)
      : [];
  if (typeof faces === 'number')
    return { total: Math.max(0, faces), working: message('sum.declared'), faces: [], declared: true };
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
