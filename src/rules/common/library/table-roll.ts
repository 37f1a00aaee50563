import { rollFormula, throwDice } from '../../core/amount';
import type { Context } from '../../core/context';
import { isPlainSum, totalOf } from '../../core/formula';
import { diceIn, parseFormula } from '../../core/notation';
import { reject } from '../../core/rejection';
import { message, type Named, type Text } from '../../core/words';
import { wordsOf } from '../model/links';
import type { RollTable } from './records';
import { BRACKETS, rowsOf } from './table';
import { TableCalls } from './table-calls';
import type { RowFields } from './table-rows';

/** Tables that each call the next several times multiply. */
const MOST_CALLS = 100;

export interface TableResult {
  total: number;
  text: Text;
}

/** A table of the Library, or one in the note of the record that names it. */
export interface Rollable extends Named {
  dice: string;
  rows: RowFields[];
  promptKey: string;
}

export function rollable(ctx: Context, { id, name, dice }: RollTable): Rollable {
  return { id, name, dice, rows: rowsOf(ctx, id), promptKey: `table:${id}` };
}

/** A declared total of `d66` is the row's number, which is not what its faces add up to. */
function totalOn(ctx: Context, what: Rollable): number {
  const formula = parseFormula(what.dice);
  const request = { key: what.promptKey, reason: message('prompt.table', { what }) };
  const thrown = throwDice(formula, (dice) => {
    if (isPlainSum(formula)) return ctx.roll({ ...request, dice });
    const { faces, declared } = ctx.rollAmount({ ...request, dice });
    return declared ?? faces;
  });
  return typeof thrown === 'number' ? thrown : totalOf(formula, thrown);
}

/** Rolls on a table, and on each that its row calls. A call back to a table under way is named, not followed. */
export function rollOnTable(ctx: Context, first: Rollable): TableResult {
  const tables = new TableCalls(ctx);
  let calls = 0;

  function fill(bracket: string, what: Rollable, chain: Rollable[]): string {
    const formula = diceIn(bracket);
    if (formula) {
      const reason = message('prompt.tableAmount', { what, dice: bracket });
      return String(rollFormula(ctx, 'amount', reason, formula).total);
    }
    const called = tables.called(bracket);
    if (!called) ctx.warn('event.dice.table.unknownCall', { what, names: bracket });
    else if (chain.some(({ id }) => id === called.id))
      ctx.warn('event.dice.table.callsItself', { what: called, chain: [...chain, called] });
    else return wordsOf(ctx, roll(rollable(ctx, called), chain).text);
    return `[${bracket}]`;
  }

  function roll(what: Rollable, callers: Rollable[]): TableResult {
    if (++calls > MOST_CALLS) reject('error.table.tooManyCalls', { what: first, limit: MOST_CALLS });
    const total = totalOn(ctx, what);
    const [row, rival] = what.rows.filter(({ low, high }) => low <= total && total <= high);
    if (!row) ctx.warn('event.dice.table.gaps', { what, rows: total });
    if (rival) ctx.warn('event.dice.table.overlaps', { what, rows: total });
    if (!row) return { total, text: '—' };
    const words = wordsOf(ctx, row.text);
    const filled = words.replace(BRACKETS, (_all, inside: string) => fill(inside, what, [...callers, what]));
    return { total, text: filled === words ? row.text : filled };
  }

  return roll(first, []);
}
