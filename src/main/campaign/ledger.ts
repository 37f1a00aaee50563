import { titleOf } from '#rules/common/model/job';
import { anyHolder, nameOf } from '#rules/common/model/lookup';
import type { LedgerEntry } from '#rules/common/model/records';
import type { Message, Named } from '#rules/core/words';
import { recordTables } from '../storage/sql';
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
  let query = recordTables.selectFrom('ledger_entry').selectAll().orderBy('id', 'desc').limit(limit);
  if (beforeId !== undefined) query = query.where('id', '<', beforeId);
  if (good !== undefined) query = query.where('good', '=', good);
  if (holderId !== undefined)
    query = query.where((is) => is.or([is('from_id', '=', holderId), is('to_id', '=', holderId)]));

  const ctx = campaign.context();
  const end = (id: number | null): Named | null => (id === null ? null : nameOf(anyHolder(ctx, id)));
  return campaign.records.decode('ledgerEntry', campaign.sql.all(query)).map((entry) => ({
    ...entry,
    from: end(entry.fromId),
    to: end(entry.toId),
    job: entry.jobId === null ? null : titleOf(ctx, ctx.store.get('job', entry.jobId)),
  }));
}
