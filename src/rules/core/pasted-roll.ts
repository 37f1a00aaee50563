// Reads a roll that was made elsewhere, as forums and chats print it. It is never rolled again or given another total.
import {
  checkFaces,
  diceOf,
  diceShowing,
  isPlainSum,
  reachOf,
  totalOf,
  writeDice,
  writeFormula,
  type Formula,
} from './formula';
import { canShow } from './formula-odds';
import { ANY_DIE, bareDice, readFormula, refuseDice } from './notation';
import { reject, unlessRejected } from './rejection';

/** Dice to roll or, with a `total`, a result. Its `faces` may not have been told. */
export interface Typed {
  formula: Formula;
  faces?: number[];
  total?: number;
}

const RESULT_MARK = /=>|->|[=:⇒→⟶➔➜]/;
const ROLLED = /(?<!\p{L})(?:roll(?:s|ed|ing)|(?:вы)?бр[оа]с\p{L}+|кида\p{L}+)(?!\p{L})/iu;
const TOTAL_WORD = /(?<!\p{L})(?:total|result|sum|итого?|сумма|результат|выпало) ?[:=]?/giu;
const FACES_WORD = /(?<!\p{L})(?:rolls?|бросок|кости) ?:/giu;
/** Rollers mark a face that rolled again with `!`, and one that was dropped with `d`. */
const FIGURES = /^[\d\s,;+\-*×x!d()[\]{}]*$/;
const FACES = /[([{][\d\s,;+!d]*[)\]}]/g;
/** `= 15 (6, 5, 4)`, or `: 15 [1d20=11]`. */
const TOTAL_FIRST = /(?:=>?|->|[:⇒→]) ?(-?\d+)((?: ?[([](?:\d*d\d+ ?= ?)?\d[\d ,+]*[)\]])+)$/i;

/** Who said it and when, as Discord copies it. */
const CHAT_HEADER =
  /^(?:(?![dдк] ?\d).){1,60}? - (?:(?:today|yesterday|сегодня|вчера|[\d./]{8,10}),? )?(?:at |в )?\d\d?:\d\d(?: ?[ap]m)?\s*/iu;
/** `2d6+1 (3 + 5)+1`: the working repeats the bonus. */
const BONUS_AGAIN = /^([^=:([]{1,100}([+-]) ?(\d+)) ?([([][\d ,+]+[)\]] ?\2 ?\3)(?= ?=|$)/;

/** Puts what each roller prints in one order: the dice, their working, the total. Who rolled and what for is left out. */
function inOrder(bare: string): string {
  const text = bare
    .replace(CHAT_HEADER, '')
    .replace(/^(?:[^\n⟵←]{0,100}?[\s,])??(-?\d+) ?[⟵←] ?(.+)$/, '$2 = $1')
    .replace(/^.{0,100}?rolled (-?\d+) using (.+?)(?: with rolls of ([\d, ]+))?\.?$/i, '$2: $3 = $1')
    .replace(/^.{0,100}?(?:rolled|выбросила?) (-?\d+) (?:\((.+)\)|(?:on|на) (.+?))\.?$/iu, '$2$3 = $1')
    .replace(/,? (?:and (?:got|gets)|и (?:получ|выбр)\p{L}+):? (?=-?\d)/iu, ' = ');
  const start = text.search(ANY_DIE);
  if (start < 0) return text;
  const before = text.slice(0, start);
  const verb = ROLLED.exec(before);
  const afterVerb = verb ? verb.index + verb[0].length : 0;
  const isLabel = /\p{L}/u.test(before) && !(verb && /\d/.test(before.slice(afterVerb)));
  // A dash between words and a bracket is no minus.
  const afterDash = /\p{L} - \($/u.test(before) ? start - 1 : 0;
  const from = isLabel
    ? Math.max(afterVerb, afterDash, ...[':', '=', '\n'].map((mark) => before.lastIndexOf(mark) + 1))
    : 0;
  return text
    .slice(from)
    .replace(/^(?:\s|\p{Extended_Pictographic}|\ufe0f)+/u, '')
    .replace(TOTAL_WORD, '=')
    .replace(FACES_WORD, ':')
    .replace(BONUS_AGAIN, '$1: $4')
    .replace(/^([^\n]*[^\n+\-*×])\n(?=[\d([])/, '$1:')
    .replace(/^\(([^()]+)\) ?\[(-?\d+)\]$/, '$1 = $2')
    .replace(/[.,]$/, '')
    .replace(/(?<=[\])] ?= ?)\((-?\d+)\)$/, '$1')
    .replace(
      TOTAL_FIRST,
      (_all, total: string, faces: string) => `= ${faces.replace(/\d*d\d+ ?=/gi, '')} = ${total}`,
    );
}

/** A chat's message of several lines, as a field of one can hold it. */
export function onOneRollLine(typed: string): string {
  return typed.trim().includes('\n') ? inOrder(bareDice(typed)).replaceAll('\n', ' ') : typed.trim();
}

function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** The brackets that list faces, rather than being part of the arithmetic. */
function takeFaces(head: string): { rest: string; groups: number[][] } {
  const groups: number[][] = [];
  const rest = head.replace(FACES, (group, at: number) => {
    const isArithmetic =
      group.startsWith('(') && /(?:^|[+\-*×x(])\s*$/.test(head.slice(Math.max(0, at - 3), at));
    if (isArithmetic || ANY_DIE.test(group)) return group;
    groups.push(numbersIn(group));
    return ' ';
  });
  return { rest, groups };
}

/** A total of one die, or of d66, gives the faces away. */
function withTotal(formula: Formula, stated: number): Typed {
  // Percentile dice show their 100 as 00.
  const total = stated === 0 && writeFormula(formula) === '1d100' ? 100 : stated;
  if (!canShow(formula, total))
    reject('error.dice.noSuchTotal', { formula: writeFormula(formula), total, ...reachOf(formula) });
  const [term, other] = formula.terms;
  if (!term || other || term.explodes || (term.count > 1 && !term.digits)) return { formula, total };
  const shown = (total - formula.bonus) / (term.sign * (term.times ?? 1));
  return { formula, total, faces: term.digits ? [Math.floor(shown / 10), shown % 10] : [shown] };
}

interface Working {
  /** The numbers of each bracket. */
  groups: number[][];
  /** The numbers outside brackets, with their signs. */
  loose: number[];
  /** The bonus stands after the brackets, so they do not include it. */
  isBonusApart: boolean;
}

function signedNumbers(text: string): number[] {
  return [...text.matchAll(/(-\s*)?(\d+)/g)].map(([, minus, digits]) => (minus ? -1 : 1) * Number(digits));
}

/** The total, where a roller gives the sum of each kind of dice, or only those that were kept. */
function totalOfSums(
  formula: Formula,
  { groups, loose, isBonusApart }: Working,
  stated?: number,
): number | undefined {
  const { terms, bonus } = formula;
  if (groups.length === terms.length && groups.every((group) => group.length === 1)) {
    const total = terms.reduce(
      (all, { sign, times = 1 }, at) => all + sign * times * (groups[at]?.[0] ?? 0),
      bonus,
    );
    if (stated === undefined && !isBonusApart && (bonus !== 0 || terms.some(({ times }) => times)))
      reject('error.dice.sumOrTotal', { number: groups[0]?.[0] ?? 0 });
    return total;
  }
  const listed = [...groups.flat(), ...loose].reduce((all, each) => all + each, 0);
  const mayBeSums = groups.length === 0 || !isPlainSum(formula) || terms.some(({ keep }) => keep);
  return mayBeSums && (listed === stated || listed + bonus === stated) ? stated : undefined;
}

function resultOf(formula: Formula, working: Working, stated: number | undefined): Typed {
  const { groups, loose } = working;
  const numbers = groups.length > 0 ? groups.flat() : loose.map(Math.abs);
  // A real d10 shows its 10 as 0, and percentile dice their 100 as 00.
  const dice = diceShowing(formula, numbers);
  const shown = numbers.map((face, at) =>
    face === 0 && [10, 100].includes(dice[at] ?? 0) ? (dice[at] ?? 0) : face,
  );
  const endsInBonus = numbers.at(-1) === Math.abs(formula.bonus);
  // Some rollers list the bonus among the faces.
  const faces = endsInBonus && shown.length === dice.length + 1 ? shown.slice(0, -1) : shown;
  const mayBeSum = endsInBonus && groups.length === 0 && numbers.length === formula.terms.length + 1;
  const isSum =
    faces.length < dice.length || (mayBeSum && totalOf(formula, faces) !== stated && faces === shown);
  const ofSums = isSum ? totalOfSums(formula, working, stated) : undefined;
  if (isSum && mayBeSum && stated === undefined) reject('error.dice.sumOrTotal', { number: numbers[0] ?? 0 });
  if (ofSums === undefined) checkFaces(dice, faces);
  const total = ofSums ?? totalOf(formula, faces);
  if (stated !== undefined && stated !== total)
    reject('error.dice.wrongTotal', { total, stated: String(stated) });
  return ofSums === undefined ? { formula, faces, total } : withTotal(formula, total);
}

/** Reads dice, or a result such as `1d20 (11) + 4`, `2d6: (4 + 2) = 6` or `3d6 = 4`. What follows the last `=` is the total. */
export function parseRoll(typed: string): Typed {
  const [head = '', ...parts] = inOrder(bareDice(typed)).split(RESULT_MARK);
  const { rest, groups: inline } = takeFaces(head);
  const formula = readFormula(rest, typed);
  const steps = parts.map((part) => part.trim()).filter((part) => part !== '');
  const unread = steps.find((step) => !FIGURES.test(step) || ANY_DIE.test(step) || !/\d/.test(step));
  if (unread !== undefined) refuseDice(typed, unread.replace(/^[\d\s,;+()[\]]*\s(?=\p{L})/u, ''));
  const last = steps.at(-1)?.replace(/^([+-]) /, '$1') ?? '';
  const stated = /^[+-]?\d+$/.test(last) ? Number(last) : undefined;
  const [working, further] = stated === undefined ? steps : steps.slice(0, -1);
  if (further !== undefined && stated === undefined) refuseDice(typed, further);

  if (inline.length > 0) {
    if (working !== undefined && stated === undefined) refuseDice(typed, working);
    return resultOf(formula, { groups: inline, loose: [], isBonusApart: !/[)\]}]\s*$/.test(head) }, stated);
  }
  if (working === undefined) return stated === undefined ? { formula } : withTotal(formula, stated);
  const groups = (working.match(FACES) ?? []).map(numbersIn);
  const loose = signedNumbers(working.replace(FACES, ' '));
  const written = new Set([...numbersIn(rest), Math.abs(formula.bonus)]);
  const stray = groups.length > 0 ? loose.find((number) => !written.has(Math.abs(number))) : undefined;
  if (stray !== undefined) refuseDice(typed, String(stray));
  return resultOf(formula, { groups, loose, isBonusApart: loose.length > 0 }, stated);
}

/**
 * A pasted result as the answer to a prompt for `dice`. Where the rule adds its own bonus, a total is that of the
 * dice alone; an amount is taken `whole`.
 */
export function pastedAnswer(text: string, dice: number[], whole: boolean): number[] | { total: number } {
  const { formula, faces, total } = parseRoll(text);
  if (total === undefined) reject('error.dice.noResult', { text: text.trim().slice(0, 60) });
  const rolled = faces ? diceShowing(formula, faces) : diceOf(formula);
  if (whole && diceOf(formula).join() === dice.join() && rolled.length > dice.length) return { total };
  if (rolled.join() !== dice.join())
    reject('error.dice.otherDice', { formula: writeFormula(formula), wanted: writeDice(dice) });
  if (faces) return faces;
  if (!whole && (!isPlainSum(formula) || formula.terms.some(({ keep, sign }) => keep ?? sign < 0)))
    reject('error.dice.needsFaces');
  return { total: whole ? Math.max(0, total) : total - formula.bonus };
}

export function isRoll(typed: string): boolean {
  return ANY_DIE.test(typed) && unlessRejected(() => parseRoll(typed)) !== undefined;
}
