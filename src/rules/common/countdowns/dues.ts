import { monthAfter } from '../../core/calendar';
import type { Context } from '../../core/context';
import { DAY } from '../../core/time';
import { message } from '../../core/words';
import { type Due, MOST_REPEATS } from '../model/dues';
import { campaignOf } from '../model/lookup';
import type { Countdown } from '../model/records';
import { counted } from '../stock/stock';

/** When a countdown fires, from `from` to `until`. */
function firingsOf(
  ctx: Context,
  { due, every, monthDay, times }: Countdown,
  from: number,
  until: number,
): number[] {
  if (monthDay !== null) {
    const all: number[] = [];
    for (
      let at = due;
      at <= until && all.length < (times ?? Infinity);
      at = monthAfter(campaignOf(ctx), at, monthDay)
    )
      all.push(at);
    return all;
  }
  if (every === null) return [due].filter((at) => from <= at && at <= until);
  const first = Math.max(0, Math.ceil((from - due) / every));
  const end = Math.min(times ?? Infinity, Math.floor((until - due) / every) + 1, first + MOST_REPEATS);
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => due + (first + index) * every);
}

export function countdownDues(ctx: Context, from: number, until: number): Due[] {
  return ctx.store.all('countdown').flatMap((countdown) => {
    const { id, name, good, change, every, stop } = countdown;
    const payment = good === ctx.game.money && change !== 0;
    const what = payment
      ? message('job.titleWithTarget', { job: name, target: counted(ctx, good, Math.abs(change)) })
      : name;
    const routine = !payment && stop !== 'always' && every !== null && every < 7 * DAY;
    return firingsOf(ctx, countdown, from, until).map((at): Due => ({
      at,
      what,
      subject: { kind: 'countdown', id },
      payment,
      routine,
    }));
  });
}
