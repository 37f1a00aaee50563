import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { campaignOf, itemsOf, placesOf } from '../model/lookup';
import { NO_SUIT, type Character, type Item, type Place, type Zone } from '../model/records';
import { isBreathable } from '../model/ship';
import { warnIfOverloaded } from '../stock/load';
import { splitOff } from '../stock/stacks';
import { countsAir, needsAir } from './need';
import { airLeft, cableFeeds, setAir, STAGE, stagesOf } from './tank';

export const DONNING_TIMER = 'air.donning';
export const REFILL_TIMER = 'air.refill';

export function describeSpot(place: Place, zone: Zone): Message {
  return message(`spot.${zone}`, { place });
}

/** Where someone is, or will be as soon as their suit is sealed. */
export function destinationOf(person: Character): { placeId: number; zone: Zone } {
  return { placeId: person.nextPlaceId ?? person.placeId, zone: person.nextZone ?? person.zone };
}

export function isBreathableSpot(ctx: Context, placeId: number, zone: Zone): boolean {
  return zone === 'inside' && isBreathable(ctx, ctx.store.get('place', placeId));
}

/** The suit to wear: their own before a spare where they are, and the fullest first. */
export function suitFor(ctx: Context, person: Character): Item | undefined {
  const fullest = (holderId: number): Item | undefined =>
    itemsOf(ctx, holderId)
      .filter((item) => item.role === 'suit' && item.quantity > 0)
      .toSorted((a, b) => airLeft(b, ctx.now) - airLeft(a, ctx.now))[0];
  return ctx.store.find('item', person.suitId) ?? fullest(person.id) ?? fullest(person.placeId);
}

export function arrive(ctx: Context, who: Character, placeId: number, zone: Zone): void {
  const inAir = isBreathableSpot(ctx, placeId, zone);
  const cableStays = ctx.store.kindOf(who.cableId ?? 0) === 'item' || (placeId === who.placeId && !inAir);
  ctx.store.update('character', who.id, {
    placeId,
    zone,
    nextPlaceId: null,
    nextZone: null,
    cableId: cableStays ? who.cableId : null,
    seal: inAir && who.seal === 'sealed' ? 'open' : who.seal,
  });
  if (placeId !== who.placeId || zone !== who.zone) {
    ctx.log('event.air.moved', { who, spot: describeSpot(ctx.store.get('place', placeId), zone) });
  }
  if (inAir && who.seal === 'sealed') ctx.log('event.air.opened', { who });
}

/** Someone still donning a suit leaves the air only once it is sealed. */
export function move(ctx: Context, who: Character, placeId: number, zone: Zone): void {
  const suit = ctx.store.find('item', who.suitId);
  if (
    suit &&
    airLeft(suit, ctx.now) === 0 &&
    needsAir(ctx, who) &&
    !isBreathableSpot(ctx, placeId, zone) &&
    !cableFeeds(ctx, who)
  )
    ctx.warn('event.air.emptySuit', { who, suit });
  if (who.seal !== 'donning' || isBreathableSpot(ctx, placeId, zone)) return arrive(ctx, who, placeId, zone);
  ctx.store.update('character', who.id, { nextPlaceId: placeId, nextZone: zone });
  ctx.log('event.air.willMove', { who, spot: describeSpot(ctx.store.get('place', placeId), zone) });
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
  if (who.nextPlaceId !== null && who.nextZone !== null) arrive(ctx, who, who.nextPlaceId, who.nextZone);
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
  const suit = ctx.store.update('item', splitOff(ctx, chosen, 1).id, { holderId: who.id });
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
    if (ready > ctx.now && who.suitId !== null && isBreathableSpot(ctx, who.placeId, who.zone)) {
      ctx.store.update('character', who.id, { seal: 'donning' });
      ctx.timers.set(DONNING_TIMER, who.id, ready);
    } else if (who.seal === 'open') sealSuit(ctx, who.id);
  }
}

export function canRefill(ctx: Context, person: Character): boolean {
  return placesOf(ctx).some(
    (place) =>
      (place.id === person.placeId || (place.ours && place.type !== 'site')) && isBreathable(ctx, place),
  );
}

export function startRefill(ctx: Context, who: Character): void {
  const { refillSeconds } = campaignOf(ctx);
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
