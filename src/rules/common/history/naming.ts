// What a record is called in a correction, even one that has no name of its own.
import type { Context } from '../../core/context';
import type { Change } from '../../core/store';
import { message, type Message, type Param } from '../../core/words';
import { linkTo } from '../model/links';
import { describeBreach, describeDoor } from '../model/rooms';

export function labelOf(ctx: Context, id: number): Param | undefined {
  const kind = ctx.store.kindOf(id);
  if (kind === 'door') return describeDoor(ctx, ctx.store.get(kind, id));
  return kind === 'breach' ? describeBreach(ctx, ctx.store.get(kind, id)) : linkTo(ctx, id);
}

/** The rules know a record that was never made only by its id. The old history still has its name. */
export function namingTheMissing(reason: Message, creations: Map<number, Change>): Message {
  const { id } = reason.params;
  if (reason.code !== 'error.noSuchRecord' || typeof id !== 'number') return reason;
  const what = creations.get(id)?.after;
  return what && 'name' in what ? message('history.gone', { what }) : message('history.somethingGone');
}
