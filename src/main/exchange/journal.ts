// The history in an export: every table that the rest of the export does not account for, row by row.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Game } from '#rules/core/game';
import { reject } from '#rules/core/rejection';
import type { Campaign } from '../campaign/campaign';
import { rowsOf, withoutChecksum } from '../storage/checksums';
import { snakeCase } from '../storage/codec';
import { recordTables, type Sql } from '../storage/sql';
import { report } from '../system/progress';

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

/** The JSON of a `Dump`, row by row. */
export function* dumpHistory({ sql, game }: Campaign): Generator<string> {
  const names = historyTables(sql, game);
  let opening = '[';
  for (const [index, table] of names.entries()) {
    let isFirst = true;
    for (const [, sealedRow] of rowsOf(sql, table)) {
      report('writing', index, names.length);
      const row = withoutChecksum(sealedRow);
      yield isFirst ? `${opening}[${JSON.stringify(table)},${JSON.stringify(Object.keys(row))},[` : ',';
      yield JSON.stringify(Object.values(row));
      [isFirst, opening] = [false, ']],'];
    }
  }
  yield opening === '[' ? '[]' : ']]]';
}

/** Row images are applied unseen, so history is taken back only exactly as it was written. */
export function checksumOf(
  head: [cursor: number, nextId: number, pending: string | null],
  dump: Iterable<string>,
): string {
  const hash = createHash('sha256').update(`${JSON.stringify(head).slice(0, -1)},`);
  for (const piece of dump) hash.update(piece);
  return hash.update(']').digest('hex');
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
