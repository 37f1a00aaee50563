import type { Context } from '../../core/context';
import type { Change } from '../../core/store';
import type { Item, Module, Place } from './records';

const WEARABLE_KINDS = ['item', 'module', 'place'] as const;
export type Wearable = Item | Module | Place;
type Wear = Pick<Wearable, 'condition' | 'conditionMax'>;

export function getWearable(ctx: Context, id: number): Wearable {
  return ctx.store.getAny(WEARABLE_KINDS, id);
}

function updateWearable(ctx: Context, id: number, patch: Partial<Wear>): Wearable {
  const actual = ctx.store.kindOf(id);
  return ctx.store.update(actual === 'item' || actual === 'module' ? actual : 'place', id, patch);
}

/** Moves Condition, keeping it between 0 and the maximum (or what the GM set above that). */
export function shiftCondition(ctx: Context, target: Wearable, points: number): Wearable {
  const { condition, conditionMax } = target;
  if (condition === null || conditionMax === null) return target;
  const next = Math.max(0, Math.min(Math.max(conditionMax, condition), condition + points));
  return updateWearable(ctx, target.id, { condition: next });
}

export function justBroke(change: Change): boolean {
  if (change.kind !== 'item' && change.kind !== 'module' && change.kind !== 'place') return false;
  return Boolean(change.before?.condition) && change.after?.condition === 0;
}

/** What was whole stays whole when its maximum is changed; what was not keeps its value, as far as that fits. */
export function underNewMaximum(value: number, before: number, after: number): number {
  return value === before ? after : Math.min(value, after);
}

/** Condition and its maximum come and go together, so an edit of one brings the other along. */
export function pairCondition(before: Wear, patch: Partial<Wear>): Partial<Wear> {
  if (patch.conditionMax === null || (patch.condition === null && patch.conditionMax === undefined)) {
    return { condition: null, conditionMax: null };
  }
  const conditionMax = patch.conditionMax ?? before.conditionMax;
  if (conditionMax === null) {
    return typeof patch.condition === 'number'
      ? { condition: patch.condition, conditionMax: Math.max(1, patch.condition) }
      : {};
  }
  const kept =
    patch.conditionMax === undefined
      ? before.condition
      : underNewMaximum(before.condition ?? Infinity, before.conditionMax ?? 0, conditionMax);
  return { condition: patch.condition ?? kept ?? conditionMax, conditionMax };
}

export const NO_CONDITION = { condition: null, conditionMax: null, part: null };
