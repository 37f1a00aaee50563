import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { inPlay } from '../model/lookup';
import type { Place } from '../model/records';

export function isLarderOf(ctx: Context, placeId: number, larderId: number): boolean {
  const larder = ctx.store.getAny(['gauge', 'item'], larderId);
  return !larder.archived && ('holderId' in larder ? larder.holderId : larder.placeId) === placeId;
}

/** Meals that the GM used to count by a countdown would now be taken twice. */
export function nameLarder(ctx: Context, place: Place, larderId: number): void {
  const larder = inPlay(ctx.store.getAny(['gauge', 'item'], larderId));
  if (!isLarderOf(ctx, place.id, larderId)) reject('error.larder.elsewhere', { larder, place });

  const countdowns = ctx.store.where('countdown', 'targetId', larderId).filter(({ change }) => change < 0);
  if (countdowns.length === 0) return;
  const choice = ctx.ask({
    key: 'countdowns',
    reason: message('prompt.larder', { larder, countdowns }),
    choices: [
      { id: 'end', label: message('prompt.larder.end') },
      { id: 'keep', label: message('prompt.larder.keep') },
    ],
  });
  if (choice === 'keep') return;
  for (const what of countdowns) {
    ctx.log('event.clock.countdownRemoved', { what });
    for (const { id } of ctx.store.where('timer', 'subjectId', what.id)) ctx.store.remove('timer', id);
    ctx.store.remove('countdown', what.id);
  }
}
