// The text names the loss of life support, but not what follows: the air aboard lasts a while, and then is foul.
import { countsAir } from '../../common/air/need';
import type { Place } from '../../common/model/records';
import { hasPlan } from '../../common/model/rooms';
import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import type { Change } from '../../core/store';
import { houseRules, setShipStats, shipStatsOf } from '../stats';

const STALE_AIR_TIMER = 'sleep.staleAir';

export function airRunsOutAt(ctx: Context, ship: Place): number | undefined {
  return ctx.timers.dueOf(STALE_AIR_TIMER, ship.id);
}

export function settleLifeSupport(ctx: Context, { kind, after }: Change): void {
  if ((kind !== 'place' && kind !== 'room') || !after) return;
  const id = kind === 'room' ? after.placeId : after.id;
  const ship = ctx.store.get('place', id);
  const { lifeSupportOut, staleAir } = shipStatsOf(ship);
  if (!lifeSupportOut) setShipStats(ctx, id, { staleAir: false });
  // A stranger's ship is no concern of the clock's, and rooms whose air is counted go stale by their own rule.
  const isFailing =
    lifeSupportOut &&
    !staleAir &&
    ship.ours &&
    !ship.archived &&
    ship.atmosphere === 'breathable' &&
    !(countsAir(ctx) && hasPlan(ctx, id));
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
