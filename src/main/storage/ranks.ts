// The order of creation, for the few records whose ids do not tell it. Like an id, a rank outlives undo.
import type { Ranks } from '#rules/core/table';
import { sealed } from './checksums';
import { bound, Sql, tables } from './sql';

/** A rank is stored as a whole number, with this much room between one id and the next. */
export const RANKS_AN_ID = 2 ** 20;

const OF_KIND = tables.selectFrom('record_rank').select(['id', 'rank']).where('kind', '=', '').compile();

export function readRanks(sql: Sql, kind: string): Ranks {
  return new Map(sql.all(bound(OF_KIND, kind)).map(({ id, rank }) => [id, rank / RANKS_AN_ID]));
}

function rankBelow(sql: Sql, ceiling: number): number {
  const stored = tables
    .selectFrom('record_rank')
    .select('rank')
    .where('rank', '<', ceiling)
    .orderBy('rank', 'desc');
  return Math.max(
    (Math.ceil(ceiling / RANKS_AN_ID) - 1) * RANKS_AN_ID,
    sql.first(stored.limit(1))?.rank ?? 0,
  );
}

/** Makes `ids` the order of creation of those records, by ranking each that is out of place just before the next that is not. */
export function keepInOrder(sql: Sql, kind: string, ids: number[]): void {
  const ranks = readRanks(sql, kind);
  let ceiling = Infinity;
  let displaced: number[] = [];
  const place = (): void => {
    if (displaced.length === 0) return;
    const step = (ceiling - rankBelow(sql, ceiling)) / (displaced.length + 1);
    displaced.forEach((id, index) => {
      if (ranks.has(id)) sql.run(tables.deleteFrom('record_rank').where('id', '=', id));
      sql.insert('record_rank', sealed({ id, kind, rank: Math.floor(ceiling - step * (index + 1)) }));
    });
    displaced = [];
  };
  for (const id of ids.toReversed()) {
    const rank = (ranks.get(id) ?? id) * RANKS_AN_ID;
    if (rank >= ceiling) {
      displaced.push(id);
      continue;
    }
    place();
    ceiling = rank;
  }
  place();
}
