import { z } from 'zod';
import type { Context } from '../../core/context';
import { parseNumberedLines } from '../../core/numbered-lines';
import { command, query } from '../../core/operation';
import { reject } from '../../core/rejection';
import { PROSE_LIMIT, type Text } from '../../core/words';
import type { RuleEntry } from '../model/starter-content';

/**
 * Makes the entries of a game whose words start with `prefix`. Events are given by the start of their code
 * after `event.`; the longest match wins.
 */
export function ruleEntries(
  prefix: string,
): (id: string, events: string[], table?: [key: string, rows: number]) => RuleEntry {
  return (id, events, table) => ({
    key: `${prefix}.rule.${id}`,
    events: events.map((code) => `event.${code}`),
    ...(table ? { table: { key: `${prefix}.${table[0]}`, rows: table[1] } } : {}),
  });
}

/** A row of a shipped table, in the GM's own words if they gave any. */
export function rowText(ctx: Context, table: string, row: number): Text {
  const key = `${table}.${row}`;
  return ctx.store.where('wording', 'contentKey', key)[0]?.text ?? { key };
}

function getTable(ctx: Context, key: string): NonNullable<RuleEntry['table']> {
  const tables = ctx.game.reference.flatMap((entry) => entry.table ?? []);
  return (
    tables.find((table) => table.key === key) ??
    reject('error.input.notOneOf', { field: 'table', options: tables.map((table) => table.key) })
  );
}

function reword(ctx: Context, contentKey: string, text: string | undefined): void {
  const [own] = ctx.store.where('wording', 'contentKey', contentKey);
  if (own && text) ctx.store.update('wording', own.id, { text });
  else if (own) ctx.store.remove('wording', own.id);
  else if (text) ctx.store.create('wording', { contentKey, text });
}

export const referenceOperations = {
  'table.rows': query({
    about: "The rows of one of the game's tables, such as `ring.death`, each a _text_.",
    input: z.strictObject({ table: z.string() }),
    run: (ctx, { table }) =>
      Array.from({ length: getTable(ctx, table).rows }, (_, index) => rowText(ctx, table, index + 1)),
  }),
  'table.reword': command({
    about:
      "Puts the GM's own words, as numbered lines, over rows of one of the game's tables. Empty `text` restores the whole table. Effects do not change.",
    input: z.strictObject({ table: z.string(), text: z.string().max(PROSE_LIMIT) }),
    run(ctx, { table, text }) {
      const { rows } = getTable(ctx, table);
      if (text.trim() === '') {
        for (let row = 1; row <= rows; row++) reword(ctx, `${table}.${row}`, undefined);
        ctx.log('event.campaign.wordingRestored');
        return;
      }
      const lines = parseNumberedLines(text, rows);
      for (const [row, words] of lines) reword(ctx, `${table}.${row}`, words);
      ctx.log('event.campaign.reworded', { rows: [...lines.keys()] });
    },
  }),
};
