// The one grammar of dice, for the tray, tables, damage, prompts and durations.
import { z } from 'zod';
import { reachOf, type DiceTerm, type Formula } from './formula';
import { reject, unlessRejected } from './rejection';

const MOST_DICE = 1000;
const MOST_SIDES = 1000;
const LARGEST_NUMBER = 1_000_000;
const LARGEST_TOTAL = 1_000_000_000;
const DEEPEST_BRACKETS = 10;

/** `2d6`, `д20`, `3к6`, `d%`, or Traveller's `2D`, which has to be a capital. */
const DIE = /(?:(\d+)\s?)?[dдкDДК]\s?(\d+|%)|(\d+)[DД](?![^\P{L}xх])/uy;
const SELECTION = /(?:\s?(k\s?[hl]?|[dp][hl])\s?(\d*)|[dp](\d+))(?![^\P{L}xх])/iuy;
const EXPLOSION = /\s?!!?(?![p\d<>])|[ex](?!\s?[\d(]|\p{L})/iuy;
const EDGE = /\s(?:with |с )?(?:(adv|advantage|преим\p{L}*)|dis|disadvantage|помех\p{L}*)$/iuy;
const TIMES = /[*×·]|[xх](?=\s?[\d(])/iuy;

/** Finds where dice begin in a longer text. */
export const ANY_DIE = /(?<![\p{L}\d])(?:(?:\d+ ?)?[dдкDДК] ?(?:\d+|%)|\d+[DД](?![^\P{L}xх]))/u;
const COMMAND =
  /^(?:[/!.$](?:[gbps]|gm|blind|self)?(?:r|roll|р|ролл|бросок)|roll|бросок|бросьте|брось|dice:)(?![^\P{L}dдк])\s?(?:#?\d+: ?(?=\d*[dдк]))?/iu;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
/** All the letters that dice and their faces are written with. */
const DICE_LETTERS = /(?<!\p{L})(?:[dдк] ?(?=[\d%])|(?<=\d ?)(?:k[hl]?|[dp][hl]?|[дexх]x?)(?!\p{L}))/giu;

function withoutComment(line: string): string {
  const at = line.search(/#|\/\//);
  // Some rollers write `3#d6` for three rolls.
  return at < 0 || /^\s*\d+$/.test(line.slice(0, at)) ? line : line.slice(0, at);
}

function withoutWords(bracket: string): string {
  return /\p{L}/u.test(bracket.replace(DICE_LETTERS, '')) ? ' ' : bracket;
}

/** Without what a chat or a forum puts around dice: its markup, the roller's command, and comments. Lines stay apart. */
export function bareDice(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[−–—]/g, '-')
    .replace(/\*\*([^*]+)\*\*/g, '$1')
    .replace(/[`\u200b\ufeff]|~~/g, '')
    .replace(/\[\[([^[\]]*)\]\]/g, '$1')
    .replace(/\[\/?(?:roll|dice)(?:=[^[\]]*)?\]/gi, '')
    .replace(/ (d)rop (?:the )?([lh])(?:ow|igh)est| (k)eep (?:the )?([lh])(?:ow|igh)est/gi, '$1$2$3$4')
    .replace(BRACKETED, withoutWords)
    .replace(BRACKETED, withoutWords)
    .split('\n')
    .map((line) => withoutComment(line).replace(/ +/g, ' ').trim().replace(COMMAND, ''))
    .filter((line) => line !== '')
    .join('\n');
}

function scaled({ terms, bonus }: Formula, factor: number): Formula {
  return {
    terms: terms.map(({ times = 1, ...term }) => ({
      ...term,
      sign: term.sign * factor < 0 ? -1 : 1,
      ...(times * Math.abs(factor) !== 1 && { times: times * Math.abs(factor) }),
    })),
    // Adding 0 turns −0 into 0.
    bonus: bonus * factor + 0,
  };
}

/** Names the part that was not understood, unless that is all of it. */
export function refuseDice(typed: string, part: string): never {
  const [text, shown] = [typed.trim().slice(0, 60), part.trim().slice(0, 40)];
  return shown === '' || text.startsWith(shown)
    ? reject('error.dice.unreadable', { text })
    : reject('error.dice.unreadablePart', { text, part: shown });
}

class FormulaReader {
  private readonly text: string;
  private readonly typed: string;
  private at = 0;

  constructor(text: string, typed: string) {
    this.text = text;
    this.typed = typed;
  }

  whole(): Formula {
    const formula = this.sum(0);
    const [first] = formula.terms;
    // `2x6` is a slip for `2d6` sooner than a way to write 12.
    if (!first && /[*×·xх]/i.test(this.text)) this.refuse(0);
    const edge = first?.count === 1 && first.sides === 20 && !first.explodes && this.match(EDGE);
    if (first && edge)
      formula.terms[0] = { ...first, count: 2, keep: { which: edge[1] ? 'highest' : 'lowest', count: 1 } };
    return this.at < this.text.length ? this.refuse() : formula;
  }

  private sum(depth: number): Formula {
    const formula: Formula = { terms: [], bonus: 0 };
    for (let isFirst = true; ; isFirst = false) {
      const start = this.at;
      const sign = this.take(/[+-]/y)?.[0];
      if (!sign && !isFirst) return formula;
      // A roller writes a negative modifier as `+ -1`.
      const isNegative = (sign === '-') !== (sign === '+' && Boolean(this.take(/-/y)));
      const { terms, bonus } = scaled(this.product(depth, start), isNegative ? -1 : 1);
      formula.terms.push(...terms);
      formula.bonus += bonus;
    }
  }

  private product(depth: number, start: number): Formula {
    let formula = this.factor(depth, start);
    for (let { at } = this; this.take(TIMES); { at } = this) {
      const other = this.factor(depth, at);
      const [dice, number] = other.terms.length > 0 ? [other, formula] : [formula, other];
      if (number.terms.length > 0 || number.bonus === 0) this.refuse(at);
      formula = scaled(dice, number.bonus);
    }
    return formula;
  }

  private factor(depth: number, start: number): Formula {
    const die = this.take(DIE);
    if (die) return { terms: [this.term(die, start)], bonus: 0 };
    const number = this.take(/\d+(?![\d.,]?\d)/y);
    if (number) return { terms: [], bonus: Number(number[0]) };
    if (depth === DEEPEST_BRACKETS || !this.take(/[([]/y)) this.refuse(start);
    const inner = this.sum(depth + 1);
    return this.take(/[)\]]/y) ? inner : this.refuse();
  }

  private term([, count, face = '6', sixes]: RegExpExecArray, start: number): DiceTerm {
    if (count === undefined && face === '66') return { sign: 1, count: 2, sides: 6, digits: true };
    const sides = face === '%' || face === '00' ? 100 : Number(face);
    const term: DiceTerm = { sign: 1, count: Number(count ?? sixes ?? 1), sides };
    if (term.count === 0 || sides === 0) this.refuse(start);
    if (sides > MOST_SIDES) reject('error.dice.tooManySides', { limit: MOST_SIDES });
    if (sides > 1 && this.match(EXPLOSION)) return { ...term, explodes: true };
    const { at } = this;
    const selection = this.match(SELECTION);
    if (!selection) return term;
    const [, letters = 'dl', named, dropped] = selection;
    const [how, many] = [letters.toLowerCase(), Number(named || dropped || 1)];
    const keeps = how.startsWith('k');
    if (many === 0) this.refuse(at);
    if (keeps && many > term.count) reject('error.dice.keepsTooMany', { rolled: term.count });
    if (!keeps && many >= term.count) reject('error.dice.dropsAll', { rolled: term.count });
    const which = keeps === how.endsWith('l') ? 'lowest' : 'highest';
    return { ...term, keep: { which, count: keeps ? many : term.count - many } };
  }

  private match(pattern: RegExp, from = this.at): RegExpExecArray | null {
    pattern.lastIndex = from;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    return this.match(pattern, this.at + Number(this.text[this.at] === ' '));
  }

  private refuse(from = this.at): never {
    return refuseDice(this.typed, this.text.slice(from));
  }
}

/** Reads what `bareDice` has left of `typed`. */
export function readFormula(bare: string, typed: string): Formula {
  const formula = new FormulaReader(bare.replace(/\s+/g, ' ').trim(), typed).whole();
  if (formula.terms.reduce((all, term) => all + term.count, 0) > MOST_DICE)
    reject('error.dice.tooMany', { limit: MOST_DICE });
  const { low, high } = reachOf(formula);
  if (!(Math.abs(formula.bonus) <= LARGEST_NUMBER && Math.max(-low, high) <= LARGEST_TOTAL))
    refuseDice(typed, '');
  return formula;
}

/** The same few formulas are read at every hit. */
const remembered = new Map<string, Formula>();
const MOST_REMEMBERED = 500;
const LONGEST_FORMULA = 10_000;

/** Reads `2d6+1`, `1д6`, `4d6dl1`, `2d6×10`, `d6!`, `d66` or `/r 2D # attack`, in any spacing. */
export function parseFormula(typed: string): Readonly<Formula> {
  let formula = remembered.get(typed);
  if (formula) return formula;
  if (typed.length > LONGEST_FORMULA) refuseDice(typed, '');
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(typed, (formula = readFormula(bareDice(typed), typed)));
  return formula;
}

/** The formula that a text is, if it is one and has dice in it. */
export function diceIn(text: string): Readonly<Formula> | undefined {
  const formula = ANY_DIE.test(text) ? unlessRejected(() => parseFormula(text)) : undefined;
  return formula?.terms.length ? formula : undefined;
}

/** Dice kept as text in a stat block. What cannot be read is rejected when it is typed, not when it is rolled. */
export const formulaSchema = z
  .string()
  .trim()
  .max(100)
  .refine((text) => Boolean(parseFormula(text)));
