import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import type { Change } from '../../core/store';
import { DAY, dayOf, moment } from '../../core/time';
import type { Unsettled } from '../model/feature';
import { campaignOf, placesOf } from '../model/lookup';
import type { Place } from '../model/records';
import { drawn, larderOf, MEAL_TIMER, mealOf, unitsIn } from '../model/supplies';
import { isLarderOf } from '../ships/larder';

function serve(ctx: Context, id: number): void {
  ctx.timers.set(MEAL_TIMER, id, moment(dayOf(ctx.now) + 1) + campaignOf(ctx).mealTime);
  const place = ctx.store.get('place', id);
  const larder = larderOf(ctx, place);
  const meal = mealOf(ctx, place);
  if (!larder || meal === 0) return void ctx.store.update('place', id, { hungryDays: 0 });

  const from = unitsIn(larder);
  const { units: to, spare, short } = drawn(from, place.foodSpare, meal);
  if ('quantity' in larder) ctx.store.update('item', larder.id, { quantity: to });
  else ctx.store.update('gauge', larder.id, { value: to });
  const hungryDays = short > 0 ? place.hungryDays + 1 : 0;
  ctx.store.update('place', id, { foodSpare: spare, hungryDays });

  if (hungryDays === 0) ctx.log('event.crew.larder.meal', { place, larder, from, to });
  else if (hungryDays === 1) ctx.stop('event.crew.larder.empty', { place, larder, from });
  else ctx.warn('event.crew.larder.hungry', { place, count: hungryDays });
}

export const mealTimers: Record<string, TimerType> = {
  [MEAL_TIMER]: { priority: 45, recurs: true, fire: serve },
};

function settleLarder(ctx: Context, id: number): void {
  const place = ctx.store.get('place', id);
  const larder = larderOf(ctx, place);
  const isGone = larder && !isLarderOf(ctx, id, larder.id);
  if (isGone) ctx.warn('event.crew.larder.gone', { place, larder });
  if (!larder || isGone) ctx.store.update('place', id, { larderId: null, foodSpare: 0, hungryDays: 0 });
  if (!larder || isGone || place.archived || place.destroyed) return ctx.timers.set(MEAL_TIMER, id, null);

  const { mealTime } = campaignOf(ctx);
  const due = ctx.timers.dueOf(MEAL_TIMER, id);
  // A new hour moves the next meal within its day, so that none is skipped or served twice.
  const onItsDay = moment(dayOf(due ?? ctx.now)) + mealTime;
  const first = onItsDay > ctx.now ? onItsDay : onItsDay + DAY;
  ctx.timers.set(MEAL_TIMER, id, due === undefined ? first : Math.max(ctx.now, onItsDay));
}

function placesFedBy(ctx: Context, { kind, id, before, after }: Change): Place[] {
  switch (kind) {
    case 'place':
      return after && (before?.larderId ?? after.larderId) !== null ? [after] : [];
    case 'gauge':
      return after?.archived ? ctx.store.where('place', 'larderId', id) : [];
    case 'item':
      return before && (after?.archived || before.holderId !== after?.holderId)
        ? ctx.store.where('place', 'larderId', id)
        : [];
    case 'campaign':
      return before?.mealTime === after?.mealTime ? [] : placesOf(ctx);
    default:
      return [];
  }
}

export function settleLarders(ctx: Context, { changes }: Unsettled): void {
  for (const change of changes) for (const { id } of placesFedBy(ctx, change)) settleLarder(ctx, id);
}
