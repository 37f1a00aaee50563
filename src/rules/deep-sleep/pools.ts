// Health, Stress and a ship's hit points follow the characteristic that they come from.
import { underNewMaximum } from '../common/model/condition';
import type { Character, Place } from '../common/model/records';
import type { Context } from '../core/context';
import type { Change } from '../core/store';
import { setShipStats, setStats, shipStatsOf, statsOf } from './stats';

export const POOL_PER_POINT = 2;
const HIT_POINTS_PER_HULL = 10;

interface Pool {
  value: number;
  max: number;
  /** The maximum that the characteristic gives. */
  size: number;
}

/** A maximum that the GM set is kept, and moves by as much as the characteristic would move it. */
function follow(before: Pool | null, { value, max, size }: Pool): [value: number, max: number] {
  if (max === 0) return [value || size, size];
  if (before && before.max > 0 && before.max !== max && before.value === value)
    return [underNewMaximum(value, before.max, max), max];
  if (!before || before.size === size || before.max !== max) return [value, max];
  const grown = Math.max(1, max + size - before.size);
  return [before.value !== value ? value : value >= max ? grown : Math.min(value, grown), grown];
}

function healthOf(who: Character): Pool {
  return { value: who.health, max: who.healthMax, size: statsOf(who).body * POOL_PER_POINT };
}

function stressOf(who: Character): Pool {
  const { stress, stressMax, will } = statsOf(who);
  return { value: stress, max: stressMax, size: will * POOL_PER_POINT };
}

function hitPointsOf(ship: Place): Pool {
  const { hitPoints, hitPointsMax, hull } = shipStatsOf(ship);
  return { value: hitPoints, max: hitPointsMax, size: hull * HIT_POINTS_PER_HULL };
}

export function settlePools(ctx: Context, { kind, id, before, after }: Change): void {
  if (kind === 'character' && after && before?.stats !== after.stats) {
    const who = ctx.store.get(kind, id);
    const [health, healthMax] = follow(before && healthOf(before), {
      ...healthOf(who),
      size: healthOf(after).size,
    });
    const [stress, stressMax] = follow(before && stressOf(before), {
      ...stressOf(who),
      size: stressOf(after).size,
    });
    ctx.store.update(kind, id, { health, healthMax });
    setStats(ctx, id, { stress, stressMax });
  } else if (kind === 'place' && after && before?.stats !== after.stats) {
    const now = { ...hitPointsOf(ctx.store.get(kind, id)), size: hitPointsOf(after).size };
    const [hitPoints, hitPointsMax] = follow(before && hitPointsOf(before), now);
    setShipStats(ctx, id, { hitPoints, hitPointsMax });
  }
}
