import { rollFormula } from '../../core/amount';
import type { Context } from '../../core/context';
import { addends, diceOf, parseFormula } from '../../core/notation';
import { sum } from '../../core/prompts';
import { reject } from '../../core/rejection';
import { message, type Text } from '../../core/words';
import { wordsOf } from '../model/links';
import type { RollTable } from './records';
import { BRACKETS, diceIn, rowsOf, tableCalled } from './table';

/** Tables that each call the next several times multiply. */
const MOST_CALLS = 100;

export interface TableResult {
  total: number;
  text: Text;
}

/** Rolls on a table, and on each that its row calls. A call back to a table under way is named, not followed. */
export function rollOnTable(ctx: Context, first: RollTable): TableResult {
  let calls = 0;

  function fill(bracket: string, what: RollTable, chain: RollTable[]): string {
    const formula = diceIn(bracket);
    if (formula) {
      const reason = message('prompt.tableAmount', { what, dice: bracket });
      return String(rollFormula(ctx, 'amount', reason, formula).total);
    }
    const called = tableCalled(ctx, bracket);
    if (!called) ctx.warn('event.dice.table.unknownCall', { what, names: bracket });
    else if (chain.some(({ id }) => id === called.id))
      ctx.warn('event.dice.table.callsItself', { what: called, chain: [...chain, called] });
    else return wordsOf(ctx, roll(called, chain).text);
    return `[${bracket}]`;
  }

  function roll(what: RollTable, callers: RollTable[]): TableResult {
    if (++calls > MOST_CALLS) reject('error.table.tooManyCalls', { what: first, limit: MOST_CALLS });
    const formula = parseFormula(what.dice);
    const dice = diceOf(formula);
    const reason = message('prompt.table', { what });
    const faces = dice.length > 0 ? ctx.roll({ key: `table:${what.id}`, reason, dice }) : [];
    const total = sum(addends(formula, faces));
    const [row, rival] = rowsOf(ctx, what.id).filter(({ low, high }) => low <= total && total <= high);
    if (!row) ctx.warn('event.dice.table.gaps', { what, rows: total });
    if (rival) ctx.warn('event.dice.table.overlaps', { what, rows: total });
    if (!row) return { total, text: '—' };
    const words = wordsOf(ctx, row.text);
    const filled = words.replace(BRACKETS, (_all, inside: string) => fill(inside, what, [...callers, what]));
    return { total, text: filled === words ? row.text : filled };
  }

  return roll(first, []);
}
