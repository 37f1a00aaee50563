import type { Context } from '../../core/context';
import { parseInput, reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { libraryKinds } from '../library/records';
import { addTable, type TableFields } from '../library/table';
import { MOST_ROWS } from '../library/table-rows';
import type { Arrival } from '../model/arrival';
import { getHolder, nameOf } from '../model/lookup';

/** What rows and columns can be. */
export const SHEET_KINDS = ['items', 'npcs', 'table', 'prices'] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

export const IMPORT_KINDS = [...SHEET_KINDS, 'notes'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** People go to the place that the GM picked, or to where the person picked is. */
export function placeFor(ctx: Context, holderId: number | undefined): number | undefined {
  if (holderId === undefined) return undefined;
  const holder = getHolder(ctx, holderId);
  return 'placeId' in holder ? holder.placeId : holder.id;
}

const rowSchema = libraryKinds.tableRow.pick({ low: true, high: true, text: true });

export function tableArrival(ctx: Context, { rows, ...fields }: TableFields, remarks: Message[]): Arrival {
  if (rows.every(({ text }) => text === '')) reject('error.import.empty');
  if (rows.length > MOST_ROWS) reject('error.limit.tableRows', { limit: MOST_ROWS });
  const what = addTable(ctx, { ...fields, rows: rows.map((row) => parseInput(rowSchema, row)) });
  return {
    created: [{ ...nameOf(what), kind: 'rollTable' }],
    lines: [message('import.table', { what, dice: what.dice, count: rows.length }), ...remarks],
  };
}
