import { titleOf } from '#rules/common/model/job';
import { anyHolder, nameOf } from '#rules/common/model/lookup';
import type { LedgerEntry } from '#rules/common/model/records';
import type { Message, Named } from '#rules/core/words';
import { recordTables, type Cell } from '../storage/sql';
import type { Campaign } from './campaign';

export interface LedgerLine extends LedgerEntry {
  from: Named | null;
  to: Named | null;
  job: Message | null;
}

interface LedgerFilter {
  holderId?: number;
  good?: string;
  beforeId?: number;
  limit: number;
}

/** The ledger only grows, so it is paged in SQL rather than read through the store. */
export function ledgerPage(
  campaign: Campaign,
  { holderId, good, beforeId, limit }: LedgerFilter,
): LedgerLine[] {
  let query = recordTables.selectFrom('ledger_entry').selectAll().orderBy('id', 'desc');
  if (good !== undefined) query = query.where('good', '=', good);
  if (holderId !== undefined)
    query = query.where((is) => is.or([is('from_id', '=', holderId), is('to_id', '=', holderId)]));

  // The few movements that a correction put into the past are read apart, since their ids are out of order.
  const ranks = campaign.records.ranks('ledgerEntry');
  const rankOf = (id: Cell | undefined): number => ranks.get(Number(id)) ?? Number(id);
  const top = beforeId === undefined ? Number.MAX_SAFE_INTEGER : rankOf(beforeId);
  const ranked = recordTables.selectFrom('record_rank').select('id').where('kind', '=', 'ledgerEntry');
  const rows = [
    ...campaign.sql.all(query.where('id', '<', top).where('id', 'not in', ranked).limit(limit)),
    ...campaign.sql.all(query.where('id', 'in', ranked)).filter(({ id }) => rankOf(id) < top),
  ]
    .toSorted((a, b) => rankOf(b['id']) - rankOf(a['id']))
    .slice(0, limit);

  const ctx = campaign.context();
  const end = (id: number | null): Named | null => (id === null ? null : nameOf(anyHolder(ctx, id)));
  return campaign.records.decode('ledgerEntry', rows).map((entry) => ({
    ...entry,
    from: end(entry.fromId),
    to: end(entry.toId),
    job: entry.jobId === null ? null : titleOf(ctx, ctx.store.get('job', entry.jobId)),
  }));
}
