import type { Hull, ShipModel } from '../../common/model/game';
import type { Place } from '../../common/model/records';
import { content } from '../../core/words';
import { moduleStatsOf, setShipStats, shipStatsOf } from '../stats';
import { switchWarnings } from './state';

export function hull(ship: Place): Hull {
  const { hitPoints: value, hitPointsMax: max } = shipStatsOf(ship);
  return { label: content('field.hitPoints'), value, max };
}

/** Ships go by hit points, energy and faults, and by none of the common figures. */
export const shipModel: ShipModel = {
  figures: [],
  hull,
  // Its emergency mode is a rule of its own, which the ship's rolls and modules follow.
  isCrippled: () => false,
  mend(ctx, ship, percent) {
    const { value: before, max } = hull(ship);
    const points = Math.sign(percent) * Math.ceil((Math.abs(percent) * max) / 100);
    const after = Math.max(0, Math.min(Math.max(max, before), before + points));
    setShipStats(ctx, ship.id, { hitPoints: after });
    ctx.log('event.ship.sleep.hullMended', { ship, before, after, max });
  },
  wreck(ctx, ship, percent) {
    const hitPoints = Math.ceil((hull(ship).max * percent) / 100);
    setShipStats(ctx, ship.id, { hitPoints, enginesOut: true, lifeSupportOut: true });
  },
  lifeSupportWorks: (_ctx, ship) => !shipStatsOf(ship).lifeSupportOut,
  isAirSpoilt: (place) => shipStatsOf(place).staleAir,
  isModuleBroken: (module) => moduleStatsOf(module).harm !== 'none',
  isGuest: (ctx, { id, ours }) =>
    !ours && ctx.store.where('sleepVessel', 'placeId', id).some(({ guest }) => guest),
  switchWarnings,
};
