import { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import type { Change } from '../../core/store';
import { message } from '../../core/words';
import { airLeft, breathesThroughSuit } from '../air/tank';
import { currentJobOf } from '../model/job';
import { campaignOf } from '../model/lookup';
import type { Character } from '../model/records';
import { peopleAt } from '../model/rooms';
import { isSameSpot, located } from '../model/spots';
import { havenFinder, wayBackOf } from '../ways/way-back';
import { walkOf } from './walk';

const TURN_BACK_TIMER = 'walk.turnBack';

/** When a suit that is draining will be dry. */
function dryAt(ctx: Context, who: Character): number | undefined {
  const suit = ctx.store.find('item', who.suitId);
  if (!suit?.air || suit.drainSince === null || !breathesThroughSuit(ctx, who)) return undefined;
  return suit.drainSince + Math.ceil(suit.air / suit.drainRate);
}

/**
 * The last moment to set out for air that will still be there. `null` is for someone with no way back,
 * and `undefined` for one who is in no need of it.
 */
export function turnBackAt(ctx: Context, who: Character): number | null | undefined {
  const dry = dryAt(ctx, who);
  if (dry === undefined) return undefined;
  const arrival = dry - campaignOf(ctx).marginSeconds;
  const way = wayBackOf(ctx, who, Math.max(ctx.now, arrival));
  if (!way) return null;
  return way.steps.length === 0 ? undefined : Math.max(0, arrival - way.seconds);
}

/** They are walking to air already, or refill by themselves. */
export function looksAfterOwnAir(ctx: Context, who: Character): boolean {
  const [carrier = who] = ctx.store.where('character', 'carryingId', who.id);
  const walk = walkOf(ctx, carrier);
  if (walk && walk.stage !== 'halted' && havenFinder(ctx, who)(located(ctx, walk), ctx.now)) return true;
  return Boolean(currentJobOf(ctx, who.id)?.autoRefill);
}

export function settleTurnBack(ctx: Context, id: number): void {
  const who = ctx.store.find('character', id);
  if (!who?.byRoom) return;
  const moment = who.type === 'foe' ? undefined : turnBackAt(ctx, who);
  const cutOff = moment === null;
  if (cutOff && !who.cutOff) ctx.warn('event.air.cutOff', { who });
  ctx.store.update('character', id, { cutOff });
  const isDue = typeof moment === 'number' && !who.toldToTurnBack && !looksAfterOwnAir(ctx, who);
  ctx.timers.set(TURN_BACK_TIMER, id, isDue ? Math.max(ctx.now, moment) : null);
}

/** More air, or another suit, is a new filling. */
export function noteFilling(ctx: Context, { kind, id, before, after }: Change): void {
  const wearers =
    kind === 'item' && before && after?.air && airLeft(after, ctx.now) > airLeft(before, ctx.now)
      ? ctx.store.where('character', 'suitId', id)
      : kind === 'character' && before && after && before.suitId !== after.suitId
        ? [after]
        : [];
  for (const who of wearers) ctx.store.update('character', who.id, { toldToTurnBack: false });
}

function turnBack(ctx: Context, id: number): void {
  const who = ctx.store.get('character', id);
  const company = peopleAt(ctx, who.placeId).filter((other) => other.id !== id && isSameSpot(other, who));
  const people = [who, ...company.filter((other) => ctx.timers.dueOf(TURN_BACK_TIMER, other.id) === ctx.now)];
  // One stop serves a group for as long as it stays together.
  const isHeard = company.some((other) => other.toldToTurnBack && breathesThroughSuit(ctx, other));
  for (const each of people) ctx.store.update('character', each.id, { toldToTurnBack: true });
  const suit = ctx.store.find('item', who.suitId);
  const said = message('event.air.turnBack', {
    people,
    way: { span: wayBackOf(ctx, who)?.seconds ?? 0 },
    air: { span: suit ? airLeft(suit, ctx.now) : 0 },
  });
  ctx.emit(isHeard ? 'warning' : 'stop', said);
}

export const turnBackTimers: Record<string, TimerType> = {
  [TURN_BACK_TIMER]: { priority: 35, fire: turnBack },
};
