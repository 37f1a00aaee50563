// Turns the cells of a row into the values of fields, or names the row, the column and the cause.
import { z } from 'zod';
import { decimalMarkOf, readNumber, type DecimalMark } from '#rules/common/exchange/numbers';
import { CELLS_APART } from '#rules/common/library/table-cells';
import { readRoll } from '#rules/common/library/table-ranges';
import type { Game } from '#rules/core/game';
import { writeFormula } from '#rules/core/formula';
import { diceIn, parseFormula } from '#rules/core/notation';
import { locating, parseInput, reject } from '#rules/core/rejection';
import { LANGUAGES, message, type Message, type Text, type WordKey } from '#rules/core/words';
import { wordsOf } from '#words/locales';
import { translator, wordings, type Translator } from '#words/translator';
import { fold, SKIPPED, TO_NOTES, unwrapped, type Column } from './columns';
import { columnLetter, type GridRow } from './grid';
import { columnName, type Sheet } from './sheet';

const BLANK = /^(?:[-–—?]+|n\/?a|null|none|nan|нет|н\/д)$/i;
const FREE = /^(?:free|бесплатно|даром)$/i;
/** The kind of damage after its dice, as in `2d6 stun`. */
const WORDS_AFTER = /(?<=[\dD]),? \p{L}{3}[\p{L} ,/]{0,60}$/u;
const YES = /^(?:1|y|yes|true|x|\+|✓|д|да|истина)$/i;
const NO = /^(?:0|n|no|false|н|нет|ложь)$/i;
/** What a spreadsheet makes of `3/5` or `2-3`: `03.май`, `5-Mar`, `05.03.2026`, or the day's serial number. */
const DATE =
  /^(?:\d{1,2}[-. ]\p{L}{3,9}\.?(?:[-. ]\d+)?|\p{L}{3,4}[-.]\d\d|\d{1,4}([-./])\d{1,2}\1\d{1,4}(?:[ T][\d:]+)?|4\d{4})$/u;

export interface Entry {
  /** By column id. A pair also fills its id with `Max` added. */
  values: Map<string, unknown>;
  notes: string;
}

function choiceOf({ id, schema }: Column, text: string): string {
  const inner = unwrapped(schema);
  const options = inner instanceof z.ZodEnum ? inner.options.map(String) : [];
  // The words for an option are under some key that ends in it, wherever the game keeps them.
  const isWordFor = (option: string): boolean =>
    LANGUAGES.some((language) =>
      Object.entries(wordsOf(language)).some(
        ([key, words]) => key.endsWith(`.${option}`) && fold(words) === fold(text),
      ),
    );
  return (
    options.find((option) => fold(option) === fold(text)) ??
    options.find(isWordFor) ??
    reject('error.input.notOneOf', { field: { field: id.replace('stats.', '') }, options })
  );
}

export class CellReader {
  /** The rows in which a fraction was rounded. */
  readonly rounded: number[] = [];
  private readonly sheet: Sheet;
  private readonly words: Translator;
  private readonly targets: (Column | undefined)[];
  private readonly units: string[];
  private readonly mark: DecimalMark | undefined;
  /** By column id and folded words. */
  private readonly shipped = new Map<string, Text>();
  private readonly choices = new Map<string, string>();

  constructor(game: Game, sheet: Sheet, words: Translator) {
    this.sheet = sheet;
    this.words = words;
    this.targets = sheet.mapping.map((id) =>
      id === SKIPPED ? undefined : sheet.columns.find((column) => column.id === id),
    );
    for (const [field, texts] of Object.entries(game.exchange?.shipped ?? {}))
      for (const text of texts)
        for (const each of wordings(text)) this.shipped.set(`stats.${field} ${fold(each)}`, text);
    const money = game.goods.filter(({ id }) => id === game.money);
    const forms = (counted: WordKey): string[] =>
      LANGUAGES.flatMap((language) => [1, 2, 5].map((count) => translator(language).t(counted, { count })));
    this.units = money.flatMap(({ counted }) => forms(counted)).map((form) => fold(form).replace(/\d/g, ''));
    const isNumeric = (index: number): boolean =>
      ['whole', 'amount'].includes(this.targets[index]?.type ?? '');
    const typed = sheet.rows.flatMap(({ cells, figures }) =>
      cells.filter((_, index) => isNumeric(index) && !figures?.includes(index)),
    );
    // An English spreadsheet that parts its cells by commas never has one for the decimal mark.
    const isEnglish =
      sheet.delimiter === ',' &&
      sheet.hasHeadings &&
      !/[^\p{Script=Latin}\P{L}]/u.test(sheet.headings.join());
    const hasFraction = typed.some((text) => /\d[.,](?!\d{3}(?!\d))\d|\d\.\d/.test(text));
    this.mark =
      decimalMarkOf(typed, this.units) ??
      (isEnglish &&
      !hasFraction &&
      this.targets.some(
        (column, index) => isNumeric(index) && column?.headings.includes(fold(sheet.headings[index] ?? '')),
      )
        ? '.'
        : undefined);
  }

  read({ number, cells, figures }: GridRow): Entry {
    const values = new Map<string, unknown>();
    const notes: string[] = [];
    const asides: string[] = [];
    this.targets.forEach((column, index) => {
      const text = cells[index] ?? '';
      const place = (reason: Message): Message =>
        message('error.import.inCell', {
          row: String(number),
          column: columnName(this.sheet, index),
          reason,
        });
      if (!column || (text === '' && column.type !== 'name')) return;
      if (column.id === TO_NOTES || column.id === 'result') {
        locating(place, () => parseInput(column.schema, text, () => column.label));
        const heading = this.sheet.headings[index] ?? '';
        if (column.id === 'result' || !this.sheet.hasHeadings || column.headings.includes(fold(heading)))
          notes.push(text);
        else asides.push(`${heading || columnLetter(index)}: ${text}`);
        return;
      }
      const isFigure = figures?.includes(index) && ['whole', 'amount'].includes(column.type);
      const found = isFigure ? [Number(text)] : locating(place, () => this.valuesOf(column, text));
      // The words beside some dice, such as the kind of damage.
      if (column.type === 'dice' && found.length > 0 && /[#([{]\s*\p{L}{2}| \p{L}{3}/u.test(text))
        asides.push(`${this.words.say(column.label)}: ${text}`);
      const [value, max] = locating(place, () =>
        found.map((each) =>
          parseInput(
            column.schema,
            column.type === 'amount' ? Math.round(Number(each)) : each,
            () => column.label,
          ),
        ),
      );
      if (value !== undefined) values.set(column.id, value);
      if (max !== undefined) values.set(`${column.id}Max`, max);
      if (column.type === 'amount' && value !== found[0]) {
        asides.push(`${this.words.say(column.label)}: ${String(found[0])}`);
        if (this.rounded.at(-1) !== number) this.rounded.push(number);
      }
    });
    // Sorted, so that the order of the columns does not matter.
    return {
      values,
      notes: [...notes, ...asides.toSorted()].join(this.sheet.kind === 'table' ? CELLS_APART : '\n'),
    };
  }

  private valuesOf(column: Column, text: string): unknown[] {
    const { type } = column;
    if (type === 'text') return [this.shipped.get(`${column.id} ${fold(text)}`) ?? text];
    if (type === 'name') {
      if (/\n/.test(text) && /[,;\t].*[,;\t]/.test(text)) reject('error.import.strayQuote');
      return [text.replace(/\s+/g, ' ')];
    }
    if (type === 'flag' && (YES.test(text) || NO.test(text))) return [YES.test(text)];
    if (BLANK.test(text) || (column.id === 'price' && FREE.test(text))) return [];
    const shown = { text: text.slice(0, 40) };
    if (type === 'flag') reject('error.import.notFlag', shown);
    if (type === 'dice') return [writeFormula(diceIn(text) ?? parseFormula(text.replace(WORDS_AFTER, '')))];
    if (type === 'choice') {
      const key = `${column.id} ${text}`;
      this.choices.set(key, this.choices.get(key) ?? choiceOf(column, text));
      return [this.choices.get(key)];
    }
    if (type === 'whole' || type === 'amount') return [this.number(text)];
    const roll = type === 'range' ? readRoll(text) : undefined;
    if (roll && !/^4\d{4}$/.test(text)) return [roll];
    if (DATE.test(text)) reject('error.import.date', shown);
    if (type === 'range') reject('error.import.notRange', shown);
    const parts = text.slice(0, 100).split(/[/\\]|of|из/i);
    return parts.length > 2
      ? reject('error.import.notNumber', shown)
      : parts.map((part) => this.number(part, text));
  }

  private number(text: string, whole = text): number {
    const value =
      readNumber(text, this.mark, this.units) ??
      reject('error.import.notNumber', { text: whole.slice(0, 40) });
    return value === 'ambiguous' ? reject('error.import.twoReadings', { text }) : value;
  }
}
