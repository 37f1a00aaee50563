import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { message } from '../../core/words';
import { laneBetween } from '../chart/lanes';
import { carriesPlayers, noteVisit } from '../chart/systems';
import { rollable, rollOnTable } from '../library/table-roll';
import { PARTS_A_UNIT, type Voyage, type VoyageLeg } from '../model/chart-records';
import type { Place } from '../model/records';
import { afterSaving, drawn, tankOf } from '../model/supplies';
import { boundFor, flownBy, legsOf, travellersOf } from '../model/voyage';
import { shiftGauge } from '../ships/gauges';
import { ownVoyage, type Itinerary } from './itinerary';
import { castOff } from './parting';

export const LEG_TIMER = 'voyage.leg';
export const TRAVEL_TIMER = 'voyage.table';

function shipOf(ctx: Context, { placeId }: Voyage): Place {
  return ctx.store.get('place', placeId);
}

/** What a leg costs this ship now, in hundredths. One with no fuel gauge pays nothing. */
export function fareOf(ctx: Context, ship: Place, fuel: number): number {
  return tankOf(ctx, ship) ? afterSaving(ctx, ship, 'fuel', fuel) : 0;
}

function fuelAboard(ctx: Context, ship: Place): number {
  return (tankOf(ctx, ship)?.value ?? Infinity) * PARTS_A_UNIT + ship.fuelSpare;
}

/** Takes what there is of some hundredths of fuel, or gives them back. Says how many were lacking. */
function burn(ctx: Context, voyage: Voyage, wanted: number): number {
  const ship = shipOf(ctx, voyage);
  const tank = tankOf(ctx, ship);
  if (!tank) return 0;
  const { units, spare, short } = drawn(tank.value, ship.fuelSpare, wanted);
  const to = shiftGauge(ctx, tank, units - tank.value).value;
  ctx.store.update('place', ship.id, { fuelSpare: spare });
  if (to !== tank.value) ctx.log('event.ship.voyage.fuel', { place: ship, tank, from: tank.value, to });
  return short;
}

function berth(ctx: Context, voyage: Voyage, systemId: number | null): void {
  for (const { id } of travellersOf(ctx, voyage)) ctx.store.update('place', id, { systemId });
}

function fly(ctx: Context, voyage: Voyage, progress: number, paidSeconds: number, owed = 0): void {
  ctx.store.update('voyage', voyage.id, { hold: null, since: ctx.now, progress, paidSeconds, owed });
  ctx.timers.set(LEG_TIMER, voyage.id, ctx.now + Math.max(0, paidSeconds - progress));
  berth(ctx, voyage, null);
}

/** A ship that has not yet left a system waits in it. */
export function holdVoyage(ctx: Context, voyage: Voyage, hold: NonNullable<Voyage['hold']>): void {
  const progress = flownBy(voyage, ctx.now);
  ctx.store.update('voyage', voyage.id, { hold, progress, since: ctx.now });
  ctx.timers.set(LEG_TIMER, voyage.id, null);
  if (progress === 0) berth(ctx, voyage, legsOf(ctx, voyage)[0]?.fromId ?? null);
}

/** The fuel for the part of a leg that will not be flown goes back in the tank. */
export function refundLeg(ctx: Context, voyage: Voyage): void {
  const [leg] = legsOf(ctx, voyage);
  if (!leg) return;
  const unflown = Math.round(leg.fuel * (1 - flownBy(voyage, ctx.now) / leg.seconds));
  burn(ctx, voyage, -Math.max(0, fareOf(ctx, shipOf(ctx, voyage), unflown) - voyage.owed));
}

export function endVoyage(ctx: Context, voyage: Voyage, systemId: number | null): void {
  for (const { id } of travellersOf(ctx, voyage)) ctx.store.update('place', id, { systemId, voyageId: null });
  for (const { id } of legsOf(ctx, voyage)) ctx.store.remove('voyageLeg', id);
  for (const type of [LEG_TIMER, TRAVEL_TIMER]) ctx.timers.set(type, voyage.id, null);
  ctx.store.remove('voyage', voyage.id);
}

function runDry(ctx: Context, voyage: Voyage): void {
  holdVoyage(ctx, voyage, 'dry');
  const place = shipOf(ctx, voyage);
  const system = ctx.store.find('system', place.systemId);
  const params = { place, lacking: Math.ceil((voyage.owed - fuelAboard(ctx, place)) / PARTS_A_UNIT) };
  if (system) ctx.stop('event.ship.voyage.dryIn', { ...params, system });
  else ctx.stop('event.ship.voyage.dry', params);
}

/** Pays what the present leg still owes and flies on. If the tank falls short, that is the GM's ruling. */
export function flyOn(ctx: Context, voyage: Voyage): void {
  const [leg] = legsOf(ctx, voyage);
  if (burn(ctx, voyage, voyage.owed) > 0)
    ctx.warn('event.ship.voyage.onFumes', { place: shipOf(ctx, voyage) });
  fly(ctx, voyage, flownBy(voyage, ctx.now), leg?.seconds ?? 0);
}

/** Where a craft is put that is dropped between systems. */
export function nearerEndOf(ctx: Context, voyage: Voyage): number | null {
  const [leg] = legsOf(ctx, voyage);
  if (!leg) return null;
  return 2 * flownBy(voyage, ctx.now) < leg.seconds ? (leg.fromId ?? leg.toId) : leg.toId;
}

/** It goes as far as it has paid for. */
export function liftHalt(ctx: Context, voyage: Voyage): void {
  fly(ctx, voyage, voyage.progress, voyage.paidSeconds, voyage.owed);
}

/** The first leg is begun on whatever there is, and lasts as far as that goes. */
export function setOff(ctx: Context, { ship, to, hops, convoy }: Itinerary): Voyage {
  for (const place of convoy) {
    const old = ownVoyage(ctx, ctx.store.get('place', place.id));
    if (!old) continue;
    refundLeg(ctx, old);
    endVoyage(ctx, old, nearerEndOf(ctx, old));
  }
  const voyage = ctx.store.create('voyage', {
    placeId: ship.id,
    toId: to.id,
    hold: null,
    progress: 0,
    since: ctx.now,
    owed: 0,
    paidSeconds: 0,
  });
  for (const hop of hops) ctx.store.create('voyageLeg', { ...hop, voyageId: voyage.id });
  for (const { id } of convoy) ctx.store.update('place', id, { systemId: null, voyageId: voyage.id });
  castOff(ctx, convoy);

  const { seconds = 0, fuel = 0 } = hops[0] ?? {};
  const fare = fareOf(ctx, ship, fuel);
  const owed = burn(ctx, voyage, fare);
  fly(ctx, voyage, 0, owed > 0 ? Math.floor(seconds * (1 - owed / fare)) : seconds, owed);
  return ctx.store.get('voyage', voyage.id);
}

function passLeg(ctx: Context, voyage: Voyage, { id, fromId, toId, byLane }: VoyageLeg): void {
  const places = travellersOf(ctx, voyage);
  for (const place of places) noteVisit(ctx, place, toId);
  const lane = byLane && fromId !== null && toId !== null && laneBetween(ctx, fromId, toId);
  if (lane && places.some((place) => carriesPlayers(ctx, place)))
    ctx.store.update('lane', lane.id, { known: true });
  ctx.store.remove('voyageLeg', id);
}

function endLeg(ctx: Context, id: number): void {
  let voyage = ctx.store.get('voyage', id);
  const place = shipOf(ctx, voyage);
  const [leg, next] = legsOf(ctx, voyage);
  if (leg && voyage.owed === 0) {
    passLeg(ctx, voyage, leg);
    if (!next) {
      const to = boundFor(ctx, voyage);
      endVoyage(ctx, voyage, leg.toId);
      return ctx.emit(
        place.ours || carriesPlayers(ctx, place) ? 'stop' : 'warning',
        message('event.ship.voyage.arrived', { place, to }),
      );
    }
    ctx.log('event.ship.voyage.passed', { place, system: ctx.store.find('system', leg.toId) ?? null });
    voyage = ctx.store.update('voyage', id, {
      progress: 0,
      since: ctx.now,
      paidSeconds: 0,
      owed: fareOf(ctx, place, next.fuel),
    });
  }
  if (voyage.owed > fuelAboard(ctx, place)) runDry(ctx, voyage);
  else flyOn(ctx, voyage);
}

function rollTravelTable(ctx: Context, id: number): void {
  const place = shipOf(ctx, ctx.store.get('voyage', id));
  const what = ctx.store.find('rollTable', place.travelTableId);
  if (!what || what.archived) return;
  ctx.timers.set(TRAVEL_TIMER, id, ctx.now + place.travelSeconds);
  ctx.stop('event.ship.voyage.rolled', { place, what, ...rollOnTable(ctx, rollable(ctx, what)) });
}

export const voyageTimers: Record<string, TimerType> = {
  // After the meal of the same instant, and before a roll that the arrival makes needless.
  [LEG_TIMER]: { priority: 60, fire: endLeg },
  [TRAVEL_TIMER]: { priority: 80, rolls: true, recurs: true, fire: rollTravelTable },
};
