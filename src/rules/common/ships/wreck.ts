import { pickNumber } from '../../core/amount';
import type { Context } from '../../core/context';
import type { Place } from '../model/records';
import { gaugesOf } from '../model/ship';

export const DERELICT = { ours: false, atmosphere: 'vacuum', gravity: 'zero' } as const;

/** Drains and breaks a place, by the app's own chance. */
export function wreckPlace(ctx: Context, { id }: Place): Place {
  for (const gauge of gaugesOf(ctx, id))
    ctx.store.update('gauge', gauge.id, {
      value: Math.floor((gauge.value * (pickNumber(ctx, 'left', 4) - 1)) / 6),
    });
  const percent = 5 * pickNumber(ctx, 'integrity', 10);
  ctx.settle();
  ctx.game.ships.wreck(ctx, ctx.store.get('place', id), percent);
  return ctx.store.get('place', id);
}
