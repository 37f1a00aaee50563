import { Context, type Told } from '#rules/core/context';
import { Store, type Change, type Source } from '#rules/core/store';

import { judgeEvents } from '../storage/events';
import { FOUNDING_ENTRY } from '../storage/history';
import type { Campaign } from './campaign';

/** What the entry wrote, as records. */
function changesOf({ history, records }: Campaign, entryId: number): Change[] {
  return history.imagesBetween(entryId, entryId).map((image) => records.changeOf(image));
}

/** A view of the campaign with an entry's changes made, or taken back. */
function shifted(store: Store, changes: Change[], side: 'before' | 'after'): Store {
  for (const change of changes) store.put(change.kind, change.id, change[side]);
  return store;
}

function judgeEntry(campaign: Campaign, entryId: number, before: Source, after: Source): void {
  const [opening, closing] = [new Context(campaign.game, before), new Context(campaign.game, after)];
  // What an entry brought into view shows at its end, and what it took out of play at its start.
  judgeEvents(campaign.sql, entryId, (event, previous) => {
    const judge = (ctx: Context): Told => campaign.game.tell(ctx, event.message, previous?.told ?? null);
    return judge(closing) ?? judge(opening);
  });
}

/** Format 1 did not keep what players were told. Each event is judged by how things stood at its own entry. */
export function judgePastEvents(campaign: Campaign): void {
  const { history, records } = campaign;
  const { cursor } = history;
  const past = new Store(records);
  for (let id = cursor; id >= FOUNDING_ENTRY; id--) {
    const changes = changesOf(campaign, id);
    judgeEntry(campaign, id, shifted(new Store(past), changes, 'before'), past);
    shifted(past, changes, 'before');
  }
  const future = new Store(records);
  for (let id = cursor + 1, last = cursor + history.redoLength(); id <= last; id++) {
    const changes = changesOf(campaign, id);
    judgeEntry(campaign, id, future, shifted(new Store(future), changes, 'after'));
    shifted(future, changes, 'after');
  }
}
