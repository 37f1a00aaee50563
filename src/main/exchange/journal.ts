// The history in an export: every table that the rest of the export does not account for, row by row.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Game } from '#rules/core/game';
import { reject } from '#rules/core/rejection';
import type { Campaign } from '../campaign/campaign';
import { withoutChecksum } from '../storage/checksums';
import { snakeCase } from '../storage/codec';
import { recordTables, type Sql } from '../storage/sql';

/** These are exported as themselves, or worked out again from what is. */
const ACCOUNTED_FOR = ['state', 'record', 'note', 'note_link', 'picture', 'token', 'sqlite_schema'];

/** Lists rather than objects, so that a tool that sorts the keys of JSON changes nothing. */
export const dumpSchema = z.array(
  z.tuple([z.string(), z.array(z.string()), z.array(z.array(z.union([z.string(), z.number(), z.null()])))]),
);
export type Dump = z.output<typeof dumpSchema>;

const tableListSchema = z.array(z.object({ schema: z.string(), name: z.string(), type: z.string() }));

/** Found in the file itself, so a table that is added later is exported with no change here. */
function historyTables(sql: Sql, game: Game): string[] {
  const others = new Set([...ACCOUNTED_FOR, ...Object.keys(game.kinds).map(snakeCase)]);
  return tableListSchema
    .parse(sql.db.pragma('table_list'))
    .filter(
      ({ schema, name, type }) =>
        schema === 'main' && type === 'table' && !others.has(name) && !name.startsWith('sqlite_'),
    )
    .map(({ name }) => name)
    .toSorted();
}

export function dumpHistory(campaign: Campaign): Dump {
  return historyTables(campaign.sql, campaign.game).flatMap((table): Dump => {
    const rows = campaign.sql
      .all(recordTables.selectFrom(table).selectAll().orderBy('rowid'))
      .map(withoutChecksum);
    return rows[0] ? [[table, Object.keys(rows[0]), rows.map((row) => Object.values(row))]] : [];
  });
}

/** Row images are applied unseen, so history is taken back only exactly as it was written. */
export function checksumOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

function insertRows(sql: Sql, [table, columns, rows]: Dump[number]): void {
  const blank = Object.fromEntries(columns.map((column) => [column, '']));
  const insert = recordTables.insertInto(table).values(blank).compile();
  for (const parameters of rows) sql.run({ ...insert, parameters });
}

export function loadHistory(sql: Sql, game: Game, dump: Dump): void {
  const known = historyTables(sql, game);
  if (dump.some(([table]) => !known.includes(table))) reject('error.export.journalChanged');
  for (const table of dump) insertRows(sql, table);
}
