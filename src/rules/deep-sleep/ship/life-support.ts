// The text names the loss of life support, but not what follows: the air aboard lasts a while, and then is foul.
import type { Place } from '../../common/model/records';
import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import type { Change } from '../../core/store';
import { houseRules, setShipStats, shipStatsOf } from '../stats';

const STALE_AIR_TIMER = 'sleep.staleAir';

export function airRunsOutAt(ctx: Context, ship: Place): number | undefined {
  return ctx.timers.dueOf(STALE_AIR_TIMER, ship.id);
}

export function settleLifeSupport(ctx: Context, { kind, id, after }: Change): void {
  if (kind !== 'place' || !after) return;
  const ship = ctx.store.get(kind, id);
  const { lifeSupportOut, staleAir } = shipStatsOf(ship);
  if (!lifeSupportOut) setShipStats(ctx, id, { staleAir: false });
  // A stranger's ship is no concern of the clock's.
  const isFailing =
    lifeSupportOut && !staleAir && ship.ours && !ship.archived && ship.atmosphere === 'breathable';
  ctx.timers.set(
    STALE_AIR_TIMER,
    id,
    isFailing ? (airRunsOutAt(ctx, ship) ?? ctx.now + houseRules(ctx).reserveAirSeconds) : null,
  );
}

export const lifeSupportTimers: Record<string, TimerType> = {
  [STALE_AIR_TIMER]: {
    priority: 30,
    fire: (ctx, id) =>
      ctx.stop('event.ship.sleep.staleAir', { ship: setShipStats(ctx, id, { staleAir: true }) }),
  },
};
