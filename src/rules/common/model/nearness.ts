import type { Context } from '../../core/context';
import { message } from '../../core/words';
import type { Place } from './records';

export type Bearings = Pick<Place, 'systemId' | 'voyageId'>;

/** A place that was never put on the chart is near everything. Under way, it is the voyage that places share. */
export function areNear(one: Bearings, other: Bearings): boolean {
  const [here, there] = [one.systemId ?? one.voyageId, other.systemId ?? other.voyageId];
  return here === null || there === null || here === there;
}

/** The place where a person or a thing is. */
export function placeAround(ctx: Context, id: number | null): Place | undefined {
  const kind = id === null ? undefined : ctx.store.kindOf(id);
  if (kind === undefined || id === null) return undefined;
  if (kind === 'place') return ctx.store.get(kind, id);
  const record = ctx.store.get(kind, id);
  if ('holderId' in record) return placeAround(ctx, record.holderId);
  return 'placeId' in record ? ctx.store.get('place', record.placeId) : undefined;
}

export function bearingsOf(ctx: Context, id: number): Bearings {
  const { systemId = null, voyageId = null } = placeAround(ctx, id) ?? {};
  return { systemId, voyageId };
}

export function isNear(ctx: Context, id: number | null, otherId: number | null): boolean {
  const [one, other] = [placeAround(ctx, id), placeAround(ctx, otherId)];
  return !one || !other || areNear(one, other);
}

const overruled = new WeakMap<Context, Set<string>>();

/** Has the GM overrule the distance between two people, things or places, once an action for any two places. */
export function checkNear(ctx: Context, id: number | null, otherId: number | null): void {
  const [place, other] = [placeAround(ctx, id), placeAround(ctx, otherId)];
  // A quote shows what would come of it if she did.
  if (!place || !other || areNear(place, other) || ctx.isFork) return;
  const pair = [place.id, other.id].toSorted((a, b) => a - b).join();
  const known = overruled.get(ctx) ?? new Set();
  if (known.has(pair)) return;
  overruled.set(ctx, known.add(pair));
  const [here, there] = [place, other].map(({ systemId }) => {
    const system = ctx.store.find('system', systemId);
    return system ? message('chart.inSystem', { system }) : message('chart.underWay');
  });
  ctx.forbid('far', message('forbid.far', { place, here: here ?? null, other, there: there ?? null }));
}
