import type { Context } from '../../core/context';
import { currentJobOf } from '../model/job';
import { isConscious } from '../model/lookup';
import type { Character } from '../model/records';
import { airOfSpot, describeSpot, isBreathableSpot } from '../model/spots';
import { needsAir } from './need';
import { RULING_TIMER } from './no-air-ruling';
import { canRefill, DONNING_TIMER, logSealed, REFILL_TIMER, startRefill, takeOffSuit } from './suit';
import { airLeft, breathesThroughSuit, cableFeeds, settleTank, STAGE } from './tank';

/** Whether they can do without the suit's own tank. */
export function hasOtherAir(ctx: Context, person: Character): boolean {
  return (
    person.refilling ||
    isBreathableSpot(ctx, person) ||
    (person.seal === 'sealed' && cableFeeds(ctx, person)) ||
    !needsAir(ctx, person)
  );
}

export function hasAir(ctx: Context, person: Character): boolean {
  return (
    hasOtherAir(ctx, person) ||
    (person.seal === 'sealed' && Boolean(ctx.store.find('item', person.suitId)?.air))
  );
}

/** Unsuited in vacuum, as opposed to merely without oxygen. */
export function isExposed(ctx: Context, person: Character): boolean {
  return person.seal !== 'sealed' && airOfSpot(ctx, person) === 'vacuum';
}

/** Whether their job tells them to go and refill now. */
export function dueForAutoRefill(ctx: Context, person: Character): boolean {
  const suit = ctx.store.find('item', person.suitId);
  if (!suit || !breathesThroughSuit(ctx, person) || !isConscious(person) || cableFeeds(ctx, person))
    return false;
  // A tank that holds one stage or less would otherwise be refilled without end.
  const threshold = (suit.airMax ?? 0) > STAGE ? STAGE : 0;
  return (
    airLeft(suit, ctx.now) <= threshold &&
    Boolean(currentJobOf(ctx, person.id)?.autoRefill) &&
    canRefill(ctx, person)
  );
}

function settleSuit(ctx: Context, who: Character): void {
  const suit = ctx.store.find('item', who.suitId);
  const unable = who.status !== 'active' || who.archived;
  if (
    suit &&
    (who.archived || suit.archived || suit.holderId !== who.id || suit.role !== 'suit' || suit.quantity === 0)
  ) {
    takeOffSuit(ctx, who);
  } else if (who.status === 'dead' && who.seal === 'donning') {
    takeOffSuit(ctx, who);
  } else if (who.refilling && who.status === 'dead') {
    ctx.store.update('character', who.id, { refilling: false });
  } else if (who.seal === 'open' && !isBreathableSpot(ctx, who)) {
    ctx.store.update('character', who.id, { seal: 'sealed' });
    logSealed(ctx, who, suit);
  } else if (!unable && dueForAutoRefill(ctx, who)) {
    startRefill(ctx, who);
  } else if (
    breathesThroughSuit(ctx, who) &&
    suit?.air === 0 &&
    !cableFeeds(ctx, who) &&
    hasOtherAir(ctx, who)
  ) {
    ctx.store.update('character', who.id, { seal: 'open' });
    ctx.log('event.air.opened', { who });
  }
}

function settleSuffocation(ctx: Context, who: Character): void {
  const alive = who.status !== 'dead' && !who.archived;
  if (alive && !hasAir(ctx, who)) {
    if (who.suffocation === null) {
      const spot = describeSpot(ctx, who);
      ctx.store.update('character', who.id, { suffocation: 'conscious' });
      ctx.stop(who.seal === 'sealed' ? 'event.air.dry' : 'event.air.none', { who, spot });
      if (!ctx.game.air.suffocation) ctx.timers.set(RULING_TIMER, who.id, ctx.now);
    }
    ctx.game.air.suffocation?.goOn(ctx, ctx.store.get('character', who.id));
  } else if (who.suffocation !== null) {
    ctx.store.update('character', who.id, { suffocation: null });
    ctx.timers.set(RULING_TIMER, who.id, null);
    ctx.game.air.suffocation?.end(ctx, who);
    if (alive) ctx.log('event.air.breathes', { who });
  }
}

/** Brings one person's suit, tanks and lungs in line with where they are and what they wear. */
export function settleBreathing(ctx: Context, id: number): void {
  const before = ctx.store.find('character', id);
  if (!before) return;
  settleSuit(ctx, before);
  const who = ctx.store.get('character', id);
  if (who.seal !== 'donning') ctx.timers.set(DONNING_TIMER, id, null);
  if (!who.refilling) ctx.timers.set(REFILL_TIMER, id, null);
  // The write comes back here in the next round, and may lead to a further step before the lungs are judged.
  if (who !== before) return;
  settleTank(ctx, who.cableId);
  settleTank(ctx, who.suitId);
  settleSuffocation(ctx, who);
}
