import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { noteEntry } from '../model/first-entry';
import { campaignOf, itemsOf, placesOf } from '../model/lookup';
import { isNear } from '../model/nearness';
import { NO_SUIT, type Character, type Item } from '../model/records';
import { isOwn } from '../model/secrecy';
import { isBreathable } from '../model/ship';
import {
  describeSpot,
  destinationOf,
  isBreathableSpot,
  isSameSpot,
  located,
  type Spot,
} from '../model/spots';
import { warnIfOverloaded } from '../stock/load';
import { splitOff } from '../stock/stacks';
import { wayBackOf } from '../ways/way-back';
import { countsAir, needsAir } from './need';
import { airLeft, cableFeeds, setAir, STAGE, stagesOf } from './tank';

export const DONNING_TIMER = 'air.donning';
export const REFILL_TIMER = 'air.refill';

/** The suit to wear: their own before a spare where they are, and the fullest first. */
export function suitFor(ctx: Context, person: Character): Item | undefined {
  // In a place that is not their own, they only have what lies in their room.
  const isAtHand = ({ id, roomId }: Item): boolean =>
    roomId === null || roomId === person.roomId || isOwn(ctx, id);
  const fullest = (items: Item[]): Item | undefined =>
    items
      .filter((item) => item.role === 'suit' && !item.archived && item.quantity > 0 && isAtHand(item))
      .toSorted((a, b) => airLeft(b, ctx.now) - airLeft(a, ctx.now))[0];
  return (
    ctx.store.find('item', person.suitId) ??
    fullest(itemsOf(ctx, person.id)) ??
    // A hold may have far more things in it than the campaign has suits.
    fullest(ctx.store.whereAmong('item', ['role', 'suit'], 'holderId', person.placeId))
  );
}

/** Puts someone in a spot, with whomever they carry. A helmet opens there if it can. */
export function relocate(ctx: Context, { id }: Character, spot: Spot, { unseal = true } = {}): void {
  const who = ctx.store.get('character', id);
  const inAir = isBreathableSpot(ctx, spot);
  const cableStays =
    ctx.store.kindOf(who.cableId ?? 0) === 'item' || (spot.placeId === who.placeId && !inAir);
  const opens = unseal && inAir && who.seal === 'sealed';
  ctx.store.update('character', id, {
    ...located(ctx, spot),
    nextPlaceId: null,
    nextRoomId: null,
    nextZone: null,
    cableId: cableStays ? who.cableId : null,
    seal: opens ? 'open' : who.seal,
  });
  if (opens) ctx.log('event.air.opened', { who });
  const body = ctx.store.find('character', who.carryingId);
  if (body && isSameSpot(body, who) && !isSameSpot(who, spot)) relocate(ctx, body, spot, { unseal });
}

/** At once, wherever they were walking to. */
export function arrive(ctx: Context, who: Character, goal: Spot): void {
  const spot = located(ctx, goal);
  if (!isSameSpot(who, spot)) {
    ctx.store.update('character', who.id, { walkId: null });
    if (!noteEntry(ctx, [who], spot.roomId))
      ctx.log('event.air.moved', { who, spot: describeSpot(ctx, spot) });
  }
  relocate(ctx, who, spot);
}

/** Someone still donning a suit leaves the air only once it is sealed. */
export function move(ctx: Context, who: Character, spot: Spot): void {
  const suit = ctx.store.find('item', who.suitId);
  const inAir = isBreathableSpot(ctx, spot);
  if (suit && airLeft(suit, ctx.now) === 0 && needsAir(ctx, who) && !inAir && !cableFeeds(ctx, who))
    ctx.warn('event.air.emptySuit', { who, suit });
  if (who.seal !== 'donning' || inAir) return arrive(ctx, who, spot);
  ctx.store.update('character', who.id, {
    nextPlaceId: spot.placeId,
    nextRoomId: spot.roomId,
    nextZone: spot.zone,
    walkId: null,
  });
  ctx.log('event.air.willMove', { who, spot: describeSpot(ctx, spot) });
}

export function logSealed(ctx: Context, who: Character, suit: Item | undefined): void {
  if (countsAir(ctx)) ctx.log('event.air.sealed', { who, air: { span: suit ? airLeft(suit, ctx.now) : 0 } });
  else ctx.log('event.air.sealedUncounted', { who });
}

export function sealSuit(ctx: Context, id: number): void {
  const who = ctx.store.update('character', id, { seal: 'sealed' });
  if (who.suitId === null) return;
  const suit = ctx.store.update('item', who.suitId, { equipped: true });
  logSealed(ctx, who, suit);
  if (who.nextPlaceId !== null) arrive(ctx, who, destinationOf(who));
}

export function takeOffSuit(ctx: Context, who: Character): void {
  if (who.suitId === null) return;
  const suit = ctx.store.get('item', who.suitId);
  if (suit.holderId === who.id) ctx.store.update('item', suit.id, { equipped: false });
  ctx.store.update('character', who.id, NO_SUIT);
  ctx.log('event.air.tookOff', { who, suit });
}

export function suitUp(ctx: Context, who: Character, chosen = suitFor(ctx, who)): void {
  if (!chosen) reject('error.air.noSuit', { who });
  if (chosen.role !== 'suit') reject('error.air.notASuit', { what: chosen });
  if (chosen.id === who.suitId) {
    if (who.seal === 'open') sealSuit(ctx, who.id);
    return;
  }
  takeOffSuit(ctx, who);
  for (const wearer of ctx.store.where('character', 'suitId', chosen.id)) takeOffSuit(ctx, wearer);
  const suit = ctx.store.update('item', splitOff(ctx, chosen, 1).id, { holderId: who.id, roomId: null });
  ctx.store.update('character', who.id, { suitId: suit.id, seal: 'donning' });
  ctx.log('event.air.donning', { who, suit, span: { span: suit.donningSeconds } });
  if (suit.donningSeconds === 0) sealSuit(ctx, who.id);
  else ctx.timers.set(DONNING_TIMER, who.id, ctx.now + suit.donningSeconds);
  if (suit.condition === 0) ctx.warn('event.item.isBroken', { what: suit });
  if (who.status !== 'active') ctx.warn('event.air.dressedByOthers', { who });
  if (chosen.holderId !== who.id) warnIfOverloaded(ctx, who.id);
}

/** A group leaves when the slowest is sealed. Until then, those who have air around them keep their helmets open. */
export function suitUpTogether(ctx: Context, ids: number[], chosen?: Item): void {
  const present = (id: number): Character => ctx.store.get('character', id);
  const isDressed = (id: number): boolean =>
    present(id).suitId !== null && (!chosen || chosen.id === present(id).suitId);
  const dressed = ids.filter(isDressed);
  for (const id of ids)
    if (!dressed.includes(id)) suitUp(ctx, present(id), chosen && ctx.store.get('item', chosen.id));
  const ready = Math.max(ctx.now, ...ids.map((id) => ctx.timers.dueOf(DONNING_TIMER, id) ?? 0));
  for (const who of ids.map(present)) {
    if (ready > ctx.now && who.suitId !== null && isBreathableSpot(ctx, who)) {
      ctx.store.update('character', who.id, { seal: 'donning' });
      ctx.timers.set(DONNING_TIMER, who.id, ready);
    } else if (who.seal === 'open') sealSuit(ctx, who.id);
  }
}

export function canRefill(ctx: Context, person: Character): boolean {
  if (person.byRoom) return wayBackOf(ctx, person) !== undefined;
  return placesOf(ctx).some(
    (place) =>
      (place.id === person.placeId ||
        (place.ours && place.type !== 'site' && isNear(ctx, place.id, person.placeId))) &&
      isBreathable(ctx, place),
  );
}

/** It takes its usual time or the way there and back, whichever is longer. */
export function startRefill(ctx: Context, who: Character): void {
  const way = (who.byRoom && wayBackOf(ctx, who)?.seconds) || 0;
  const refillSeconds = Math.max(campaignOf(ctx).refillSeconds, 2 * way);
  ctx.store.update('character', who.id, { refilling: true });
  ctx.timers.set(REFILL_TIMER, who.id, ctx.now + refillSeconds);
  ctx.log('event.air.refilling', { who, span: { span: refillSeconds } });
}

/** A damaging hit costs a sealed suit one stage. */
export function puncture(ctx: Context, who: Character): void {
  if (
    !countsAir(ctx) ||
    who.seal !== 'sealed' ||
    who.suitId === null ||
    !ctx.store.get('item', who.suitId).air
  )
    return;
  const air = setAir(ctx, who.suitId, (left) => left - STAGE).air ?? 0;
  ctx.emit(
    air <= STAGE ? 'warning' : 'info',
    message('event.air.punctured', { who, air: { span: air }, count: stagesOf(air) }),
  );
}
