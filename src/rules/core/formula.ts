// What a formula of dice comes to, and how it is written. `notation.ts` reads one.
import { reject } from './rejection';

export interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  keep?: { which: 'highest' | 'lowest'; count: number };
  /** What its faces are multiplied by. */
  times?: number;
  /** A top face rolls again and adds. */
  explodes?: boolean;
  /** Two dice that are read as tens and units. */
  digits?: boolean;
}

export interface Formula {
  terms: DiceTerm[];
  bonus: number;
}

export interface Range {
  low: number;
  high: number;
}

/** How often one die may roll again, so that a roll ends whatever it is answered. */
export const MOST_EXPLOSIONS = 100;

/** The number of sides of each die, in the order that faces are given. */
export function diceOf({ terms }: Formula): number[] {
  const all: number[] = [];
  for (const { count, sides } of terms) for (let die = 0; die < count; die++) all.push(sides);
  return all;
}

/** Where the faces of a term end, given where they start. Those of its dice that rolled again are among them. */
function endOf({ count, sides, explodes }: DiceTerm, faces: number[], start: number): number {
  let end = start + count;
  if (explodes) for (let at = start; at < end; at++) if (faces[at] === sides) end++;
  return end;
}

/** `diceOf`, with the dice that these faces make roll again. */
export function diceShowing({ terms }: Formula, faces: number[]): number[] {
  const all: number[] = [];
  for (const term of terms)
    for (const end = endOf(term, faces, all.length); all.length < end;) all.push(term.sides);
  return all;
}

/** The signed numbers that add up to the total: what each kept face is worth, then the bonus. */
export function addends({ terms, bonus }: Formula, faces: number[]): number[] {
  let start = 0;
  const counted: number[] = [];
  for (const term of terms) {
    const { sign, keep, times = 1, digits } = term;
    const own = faces.slice(start, (start = endOf(term, faces, start)));
    const kept = keep
      ? own.toSorted((a, b) => (keep.which === 'highest' ? b - a : a - b)).slice(0, keep.count)
      : digits
        ? [Number(own.join(''))]
        : own;
    for (const face of kept) counted.push(sign * times * face);
  }
  return bonus === 0 && counted.length > 0 ? counted : [...counted, bonus];
}

export function totalOf(formula: Formula, faces: number[]): number {
  return addends(formula, faces).reduce((total, each) => total + each, 0);
}

/** Whether a total says what the faces add up to, as it does not for `d66` or `2d6×10`. */
export function isPlainSum({ terms }: Formula): boolean {
  return terms.every(({ times, explodes, digits }) => !times && !explodes && !digits);
}

/** The least and the greatest total. */
export function reachOf({ terms, bonus }: Formula): Range {
  const reach = { low: bonus, high: bonus };
  for (const { sign, count, sides, keep, times = 1, explodes, digits } of terms) {
    const least = sign * times * (digits ? 11 : (keep?.count ?? count));
    const most = least * sides * (explodes ? MOST_EXPLOSIONS + 1 : 1);
    reach.low += Math.min(least, most);
    reach.high += Math.max(least, most);
  }
  return reach;
}

/** The average total, taking kept dice for ordinary ones. */
export function meanOf({ terms, bonus }: Formula): number {
  return terms.reduce((mean, { sign, count, sides, keep, times = 1, explodes, digits }) => {
    const die = ((sides + 1) / 2) * (explodes ? sides / (sides - 1) : 1);
    return mean + sign * times * (digits ? 11 : (keep?.count ?? count)) * die;
  }, bonus);
}

export function writeFormula({ terms, bonus }: Formula): string {
  const parts = terms.map(({ sign, count, sides, keep, times, explodes, digits }) =>
    [
      sign < 0 ? '−' : '+',
      digits ? 'd66' : `${count}d${sides}`,
      keep ? `k${keep.which[0]}${keep.count}` : '',
      explodes ? '!' : '',
      times ? `×${times}` : '',
    ].join(''),
  );
  if (bonus !== 0 || terms.length === 0) parts.push(`${bonus < 0 ? '−' : '+'}${Math.abs(bonus)}`);
  const written = parts.join('');
  return written.startsWith('+') ? written.slice(1) : written;
}

/** `2d6 d20`. */
export function writeDice(dice: number[]): string {
  return [...Map.groupBy(dice, (sides) => sides)]
    .map(([sides, same]) => `${same.length > 1 ? same.length : ''}d${sides}`)
    .join(' ');
}

/** `4 + 2 − 1`. */
export function writeSum(numbers: number[]): string {
  return numbers
    .map((number, index) => {
      if (index === 0) return number < 0 ? `−${-number}` : String(number);
      return `${number < 0 ? '−' : '+'} ${Math.abs(number)}`;
    })
    .join(' ');
}

export function checkFaces(sidesOfEach: number[], faces: number[]): void {
  if (faces.length !== sidesOfEach.length) {
    reject('error.dice.wrongCount', { expected: sidesOfEach.length, given: faces.length });
  }
  sidesOfEach.forEach((sides, index) => {
    const face = faces[index] ?? 0;
    if (face < 1 || face > sides) reject('error.dice.noSuchFace', { sides, face });
  });
}
