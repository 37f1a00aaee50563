import { Context } from '../../core/context';
import type { Range } from '../../core/formula';
import { parseFormula } from '../../core/notation';
import { message, type Message } from '../../core/words';
import type { RollTable } from './records';
import { rowsOf } from './table';
import { TableCalls } from './table-calls';
import { coverage, writeRange } from './table-ranges';

/** A longer loop is named by its two ends. */
const LOOP_ENDS = 4;

/** What is amiss with a table. None of it stops the GM from keeping or rolling it. */
export function faultsOf(ctx: Context, what: RollTable, calls = new TableCalls(ctx)): Message[] {
  const found = coverage(rowsOf(ctx, what.id), parseFormula(what.dice));
  const loop = calls.loopOf(what);
  const chain =
    loop && loop.length > 3 * LOOP_ENDS
      ? [...loop.slice(0, LOOP_ENDS), '…', ...loop.slice(-LOOP_ENDS)]
      : loop;
  const names = calls.madeBy(what.id).unknown;
  const listed = (fault: keyof typeof found, ranges: Range[] = found[fault]): Message[] =>
    ranges.length > 0 ? [message(`event.dice.table.${fault}`, { what, rows: ranges.map(writeRange) })] : [];
  return [
    ...listed('gaps'),
    ...listed('overlaps'),
    ...listed('unreachable'),
    ...(chain ? [message('event.dice.table.callsItself', { what, chain })] : []),
    ...(names.length > 0 ? [message('event.dice.table.unknownCall', { what, names })] : []),
  ];
}

export function warnOfFaults(ctx: Context, table: RollTable, calls?: TableCalls): Message[] {
  const faults = faultsOf(ctx, table, calls);
  for (const fault of faults) ctx.emit('warning', fault);
  return faults;
}
