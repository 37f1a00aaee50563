import { z } from 'zod';
import type { Context } from '../../core/context';
import { command, view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { message, nameSchema, PROSE_LIMIT } from '../../core/words';
import { editRecord } from '../model/edit';
import { wordsOf } from '../model/links';
import { inPlay } from '../model/lookup';
import { libraryKinds, type RollTable } from './records';
import {
  BRACKETS,
  createTable,
  faultsOf,
  rowsOf,
  setRows,
  settleDice,
  tableCalled,
  tablesOf,
  warnOfFaults,
} from './table';
import { rollOnTable } from './table-roll';
import { parseRows, type RowFields } from './table-rows';

const rowsSchema = z.union([
  z.string().max(PROSE_LIMIT),
  z.array(libraryKinds.tableRow.pick({ low: true, high: true, text: true }).strict()),
]);
const fields = z.strictObject({
  name: nameSchema,
  dice: z.string().max(50).optional(),
  rows: rowsSchema,
});

function readRows(rows: z.output<typeof rowsSchema>): RowFields[] {
  return typeof rows === 'string' ? parseRows(rows) : rows;
}

function getTable(ctx: Context, id: number): RollTable {
  return inPlay(ctx.store.get('rollTable', id));
}

/** Calls go by name, so they have to follow a rename. */
function redirectCalls(ctx: Context, table: RollTable, name: string): void {
  for (const row of ctx.store.all('tableRow')) {
    const words = wordsOf(ctx, row.text);
    const text = words.replace(BRACKETS, (call, inside: string) =>
      tableCalled(ctx, inside)?.id === table.id ? `[${name}]` : call,
    );
    if (text !== words) ctx.store.update('tableRow', row.id, { text });
  }
}

export const tableOperations = {
  'rollTable.create': command({
    about:
      'Adds a roll table. `rows` may be text: numbered lines, or a plain list. In a row, `[2d6]` is rolled and `[Name]` calls another table. Without `dice`, the rows decide. Gaps, overlaps and self-calls are warned of. Result: `id`.',
    input: fields,
    run(ctx, { rows, ...rest }) {
      const what = createTable(ctx, { ...rest, rows: readRows(rows) });
      ctx.title = message('event.campaign.library.added', { what });
      ctx.emit('info', ctx.title);
      return { id: what.id };
    },
  }),
  'rollTable.edit': command({
    about:
      'Renames a roll table, along with the calls to it, or replaces its dice or rows. Empty `dice` lets the rows decide.',
    input: fields.partial().extend({ id: idSchema }),
    run(ctx, { id, name, dice, rows }) {
      const before = getTable(ctx, id);
      if (rows !== undefined) {
        setRows(ctx, id, readRows(rows));
        if (ctx.store.changes().length > 0) ctx.log('event.campaign.library.rewritten', { what: before });
      }
      if (name !== undefined) redirectCalls(ctx, before, wordsOf(ctx, name));
      const patch = { name, dice: settleDice(dice ?? before.dice, rowsOf(ctx, id)) };
      const after = editRecord(ctx, 'event.campaign.edited', 'rollTable', id, patch);
      if (ctx.events.length > 0) warnOfFaults(ctx, after);
    },
  }),
  'rollTable.roll': command({
    about:
      'Rolls on a table and on those that it calls. Prompts: `table:ID` for each table, `amount` for dice in a row. Result: `total`, `text`.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const what = getTable(ctx, id);
      const result = rollOnTable(ctx, what);
      ctx.title = message('prompt.table', { what });
      ctx.log('event.dice.table.rolled', { what, ...result });
      return result;
    },
  }),
  'view.rollTables': view({
    about: 'The roll tables that are in use.',
    input: z.strictObject({}),
    run: tablesOf,
  }),
  'view.rollTable': view({
    about: 'A roll table with its rows and faults.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const table = ctx.store.get('rollTable', id);
      return { ...table, rows: rowsOf(ctx, id), faults: faultsOf(ctx, table) };
    },
  }),
};
