import { kindsOf } from '#rules/common/campaign/record-queries';
import { stage, type Staged } from '#rules/common/forecast/stage';
import { Context } from '#rules/core/context';
import { snapshotOf, type Snapshot } from '#rules/core/snapshot';

/** An encounter that is ready to be played, with all the records that playing it may read. */
export function prepare(ctx: Context, encounterId: number): { staged: Staged; snapshot: Snapshot } {
  const staged = stage(ctx, encounterId);
  // The ledger grows without end, and no outcome depends on it.
  const kinds = kindsOf(ctx).filter((kind) => kind !== 'ledgerEntry');
  return { staged, snapshot: snapshotOf(ctx.store, kinds) };
}
