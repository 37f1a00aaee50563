// Finds ships in fights.
import { openEncounters } from '../../common/encounters/encounter';
import type { Encounter, Place } from '../../common/records';
import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import type { Vessel } from '../records';

/** A ship together with its part in a fight. */
export interface Warship {
  ship: Place;
  vessel: Vessel;
}

export function vesselsOf(ctx: Context, encounter: Encounter): Warship[] {
  return ctx.store
    .where('sleepVessel', 'encounterId', encounter.id)
    .map((vessel) => ({ vessel, ship: ctx.store.get('place', vessel.placeId) }))
    .filter(({ ship }) => !ship.archived);
}

export function getWarship(ctx: Context, encounter: Encounter, placeId: number): Warship {
  return (
    vesselsOf(ctx, encounter).find(({ ship, vessel }) => ship.id === placeId && !vessel.left) ??
    reject('error.fight.notIn', { who: ctx.store.get('place', placeId), what: encounter })
  );
}

/** A ship's part in the unfinished fight that it is in, the running one first. */
export function vesselOf(ctx: Context, placeId: number): Vessel | undefined {
  return openEncounters(ctx)
    .flatMap((encounter) => ctx.store.where('sleepVessel', 'encounterId', encounter.id))
    .find((vessel) => vessel.placeId === placeId && !vessel.left);
}

export function leaveFight(ctx: Context, placeId: number): void {
  const vessel = vesselOf(ctx, placeId);
  if (vessel) ctx.store.update('sleepVessel', vessel.id, { left: true });
}

export function hasScanned(ctx: Context, vessel: Vessel, target: Vessel): boolean {
  return ctx.store.where('sleepScan', 'vesselId', vessel.id).some(({ targetId }) => targetId === target.id);
}
