import type { Context } from '../../core/context';
import { pickNumber } from '../library/word-lists';
import type { Place } from '../records';
import { gaugesOf } from './ship';

export const DERELICT = { ours: false, atmosphere: 'vacuum', gravity: 'zero' } as const;

/** Drains and breaks a place, by the app's own chance. */
export function wreckPlace(ctx: Context, { id, conditionMax, integrity }: Place): Place {
  for (const gauge of gaugesOf(ctx, id))
    ctx.store.update('gauge', gauge.id, {
      value: Math.floor((gauge.value * (pickNumber(ctx, 'left', 4) - 1)) / 6),
    });
  const percent = 5 * pickNumber(ctx, 'integrity', 10);
  ctx.settle();
  ctx.game.wreck?.(ctx, ctx.store.get('place', id), percent / 100);
  return ctx.store.update('place', id, {
    condition: conditionMax && pickNumber(ctx, 'condition', Math.ceil(conditionMax / 2)) - 1,
    integrity: integrity && percent,
  });
}
