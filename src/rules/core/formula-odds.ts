// The exact odds of any formula whose dice do not roll again.
import { reachOf, type DiceTerm, type Formula } from './formula';
import { keptDice, sumOfDice } from './odds';

/** Keeps the exact odds quick enough to follow typing. */
const MOST_STEPS = 3_000_000;
const MOST_TOTALS = 1001;

/** How many of the equally likely outcomes give each total. */
type Ways = Map<number, bigint>;

function waysOfTerm({ sign, count, sides, keep, times = 1, digits }: DiceTerm): Ways {
  if (digits) {
    const totals = Array.from({ length: 36 }, (_, index) => 10 * Math.floor(index / 6) + (index % 6) + 11);
    return new Map(totals.map((total) => [sign * times * total, 1n]));
  }
  const { min, ways } = keep ? keptDice(count, sides, keep.count, keep.which) : sumOfDice(count, sides);
  return new Map(ways.map((each, index) => [sign * times * (min + index), each]));
}

/** Every total that can come up, from the least, or `undefined` if they are too many to work out. */
export function waysOf({ terms, bonus }: Formula): Ways | undefined {
  let all: Ways = new Map([[bonus, 1n]]);
  let steps = 0;
  for (const term of terms) {
    const { count, sides, keep } = term;
    const totals = (keep?.count ?? count) * (sides - 1) + 1;
    steps += (keep ? (count * sides) ** 2 * keep.count : count * totals) + all.size * totals;
    if (term.explodes || totals > MOST_TOTALS || steps > MOST_STEPS) return undefined;
    const next: Ways = new Map();
    for (const [own, ways] of waysOfTerm(term))
      for (const [total, before] of all) next.set(total + own, (next.get(total + own) ?? 0n) + before * ways);
    if ((all = next).size > MOST_TOTALS) return undefined;
  }
  return new Map([...all].toSorted(([a], [b]) => a - b));
}

/** The totals of dice that skip some, as `d66` skips 17 to 20. It is `undefined` for others. */
export function scatteredTotals(formula: Formula): number[] | undefined {
  const ways = formula.terms.some(({ times, digits }) => times ?? digits) ? waysOf(formula) : undefined;
  return ways && [...ways.keys()];
}

export function canShow(formula: Formula, total: number): boolean {
  const { low, high } = reachOf(formula);
  return scatteredTotals(formula)?.includes(total) ?? (low <= total && total <= high);
}
