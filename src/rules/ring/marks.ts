import { z } from 'zod';
import { amountSchema, type Character } from '../common/model/records';
import type { Context } from '../core/context';
import { idSchema, type Records, type RecordsOf } from '../core/records';
import { message, type Message } from '../core/words';

const MARK_TABLES = ['corruption', 'mutation'] as const;
export type MarkTable = (typeof MARK_TABLES)[number];
export const TABLE_ROWS = 20;

export const rowSchema = z.int().min(1).max(TABLE_ROWS);

/** What the Void has left on a character: a row of the table of corruptions or of mutations. */
const ringMark = z.object({
  id: idSchema,
  characterId: idSchema,
  table: z.enum(MARK_TABLES),
  row: rowSchema,
  /** A number that the row calls for: which program, how many symbols, how far the change has gone. */
  counter: amountSchema,
  /** A mutation that the GM has ruled to be always on, and free. */
  passive: z.boolean(),
  active: z.boolean(),
});

export const ringKinds = { ringMark };

declare module '../core/records' {
  interface Records extends RecordsOf<typeof ringKinds> {}
}

export type Mark = Records['ringMark'];

export function marksOf(ctx: Context, characterId: number, table: MarkTable): Mark[] {
  return ctx.store.where('ringMark', 'characterId', characterId).filter((mark) => mark.table === table);
}

export function markLabel(ctx: Context, id: number): Message | undefined {
  if (ctx.store.kindOf(id) !== 'ringMark') return undefined;
  const { table, row } = ctx.store.get('ringMark', id);
  return message(`ring.label.${table}`, { row });
}

export function findMark(ctx: Context, characterId: number, table: MarkTable, row: number): Mark | undefined {
  return marksOf(ctx, characterId, table).find((mark) => mark.row === row);
}

export function addMark(ctx: Context, who: Character, table: MarkTable, row: number): Mark {
  return ctx.store.create('ringMark', {
    characterId: who.id,
    table,
    row,
    counter: 0,
    passive: false,
    active: false,
  });
}

export function removeMark(ctx: Context, { id }: Mark): void {
  for (const timer of ctx.store.where('timer', 'subjectId', id)) ctx.timers.set(timer.type, id, null);
  ctx.store.remove('ringMark', id);
}

/** Rolls d20 until it shows a row that the character lacks; `undefined` if they have all. */
export function rollNewRow(ctx: Context, who: Character, table: MarkTable): number | undefined {
  const held = marksOf(ctx, who.id, table).map((mark) => mark.row);
  if (held.length >= TABLE_ROWS) return undefined;
  for (let again = false; ; again = true) {
    const reason = message(`ring.prompt.${table}`, { who });
    const row = ctx.rollOne(
      `${table}:${who.id}`,
      again ? message('ring.prompt.again', { reason }) : reason,
      TABLE_ROWS,
    );
    if (!held.includes(row)) return row;
  }
}
