import { z } from 'zod';
import type { Context } from '../../core/context';
import { command, view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { AUDIENCES, isSame } from '../../core/store';
import { LANGUAGES, message, nameSchema, PROSE_LIMIT, type Text } from '../../core/words';
import { editRecord } from '../model/edit';
import { linkTo, wordsOf } from '../model/links';
import { inPlay } from '../model/lookup';
import { cellsIn, tablesIn } from './note-tables';
import { TableCalls } from './table-calls';
import { faultsOf, warnOfFaults } from './table-faults';
import { libraryKinds, type RollTable } from './records';
import { addTable, BRACKETS, rowsOf, setRows, settleDice, tablesOf, type TableFields } from './table';
import { readCells } from './table-cells';
import { rollable, rollOnTable, type Rollable, type TableResult } from './table-roll';
import { parseTable, writeRows } from './table-rows';

const rowsSchema = z.union([
  z.string().max(PROSE_LIMIT),
  z.array(libraryKinds.tableRow.pick({ low: true, high: true, text: true }).strict()),
]);
const fields = z.strictObject({
  name: nameSchema,
  dice: z.string().max(50).optional(),
  rows: rowsSchema,
});

function readRows(rows: z.output<typeof rowsSchema>, dice: string | undefined): Omit<TableFields, 'name'> {
  if (typeof rows !== 'string') return { rows, dice };
  const table = parseTable(rows, dice);
  return { rows: table.rows, dice: table.dice };
}

/** Whether typed rows are just what the window showed of a table, in either language. */
function isAsShown(ctx: Context, id: number, rows: unknown): boolean {
  const shown = (language: number): string =>
    writeRows(rowsOf(ctx, id), (text) => ctx.store.wordings(text)[language] ?? wordsOf(ctx, text));
  return LANGUAGES.some((_, language) => shown(language) === rows);
}

function announce(ctx: Context, what: Rollable): TableResult {
  const result = rollOnTable(ctx, what);
  ctx.title = message('prompt.table', { what });
  ctx.log('event.dice.table.rolled', { what, ...result });
  return result;
}

function getTable(ctx: Context, id: number): RollTable {
  return inPlay(ctx.store.get('rollTable', id));
}

/** Calls go by name, so they have to follow a rename. */
function redirectCalls(ctx: Context, table: RollTable, name: string): void {
  const calls = new TableCalls(ctx);
  for (const row of ctx.store.all('tableRow')) {
    const words = wordsOf(ctx, row.text);
    const text = words.replace(BRACKETS, (call, inside: string) =>
      calls.called(inside)?.id === table.id ? `[${name}]` : call,
    );
    if (text !== words) ctx.store.update('tableRow', row.id, { text });
  }
}

export const tableOperations = {
  'rollTable.create': command({
    about:
      'Adds a roll table. `rows` may be [text](library.md#roll-tables): numbered lines, cells, Markdown, HTML or a plain list. In a row, `[2d6]` is rolled and `[Name]` calls another table. Without `dice`, the rows decide. Gaps, overlaps and self-calls are warned of. Result: `id`.',
    input: fields,
    run(ctx, { name, rows, dice }) {
      const what = addTable(ctx, { name, ...readRows(rows, dice) });
      warnOfFaults(ctx, what);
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
      const wanted = dice ?? before.dice;
      const read = rows === undefined || isAsShown(ctx, id, rows) ? undefined : readRows(rows, wanted);
      if (read) {
        setRows(ctx, id, read.rows);
        if (ctx.store.changes().length > 0) ctx.log('event.campaign.library.rewritten', { what: before });
      }
      if (name !== undefined && !isSame(name, before.name)) redirectCalls(ctx, before, wordsOf(ctx, name));
      const patch = { name, dice: settleDice(read?.dice ?? wanted, rowsOf(ctx, id)) };
      const after = editRecord(ctx, 'event.campaign.edited', 'rollTable', id, patch);
      if (ctx.events.length > 0) warnOfFaults(ctx, after);
    },
  }),
  'rollTable.roll': command({
    about:
      'Rolls on a table and on those that it calls. Prompts: `table:ID` for each table, `amount` for dice in a row. Result: `total`, `text`.',
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => announce(ctx, rollable(ctx, getTable(ctx, id))),
  }),
  'note.roll': command({
    about:
      "Rolls on a table in a record's note, counting its tables from 0. Prompts: `table`, and then as for `rollTable.roll`. Result: `total`, `text`.",
    input: z.strictObject({
      id: idSchema,
      audience: z.enum(AUDIENCES).default('sheet'),
      table: z.int().min(0).default(0),
    }),
    run(ctx, { id, audience, table }) {
      const { name } = linkTo(ctx, id) ?? reject('error.noSuchRecord', { kind: { field: 'record' }, id });
      // Notes change outside undo, and while the dice are waited for.
      const { dice, rows } = ctx.pin('table', () => {
        const found = tablesIn(ctx.store.note(id, audience))[table] ?? reject('error.table.notInNote');
        const say = (text: Text): string => wordsOf(ctx, text);
        return readCells(cellsIn(found, say, (link) => say(linkTo(ctx, link)?.name ?? '')));
      });
      if (rows.length === 0) reject('error.input.empty', { field: { field: 'rows' } });
      return announce(ctx, { id, name, dice, rows, promptKey: 'table' });
    },
  }),
  'view.readTable': view({
    about: 'How typed rows would be read.',
    input: z.strictObject({ rows: z.string().max(PROSE_LIMIT), dice: z.string().max(50) }),
    run(_ctx, typed) {
      const { dice, rows, titles } = parseTable(typed.rows, typed.dice);
      return { dice, count: rows.length, titles };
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
