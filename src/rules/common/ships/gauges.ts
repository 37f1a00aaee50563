import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { editRecord } from '../model/edit';
import { getPlace, inPlay } from '../model/lookup';
import { commonKinds, LARGEST_AMOUNT, type Gauge } from '../model/records';
import { warnAbout, warningOfChanges } from '../model/warnings';

const { name, role, value, max } = commonKinds.gauge.shape;

/** Moves a gauge, keeping it between 0 and the maximum (or what the GM set above that). */
export function shiftGauge(ctx: Context, gauge: Gauge, change: number): Gauge {
  const ceiling = Math.max(gauge.max ?? LARGEST_AMOUNT, gauge.value);
  return ctx.store.update('gauge', gauge.id, { value: Math.max(0, Math.min(ceiling, gauge.value + change)) });
}

/** Countdowns on something that has left play go on, changing nothing. */
export function detachCountdowns(ctx: Context, targetIds: number[]): void {
  for (const { id } of targetIds.flatMap((targetId) => ctx.store.where('countdown', 'targetId', targetId))) {
    ctx.store.update('countdown', id, { targetId: null, good: null, change: 0 });
  }
}

export const gaugeOperations = {
  'gauge.add': command({
    about:
      'Gives a place a gauge, such as food. When one whose `role` is `air` reaches 0, the place has no air. Result: `id`.',
    input: z.strictObject({
      placeId: idSchema,
      name,
      role: role.default('other'),
      value,
      max: max.default(null),
    }),
    run(ctx, fields) {
      const place = getPlace(ctx, fields.placeId);
      const what = ctx.store.create('gauge', { ...fields, archived: false });
      ctx.log('event.ship.gaugeAdded', { place, what, value: what.value });
      warnAbout(ctx, what.id);
      return { id: what.id };
    },
  }),
  'gauge.edit': command({
    about: 'Changes any fields of a gauge.',
    input: z.strictObject({ name, role, value, max }).partial().extend({ id: idSchema }),
    run(ctx, { id, ...patch }) {
      inPlay(ctx.store.get('gauge', id));
      warningOfChanges(ctx, id, () => editRecord(ctx, 'event.ship.edited', 'gauge', id, patch));
    },
  }),
  'gauge.remove': command({
    about: 'Takes a gauge out of play. Countdowns that changed it go on, changing nothing.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const what = inPlay(ctx.store.get('gauge', id));
      ctx.store.update('gauge', id, { archived: true });
      detachCountdowns(ctx, [id]);
      ctx.log('event.item.removed', { holder: ctx.store.get('place', what.placeId), what });
    },
  }),
};
