import { isExposed } from '../common/air/breathing';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import type { TimerType } from '../core/game';
import { MINUTE } from '../core/time';
import { message } from '../core/words';
import { checkForLife, die } from './dying';
import { ROUND } from './stats';

// The chain, in order. Each roll is a timer of its own, so that it is made only if the GM lets the clock go on.
const GASP = 'ring.gasp';
const BLACKOUT = 'ring.blackout';
const LINGER = 'ring.linger';
const BRINK = 'ring.brink';
const SURVIVAL = 'ring.survival';

function skipToLingering(ctx: Context, id: number): Character {
  ctx.timers.set(GASP, id, null);
  ctx.timers.set(BLACKOUT, id, null);
  ctx.timers.set(LINGER, id, ctx.now);
  return ctx.store.update('character', id, { suffocation: 'unconscious' });
}

export function withoutAir(ctx: Context, who: Character): void {
  if (who.suffocation !== 'conscious') return;
  const blackout = ctx.timers.dueOf(BLACKOUT, who.id);
  if (who.status === 'down') {
    skipToLingering(ctx, who.id);
  } else if (isExposed(ctx, who)) {
    ctx.timers.set(GASP, who.id, null);
    ctx.timers.set(BLACKOUT, who.id, Math.min(blackout ?? Infinity, ctx.now + ROUND));
  } else if (blackout === undefined) {
    ctx.timers.set(GASP, who.id, ctx.now);
  }
}

export function airRestored(ctx: Context, who: Character): void {
  for (const type of Object.keys(suffocationTimers)) ctx.timers.set(type, who.id, null);
}

function gasp(ctx: Context, id: number): void {
  const who = ctx.store.get('character', id);
  const span = ctx.rollOne(`conscious:${id}`, message('ring.prompt.conscious', { who }), 6) * MINUTE;
  ctx.timers.set(BLACKOUT, id, ctx.now + span);
  ctx.warn('event.air.ring.conscious', { who, span: { span } });
}

function blackOut(ctx: Context, id: number): void {
  ctx.stop('event.air.ring.blackout', { who: skipToLingering(ctx, id) });
}

function linger(ctx: Context, id: number): void {
  const who = ctx.store.get('character', id);
  const span = ctx.rollOne(`unconscious:${id}`, message('ring.prompt.unconscious', { who }), 4) * MINUTE;
  ctx.timers.set(BRINK, id, ctx.now + span);
  ctx.warn('event.air.ring.lingers', { who, span: { span } });
}

/** The stop before the first check is what guarantees that nobody dies in a skip unasked. */
function reachBrink(ctx: Context, id: number): void {
  ctx.timers.set(SURVIVAL, id, ctx.now);
  ctx.stop('event.air.ring.brink', { who: ctx.store.update('character', id, { suffocation: 'dying' }) });
}

function holdOn(ctx: Context, id: number): void {
  const who = ctx.store.get('character', id);
  const { passed, working } = checkForLife(ctx, who, 'survival');
  if (passed) {
    ctx.timers.set(SURVIVAL, id, ctx.now + ROUND);
    ctx.warn('event.air.ring.holdsOn', { who, working });
  } else {
    ctx.warn('event.crew.ring.failedBody', { who, working });
    die(ctx, who);
  }
}

export const suffocationTimers: Record<string, TimerType> = {
  [BLACKOUT]: { priority: 40, fire: blackOut },
  [BRINK]: { priority: 40, fire: reachBrink },
  [GASP]: { priority: 90, rolls: true, fire: gasp },
  [LINGER]: { priority: 90, rolls: true, fire: linger },
  [SURVIVAL]: { priority: 90, rolls: true, fire: holdOn },
};
