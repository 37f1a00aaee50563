import type { Context, GameEvent } from './context';
import { CLOCK_ID, type Timer } from './records';
import { reject } from './rejection';
import { LONGEST_SPAN } from './time';
import { message, type Message } from './words';

/** One advance fires no more timers than this, so that a careless countdown cannot freeze the app. */
export const MOST_TIMERS_AN_ADVANCE = 20_000;

export interface Advanced {
  now: number;
  /** Why the clock stopped; empty if nothing needed the GM. */
  stops: Message[];
  remaining: number;
}

/** Moves to a timer's moment and fires it. */
export function fire(ctx: Context, timer: Timer): void {
  ctx.store.update('clock', CLOCK_ID, { now: timer.due });
  ctx.store.remove('timer', timer.id);
  ctx.timers.typeOf(timer).fire(ctx, timer.subjectId);
  ctx.settle();
}

/** Fires timers in order up to `limit`, or to the end of the first instant with an event that `halts`. */
function fireUntil(ctx: Context, limit: number, halts: (event: GameEvent) => boolean): GameEvent[] {
  const halting: GameEvent[] = [];
  let fired = 0;
  for (let timer = ctx.timers.next(); timer && timer.due <= limit; timer = ctx.timers.next()) {
    // The GM gets to act before the dice that follow from a stop are rolled.
    if (halting.length > 0 && (timer.due > ctx.now || ctx.timers.typeOf(timer).rolls)) break;
    const seen = ctx.events.length;
    if (fired >= MOST_TIMERS_AN_ADVANCE && timer.due > ctx.now)
      ctx.stop('event.clock.tooMany', { limit: fired });
    else fire(ctx, timer);
    fired++;
    halting.push(...ctx.events.slice(seen).filter(halts));
  }
  return halting;
}

function isStop(event: GameEvent): boolean {
  return event.tone === 'stop';
}

function arrive(ctx: Context, from: number, target: number, halting: GameEvent[]): Advanced {
  const stops = halting.filter(isStop).map((event) => event.message);
  const now = stops.length > 0 ? ctx.now : target;
  ctx.store.update('clock', CLOCK_ID, { now, target: stops.length > 0 ? target : null });
  if (now > from) ctx.log('event.clock.advanced', { span: { span: now - from }, now: { moment: now } });
  return { now, stops, remaining: target - now };
}

export function advance(ctx: Context, seconds: number): Advanced {
  const from = ctx.now;
  if (seconds === 0) return { now: from, stops: [], remaining: 0 };
  ctx.title = message('step.advance', { span: { span: seconds } });
  return arrive(ctx, from, from + seconds, fireUntil(ctx, from + seconds, isStop));
}

/**
 * Moves the clock by a fixed stretch, such as a combat round, that no stop cuts short. The dice that
 * follow from a stop still wait, until the end of the stretch.
 */
export function elapse(ctx: Context, seconds: number): void {
  const end = ctx.now + seconds;
  const seen = ctx.events.length;
  const stopped = (): boolean => ctx.events.slice(seen).some(isStop);
  for (let timer = ctx.timers.next(); timer && timer.due <= end; timer = ctx.timers.next()) {
    if (!ctx.timers.typeOf(timer).rolls || !stopped()) fire(ctx, timer);
    else if (timer.due < end) ctx.timers.set(timer.type, timer.subjectId, end);
    else break;
  }
  // Time left over from an earlier stop stays on offer.
  const { target } = ctx.store.get('clock', CLOCK_ID);
  ctx.store.update('clock', CLOCK_ID, {
    now: end,
    target: target !== null && target > end ? target : stopped() ? end : null,
  });
}

export function advanceToNextEvent(ctx: Context): Advanced {
  const from = ctx.now;
  const halting = fireUntil(ctx, from + LONGEST_SPAN, () => true);
  if (halting.length === 0) reject('error.clock.nothingAhead');
  ctx.title = message('step.advance', { span: { span: ctx.now - from } });
  return arrive(ctx, from, ctx.now, halting);
}

/** Goes on with the time that a stop left over. */
export function goOn(ctx: Context): Advanced {
  const { now, target } = ctx.store.get('clock', CLOCK_ID);
  return advance(ctx, (target === null ? 0 : target - now) || reject('error.clock.nothingLeft'));
}
