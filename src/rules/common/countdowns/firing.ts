// What a countdown does when it fires, and how that is written down.
import type { Context, GameEvent } from '../../core/context';
import { isSame } from '../../core/store';
import { HOUR, MINUTE } from '../../core/time';
import { message, type Param } from '../../core/words';
import { anyHolder } from '../model/lookup';
import type { Countdown } from '../model/records';
import { shiftGauge } from '../ships/gauges';
import { changeGoods, getGood, holding, repeatMovement } from '../stock/stock';

/** One that fires more often than this has one line an hour, in the journal and in the ledger. */
const BRIEF_PERIOD = 10 * MINUTE;

interface Shift {
  holder: Param;
  what: Param;
  from: number;
  to: number;
}

/** A line of the journal that stands for `count` firings, the first of which found `from`. */
interface Run {
  id: number;
  count: number;
  from: number | undefined;
}

const runs = new WeakMap<GameEvent, Run>();

/** When it fired last, if this firing is written down together with that one. */
function joinedAt({ now }: Context, { every }: Countdown): number | undefined {
  return every !== null && every < BRIEF_PERIOD && every <= now % HOUR ? now - every : undefined;
}

function shiftGoods(ctx: Context, countdown: Countdown, holderId: number, good: string): Shift {
  const { name, change } = countdown;
  const from = holding(ctx, holderId, good).free;
  const to = Math.max(0, from + change);
  const at = joinedAt(ctx, countdown);
  const earlier = (at === undefined ? [] : ctx.store.where('ledgerEntry', 'at', at)).find(
    (entry) =>
      entry.reason === 'countdown' &&
      entry.good === good &&
      (change < 0 ? entry.fromId : entry.toId) === holderId &&
      isSame(entry.remark, name),
  );
  if (earlier) repeatMovement(ctx, earlier, Math.abs(to - from));
  else changeGoods(ctx, holderId, to - from, { good, reason: 'countdown', remark: name });
  return { holder: anyHolder(ctx, holderId), what: { key: getGood(ctx, good).name }, from, to };
}

function applyChange(ctx: Context, countdown: Countdown): Shift | undefined {
  const { targetId, good, change } = countdown;
  if (targetId === null || change === 0) return undefined;
  if (good !== null) return shiftGoods(ctx, countdown, targetId, good);
  const gauge = ctx.store.get('gauge', targetId);
  const to = shiftGauge(ctx, gauge, change).value;
  return { holder: ctx.store.get('place', gauge.placeId), what: gauge, from: gauge.value, to };
}

/** Takes back the line of the last firing, if this action wrote it and the next can stand for both. */
function takeRun(ctx: Context, countdown: Countdown, tone: GameEvent['tone']): Run | undefined {
  const at = joinedAt(ctx, countdown);
  if (at === undefined || tone === 'stop') return undefined;
  const index = ctx.events.findLastIndex((event) => event.at < at || runs.get(event)?.id === countdown.id);
  const last = ctx.events[index];
  if (last?.at !== at || last.tone !== tone || last.rolls.length > 0) return undefined;
  ctx.events.splice(index, 1);
  return runs.get(last);
}

export function takeEffect(ctx: Context, countdown: Countdown): void {
  const shift = applyChange(ctx, countdown);
  // It took the last of something, or found less than it came for.
  const ranOut = countdown.change < 0 && shift?.to === 0;
  const stops = countdown.stop === 'always' || (countdown.stop === 'whenEmpty' && ranOut);
  const tone = stops ? 'stop' : ranOut ? 'warning' : 'info';
  const earlier = takeRun(ctx, countdown, tone);
  const run = { id: countdown.id, count: (earlier?.count ?? 0) + 1, from: earlier?.from ?? shift?.from };
  const what = earlier ? message('countdown.repeated', { what: countdown, times: run.count }) : countdown;
  ctx.emit(
    tone,
    shift
      ? message(ranOut ? 'event.clock.countdownRanOut' : 'event.clock.countdownChanged', {
          what,
          change: message('countdown.change', { ...shift, from: run.from ?? shift.from }),
        })
      : message('event.clock.countdown', { what }),
  );
  const line = ctx.events.at(-1);
  if (line) runs.set(line, run);
}
