// Finds ships in fights.
import { openEncounters } from '../../common/model/combatants';
import { getPlace } from '../../common/model/lookup';
import type { Encounter, Place } from '../../common/model/records';
import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import type { Vessel } from '../records';

/** A ship together with its part in a fight. */
export interface Warship {
  ship: Place;
  vessel: Vessel;
}

/** Guests leave play with their fight, which a turn that was waiting may outlast. */
function isPresent(encounter: Encounter, ship: Place): boolean {
  return !ship.archived || encounter.state === 'ended';
}

export function vesselsOf(ctx: Context, encounter: Encounter): Warship[] {
  return ctx.store
    .where('sleepVessel', 'encounterId', encounter.id)
    .map((vessel) => ({ vessel, ship: ctx.store.get('place', vessel.placeId) }))
    .filter(({ ship }) => isPresent(encounter, ship));
}

function partIn(ctx: Context, encounter: Encounter, placeId: number): Vessel | undefined {
  return ctx.store
    .where('sleepVessel', 'placeId', placeId)
    .find((vessel) => vessel.encounterId === encounter.id && !vessel.left);
}

/** The ship, if it was in the fight and has left it. */
export function departed(ctx: Context, encounter: Encounter, placeId: number): Place | undefined {
  if (partIn(ctx, encounter, placeId)) return undefined;
  return vesselsOf(ctx, encounter).find(({ ship }) => ship.id === placeId)?.ship;
}

export function getWarship(ctx: Context, encounter: Encounter, placeId: number): Warship {
  const ship = ctx.store.get('place', placeId);
  const vessel = partIn(ctx, encounter, placeId);
  return vessel && isPresent(encounter, ship)
    ? { ship, vessel }
    : reject('error.fight.notIn', { who: ship, what: encounter });
}

/** A ship's part in the unfinished fight that it is in, the running one first. */
export function vesselOf(ctx: Context, placeId: number): Vessel | undefined {
  return openEncounters(ctx)
    .map((encounter) => partIn(ctx, encounter, placeId))
    .find(Boolean);
}

export function leaveFight(ctx: Context, placeId: number): void {
  const vessel = vesselOf(ctx, placeId);
  if (vessel) ctx.store.update('sleepVessel', vessel.id, { left: true });
}

export function hasScanned(ctx: Context, vessel: Vessel, target: Vessel): boolean {
  return ctx.store.where('sleepScan', 'vesselId', vessel.id).some(({ targetId }) => targetId === target.id);
}

export function getShip(ctx: Context, id: number): Place {
  const place = getPlace(ctx, id);
  return place.type === 'site' ? reject('error.sleep.notAShip', { place }) : place;
}
