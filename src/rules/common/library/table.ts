import type { Context } from '../../core/context';
import { writeFormula, type Range } from '../../core/formula';
import { diceIn, parseFormula } from '../../core/notation';
import { reject } from '../../core/rejection';
import { isSame } from '../../core/store';
import { message, type Message, type Text } from '../../core/words';
import { wordsOf } from '../model/links';
import type { RollTable, TableRow } from './records';
import { coverage, diceFor, writeRange } from './table-ranges';
import { MOST_ROWS, onOneLine, type RowFields } from './table-rows';

/** Splitting a row's text by this leaves what stood in brackets at the odd places. Other tools double them. */
export const BRACKETS = /(?:\[(?=\[[^[\]]+\]\]))?\[([^[\]]+)\](?:(?<=\[\[[^[\]]+\])\])?/g;

export function tablesOf(ctx: Context): RollTable[] {
  return ctx.store.all('rollTable').filter((table) => !table.archived);
}

export function rowsOf(ctx: Context, tableId: number): TableRow[] {
  return ctx.store.where('tableRow', 'tableId', tableId).toSorted((a, b) => a.low - b.low);
}

function folded(name: string): string {
  return name.normalize('NFC').trim().toLowerCase().replaceAll('ё', 'е').replace(/\s+/g, ' ');
}

function isCalled(ctx: Context, table: RollTable, name: string): boolean {
  return ctx.store.wordings(table.name).some((wording) => folded(wording) === folded(name));
}

export function tableCalled(ctx: Context, name: string): RollTable | undefined {
  return tablesOf(ctx).findLast((table) => isCalled(ctx, table, name));
}

/** The names that a table's rows call. */
function callsOf(ctx: Context, tableId: number): string[] {
  const brackets = rowsOf(ctx, tableId).flatMap(({ text }) => [...wordsOf(ctx, text).matchAll(BRACKETS)]);
  return [...new Set(brackets.map(([, inside = '']) => inside))].filter((inside) => !diceIn(inside));
}

/** Each table that `start` leads to, with the shortest chain of calls that gets there. */
export function chainsFrom(ctx: Context, start: RollTable): Map<number, RollTable[]> {
  const chains = new Map<number, RollTable[]>();
  const queue: [RollTable, RollTable[]][] = [[start, [start]]];
  for (const [table, chain] of queue) {
    for (const called of callsOf(ctx, table.id).flatMap((name) => tableCalled(ctx, name) ?? [])) {
      if (chains.has(called.id)) continue;
      chains.set(called.id, [...chain, called]);
      queue.push([called, [...chain, called]]);
    }
  }
  return chains;
}

/** What is amiss with a table. None of it stops the GM from keeping or rolling it. */
export function faultsOf(ctx: Context, what: RollTable): Message[] {
  const found = coverage(rowsOf(ctx, what.id), parseFormula(what.dice));
  const loop = chainsFrom(ctx, what).get(what.id);
  const names = callsOf(ctx, what.id).filter((name) => !tableCalled(ctx, name));
  const listed = (fault: keyof typeof found, ranges: Range[] = found[fault]): Message[] =>
    ranges.length > 0 ? [message(`event.dice.table.${fault}`, { what, rows: ranges.map(writeRange) })] : [];
  return [
    ...listed('gaps'),
    ...listed('overlaps'),
    ...listed('unreachable'),
    ...(loop ? [message('event.dice.table.callsItself', { what, chain: loop })] : []),
    ...(names.length > 0 ? [message('event.dice.table.unknownCall', { what, names })] : []),
  ];
}

export function warnOfFaults(ctx: Context, table: RollTable): void {
  for (const fault of faultsOf(ctx, table)) ctx.emit('warning', fault);
}

/** The formula as it is stored; without one, the rows decide. */
export function settleDice(dice: string | undefined, rows: Range[]): string {
  return writeFormula(parseFormula(dice?.trim() || diceFor(rows)));
}

/** A row whose words are the same stays as it is, so shipped rows keep their keys. */
export function setRows(ctx: Context, tableId: number, rows: RowFields[]): void {
  if (rows.length === 0) reject('error.input.empty', { field: { field: 'rows' } });
  if (rows.length > MOST_ROWS) reject('error.input.tooLong', { field: { field: 'rows' }, limit: MOST_ROWS });
  const stale = new Set(rowsOf(ctx, tableId));
  for (const { low, high, text } of rows) {
    if (low > high) reject('error.table.backwards', { low, high });
    const reads = (row: TableRow): boolean =>
      isSame(row.text, text) ||
      ctx.store.wordings(row.text).some((wording) => wording === text || onOneLine(wording) === text);
    const kept = [...stale].find((row) => row.low === low && row.high === high && reads(row));
    if (kept) stale.delete(kept);
    else ctx.store.create('tableRow', { tableId, low, high, text });
  }
  for (const { id } of stale) ctx.store.remove('tableRow', id);
}

export interface TableFields {
  name: Text;
  dice?: string;
  rows: RowFields[];
}

export function addTable(ctx: Context, { name, dice, rows }: TableFields): RollTable {
  const table = ctx.store.create('rollTable', { name, dice: settleDice(dice, rows), archived: false });
  setRows(ctx, table.id, rows);
  return table;
}

/** Makes a table and warns of its faults. */
export function createTable(ctx: Context, fields: TableFields): RollTable {
  const table = addTable(ctx, fields);
  warnOfFaults(ctx, table);
  return table;
}
