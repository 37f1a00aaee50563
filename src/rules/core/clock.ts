import type { Context, GameEvent } from './context';
import { parkedTimersIn } from './prompts';
import { CLOCK_ID, type Timer } from './records';
import { reject } from './rejection';
import { LONGEST_SPAN } from './time';
import { isSameTimer, type Leg } from './trace';
import { message, type Message } from './words';

/** One advance fires no more timers than this, so that a careless countdown cannot freeze the app. */
export const MOST_TIMERS_AN_ADVANCE = 20_000;

export interface Advanced {
  now: number;
  /** Why the clock stopped; empty if nothing needed the GM. */
  stops: Message[];
  remaining: number;
}

/** Moves to a timer's moment and fires it, unless the GM has parked its question. One that was held is overdue. */
export function fire(ctx: Context, timer: Timer): void {
  const { now } = ctx.store.update('clock', CLOCK_ID, { now: Math.max(ctx.now, timer.due) });
  const parked = parkedTimersIn(ctx.dialogue.pins).find(
    (each) => each.at === now && isSameTimer(each, timer),
  );
  if (parked) {
    ctx.timers.hold({ type: timer.type, subjectId: timer.subjectId });
    ctx.parked.push(parked);
    return ctx.stop('event.clock.parked', { reason: parked.reason });
  }
  ctx.store.remove('timer', timer.id);
  ctx.dialogue.beginTimer(timer, now);
  ctx.timers.typeOf(timer).fire(ctx, timer.subjectId);
  ctx.dialogue.endTimer();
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
    if (fired < MOST_TIMERS_AN_ADVANCE || timer.due <= ctx.now) fire(ctx, timer);
    else if (ctx.course) reject('error.history.tooManyTimers', { limit: fired });
    else ctx.stop('event.clock.tooMany', { limit: fired });
    fired++;
    halting.push(...ctx.events.slice(seen).filter(halts));
  }
  return halting;
}

function isStop(event: GameEvent): boolean {
  return event.tone === 'stop';
}

function arrive(ctx: Context, leg: Leg, halting: GameEvent[]): Advanced {
  const { from, to: now, target } = leg;
  const stops = halting.filter(isStop).map((event) => event.message);
  ctx.legs.push(leg);
  ctx.title = message('step.advance', { span: { span: target - from } });
  ctx.store.update('clock', CLOCK_ID, { now, target: stops.length > 0 || now < target ? target : null });
  if (now > from) ctx.log('event.clock.advanced', { span: { span: now - from }, now: { moment: now } });
  return { now, stops, remaining: target - now };
}

/** In a replay, goes to the moment that was reached before, through every stop on the way. */
function retrace(ctx: Context, type: Leg['type'], seconds: number, halts = isStop): Advanced | undefined {
  const from = ctx.now;
  const aim = ctx.course?.aim(type, from, seconds);
  if (!aim) return undefined;
  const { to, target } = aim;
  if (to < from || (target === from && type !== 'next')) return { now: from, stops: [], remaining: 0 };
  const halting = fireUntil(ctx, to, (event) => event.at === to && halts(event));
  return arrive(ctx, { type, seconds, from, to, target }, halting);
}

function travel(ctx: Context, type: Leg['type'], seconds: number): Advanced {
  const [from, target] = [ctx.now, ctx.now + seconds];
  if (seconds === 0) return { now: from, stops: [], remaining: 0 };
  const halting = fireUntil(ctx, target, isStop);
  return arrive(ctx, { type, seconds, from, to: halting.length > 0 ? ctx.now : target, target }, halting);
}

export function advance(ctx: Context, seconds: number): Advanced {
  return retrace(ctx, 'advance', seconds) ?? travel(ctx, 'advance', seconds);
}

/**
 * Moves the clock by a fixed stretch, such as a combat round, that no stop cuts short. The dice that
 * follow from a stop still wait, until the end of the stretch.
 */
export function elapse(ctx: Context, seconds: number): void {
  const from = ctx.now;
  const end = Math.max(from, ctx.course?.aim('round', from, seconds)?.to ?? from + seconds);
  ctx.legs.push({ type: 'round', seconds, from, to: end, target: end });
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
  const retraced = retrace(ctx, 'next', 0, () => true);
  if (retraced) return retraced;
  const from = ctx.now;
  const halting = fireUntil(ctx, from + LONGEST_SPAN, () => true);
  if (halting.length === 0) reject('error.clock.nothingAhead');
  return arrive(ctx, { type: 'next', seconds: 0, from, to: ctx.now, target: ctx.now }, halting);
}

/** Goes on with the time that a stop left over. */
export function goOn(ctx: Context): Advanced {
  const { now, target } = ctx.store.get('clock', CLOCK_ID);
  const left = target === null ? 0 : target - now;
  return retrace(ctx, 'continue', left) ?? travel(ctx, 'continue', left || reject('error.clock.nothingLeft'));
}
