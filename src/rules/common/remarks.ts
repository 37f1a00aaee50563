import type { Context } from '../core/context';
import { isSame } from '../core/store';
import { message, type Message, type Named } from '../core/words';
import { getWearable } from './condition';

/** The GM may set any value above its maximum, and is told so. */
export function aboveMaximum(
  what: Named,
  ...levels: [field: string, value: number | null, max: number | null][]
): Message[] {
  return levels.flatMap(([field, value, max]) =>
    value !== null && max !== null && value > max
      ? message('event.campaign.aboveMax', { what, field: { field } })
      : [],
  );
}

/** What is outside the rules in a record, as it now stands. */
export function remarksOn(ctx: Context, id: number): Message[] {
  const { store, game } = ctx;
  const kind = store.kindOf(id);
  if (kind === 'character') {
    const who = store.get(kind, id);
    return [
      ...aboveMaximum(who, ['health', who.health, who.healthMax]),
      ...(game.remarks?.character?.(ctx, who) ?? []),
    ];
  }
  if (kind === 'gauge') {
    const gauge = store.get(kind, id);
    return aboveMaximum(gauge, ['value', gauge.value, gauge.max]);
  }
  const thing = getWearable(ctx, id);
  const worn = aboveMaximum(thing, ['condition', thing.condition, thing.conditionMax]);
  if ('atmosphere' in thing) return [...worn, ...(game.remarks?.place?.(ctx, thing) ?? [])];
  if (!('ammo' in thing)) return worn;
  return [
    ...worn,
    ...aboveMaximum(thing, ['ammo', thing.ammo, thing.ammoMax], ['air', thing.air, thing.airMax]),
    ...(game.remarks?.item?.(ctx, thing) ?? []),
  ];
}

/** Warns of each remark that is not among the `known` ones. */
export function remark(ctx: Context, id: number, known: Message[] = []): void {
  for (const said of remarksOn(ctx, id))
    if (!known.some((each) => isSame(each, said))) ctx.emit('warning', said);
}

/** Makes a change, and warns of whatever it has taken outside the rules. */
export function remarking<Result>(ctx: Context, id: number, change: () => Result): Result {
  const known = remarksOn(ctx, id);
  const result = change();
  ctx.settle();
  remark(ctx, id, known);
  return result;
}
