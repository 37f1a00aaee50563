import { z } from 'zod';
import { checkFaces, sum } from './prompts';
import { reject } from './rejection';

const MOST_DICE = 1000;
const MOST_SIDES = 1000;
const LARGEST_BONUS = 1_000_000;

export interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  keep?: { which: 'highest' | 'lowest'; count: number };
}

export interface Formula {
  terms: DiceTerm[];
  bonus: number;
}

const TERM = /([+-]|^)(?:(\d*)d(\d+|%)(?:k([hl]?)(\d*))?|(\d+))/gy;

/** The same few formulas are read at every hit. */
const remembered = new Map<string, Formula>();
const MOST_REMEMBERED = 500;

/** Reads `2d6+1`, `d20`, `1д6`, `3к6` or `2d20kh1`, in any case and spacing. */
export function parseFormula(typed: string): Readonly<Formula> {
  let formula = remembered.get(typed);
  if (formula) return formula;
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(typed, (formula = readFormula(typed)));
  return formula;
}

function readFormula(typed: string): Formula {
  const unreadable = (): never => reject('error.dice.unreadable', { text: typed.slice(0, 60) });
  // "2d6 3" must not close up into 2d63.
  if (/\d\s+\d/.test(typed)) unreadable();
  const text = typed.toLowerCase().replace(/\s/g, '').replace(/[−–—]/g, '-').replace(/[дк]/g, 'd');

  const formula: Formula = { terms: [], bonus: 0 };
  let consumed = 0;
  for (const [part, mark, count, sides, which, kept, number] of text.matchAll(TERM)) {
    consumed += part.length;
    const sign = mark === '-' ? -1 : 1;
    if (number !== undefined) {
      formula.bonus += sign * Number(number);
      continue;
    }
    const term: DiceTerm = { sign, count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) };
    if (which !== undefined)
      term.keep = { which: which === 'l' ? 'lowest' : 'highest', count: Number(kept || 1) };
    if (term.count === 0 || term.sides === 0 || term.keep?.count === 0) unreadable();
    if (term.sides > MOST_SIDES) reject('error.dice.tooManySides', { limit: MOST_SIDES });
    if (term.keep && term.keep.count > term.count) reject('error.dice.keepsTooMany', { rolled: term.count });
    formula.terms.push(term);
  }
  if (consumed === 0 || consumed < text.length || !(Math.abs(formula.bonus) <= LARGEST_BONUS)) unreadable();
  if (formula.terms.reduce((all, term) => all + term.count, 0) > MOST_DICE) {
    reject('error.dice.tooMany', { limit: MOST_DICE });
  }
  return formula;
}

/** Dice kept as text in a stat block. What cannot be read is rejected when it is typed, not when it is rolled. */
export const formulaSchema = z
  .string()
  .trim()
  .max(100)
  .refine((text) => Boolean(parseFormula(text)));

/** The average total, taking kept dice for ordinary ones. */
export function meanOf({ terms, bonus }: Formula): number {
  return (
    bonus +
    sum(terms.map(({ sign, count, sides, keep }) => (sign * (keep?.count ?? count) * (sides + 1)) / 2))
  );
}

export interface Typed {
  formula: Formula;
  /** The faces of a roll that was already made elsewhere. */
  faces?: number[];
}

/** Also reads a result pasted from a forum's roller, such as `2d6: (4 + 2) = 6` or `2d6+1 [4, 2] = 7`. */
export function parseRoll(typed: string): Typed {
  const start = typed.search(/[:([=]/);
  if (start < 0) return { formula: parseFormula(typed) };
  const formula = parseFormula(typed.slice(0, start));
  const [working = '', stated] = typed.slice(start).replace(/^[:=]/, '').split('=');
  const sides = diceOf(formula);
  const bracketed = [...working.matchAll(/[([]([^()[\]]*)[)\]]/g)].map(([, inside]) => inside).join(' ');
  const numbers = (bracketed || working).match(/\d+/g)?.map(Number) ?? [];
  // Some rollers list the bonus among the faces.
  const faces =
    numbers.length === sides.length + 1 && numbers.at(-1) === Math.abs(formula.bonus)
      ? numbers.slice(0, -1)
      : numbers;
  checkFaces(sides, faces);
  const total = sum(addends(formula, faces));
  if (stated !== undefined && Number(stated.replace(/[−–]/, '-')) !== total) {
    reject('error.dice.wrongTotal', { total, stated: stated.trim().slice(0, 20) });
  }
  return { formula, faces };
}

export function writeFormula({ terms, bonus }: Formula): string {
  const parts = terms.map(({ sign, count, sides, keep }) => {
    const kept = keep ? `k${keep.which[0]}${keep.count}` : '';
    return `${sign < 0 ? '−' : '+'}${count}d${sides}${kept}`;
  });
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

/** The number of sides of each die, in the order that faces are given. */
export function diceOf({ terms }: Formula): number[] {
  const all: number[] = [];
  for (const { count, sides } of terms) for (let die = 0; die < count; die++) all.push(sides);
  return all;
}

/** The signed numbers that add up to the total: each kept face, then the bonus. */
export function addends({ terms, bonus }: Formula, faces: number[]): number[] {
  let start = 0;
  const counted: number[] = [];
  for (const { sign, count, keep } of terms) {
    const own = faces.slice(start, (start += count));
    const kept = keep
      ? own.toSorted((a, b) => (keep.which === 'highest' ? b - a : a - b)).slice(0, keep.count)
      : own;
    for (const face of kept) counted.push(sign * face);
  }
  return bonus === 0 && counted.length > 0 ? counted : [...counted, bonus];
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
