import type { Context } from '../../core/context';
import { isSame } from '../../core/store';
import { message, type Message, type Named } from '../../core/words';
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
export function warningsAbout(ctx: Context, id: number): Message[] {
  const { store, game } = ctx;
  const kind = store.kindOf(id);
  if (kind === 'character') {
    const who = store.get(kind, id);
    return [
      ...aboveMaximum(who, ['health', who.health, who.healthMax]),
      ...(game.warnings.character?.(ctx, who) ?? []),
    ];
  }
  if (kind === 'gauge') {
    const gauge = store.get(kind, id);
    return aboveMaximum(gauge, ['value', gauge.value, gauge.max]);
  }
  const thing = getWearable(ctx, id);
  const worn = aboveMaximum(thing, ['condition', thing.condition, thing.conditionMax]);
  if ('atmosphere' in thing) return [...worn, ...(game.warnings.place?.(ctx, thing) ?? [])];
  if (!('ammo' in thing)) return worn;
  return [
    ...worn,
    ...aboveMaximum(thing, ['ammo', thing.ammo, thing.ammoMax], ['air', thing.air, thing.airMax]),
    ...(game.warnings.item?.(ctx, thing) ?? []),
  ];
}

/** Gives each warning that is not among the `known` ones. */
export function warnAbout(ctx: Context, id: number, known: Message[] = []): void {
  for (const said of warningsAbout(ctx, id))
    if (!known.some((each) => isSame(each, said))) ctx.emit('warning', said);
}

/** Makes a change, and warns of whatever it has taken outside the rules. */
export function warningOfChanges<Result>(ctx: Context, id: number, change: () => Result): Result {
  const known = warningsAbout(ctx, id);
  const result = change();
  ctx.settle();
  warnAbout(ctx, id, known);
  return result;
}
