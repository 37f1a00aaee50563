// Replays an import, a copy or a generator as what it made, without running it.
import { z } from 'zod';
import { Context } from '../../core/context';
import type { Fields } from '../../core/fields';
import type { Kind, Records } from '../../core/records';
import { reject } from '../../core/rejection';
import { isSame, type Change } from '../../core/store';
import { momentSchema } from '../../core/time';
import type { IdsByKind } from '../../core/trace';
import type { PlayedEntry } from './entry';

type Made = { kind: Kind; record: Fields & { id: number } };

/** What settling works out from the rest. */
const SETTLED = new Set<Kind>(['timer', 'job']);

/** The ids that an entry gave to the records that it left behind. */
export function lastingIds({ changes }: PlayedEntry): IdsByKind {
  const ids: IdsByKind = {};
  for (const { kind, id, before } of changes) if (!before) (ids[kind] ??= []).push(id);
  return ids;
}

function isMoment(schema: z.core.$ZodType | undefined): boolean {
  return (schema instanceof z.ZodNullable ? schema.unwrap() : schema) === momentSchema;
}

function create(ctx: Context, { kind, record }: Made, later: number): void {
  const shape: Record<string, z.core.$ZodType> = ctx.game.kinds[kind]?.shape ?? {};
  const fields = Object.entries(record).map(([field, value]): [string, unknown] => [
    field,
    typeof value === 'number' && isMoment(shape[field]) ? Math.max(0, value + later) : value,
  ]);
  // They are the fields of a record of this kind.
  ctx.store.create(kind, Object.fromEntries(fields) as Records[Kind]);
}

function checkLinks(ctx: Context, { record }: Made): void {
  for (const [field, id] of Object.entries(record))
    if (field.endsWith('Id') && typeof id === 'number' && !ctx.store.kindOf(id))
      reject('error.noSuchRecord', { kind: { field: 'record' }, id });
}

/** Goods are added to whatever is there by now. */
function restock(ctx: Context, { before, after }: Change<'stock'>): void {
  if (!after) return;
  const { holderId, good } = after;
  const gained = after.quantity - (before?.quantity ?? 0);
  const stock = ctx.store.where('stock', 'holderId', holderId).find((each) => each.good === good);
  if (stock)
    ctx.store.update('stock', stock.id, { quantity: Math.max(stock.reserved, stock.quantity + gained) });
  else ctx.store.create('stock', { holderId, good, quantity: Math.max(0, gained), reserved: 0 });
}

/** Only the fields that it changed are written. */
function alter(ctx: Context, { kind, id, before, after }: Change): void {
  const present = ctx.store.find(kind, id);
  if (SETTLED.has(kind) && !isSame(present, before)) return;
  if (!after) return present && ctx.store.remove(kind, id);
  const changed = Object.entries(after).filter(
    ([field, value]) => !isSame(value, before && Reflect.get(before, field)),
  );
  ctx.store.update(kind, id, Object.fromEntries(changed));
}

export function remake(ctx: Context, entry: PlayedEntry): void {
  const later = ctx.now - entry.trace.now;
  const made: Made[] = [];
  for (const change of entry.changes) {
    const { kind, before, after } = change;
    if (after && !before) made.push({ kind, record: { ...after } });
    if (change.kind === 'stock') restock(ctx, change);
    else if (before) alter(ctx, change);
    else if (
      change.kind === 'timer' &&
      change.after &&
      ctx.timers.find(change.after.type, change.after.subjectId)
    )
      continue;
    else if (after) create(ctx, { kind, record: { ...after } }, later);
  }
  for (const each of made) checkLinks(ctx, each);
  for (const { tone, message, rolls } of entry.events) {
    for (const roll of rolls) ctx.report(roll);
    ctx.emit(tone, message);
  }
  ctx.title = entry.title;
}
