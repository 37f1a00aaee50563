import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { dueForAutoRefill, hasOtherAir } from './breathing';
import { DONNING_TIMER, REFILL_TIMER, sealSuit } from './suit';
import { setAir, TANK_TIMER } from './tank';

function tankAlarm(ctx: Context, id: number): void {
  const tank = setAir(ctx, id, (air) => air);
  if (tank.role !== 'suit') {
    ctx.warn('event.air.unitEmpty', { what: tank, who: ctx.store.where('character', 'cableId', id) });
    return;
  }
  for (const who of ctx.store.where('character', 'suitId', id)) {
    if (dueForAutoRefill(ctx, who)) continue;
    if (tank.air) ctx.stop('event.air.lastStage', { who, air: { span: tank.air } });
    // With nothing else to breathe, the start of suffocation is the stop.
    else if (hasOtherAir(ctx, who)) ctx.stop('event.air.dry', { who });
  }
}

function finishRefill(ctx: Context, id: number): void {
  const who = ctx.store.update('character', id, { refilling: false });
  const suit = ctx.store.find('item', who.suitId);
  if (!suit) return;
  ctx.store.update('item', suit.id, { foamUsed: false });
  const { air } = setAir(ctx, suit.id, () => suit.airMax ?? 0);
  ctx.log('event.air.refilled', { who, air: { span: air ?? 0 } });
}

export const airTimers: Record<string, TimerType> = {
  [DONNING_TIMER]: { priority: 20, fire: sealSuit },
  [REFILL_TIMER]: { priority: 20, fire: finishRefill },
  [TANK_TIMER]: { priority: 30, fire: tankAlarm },
};
