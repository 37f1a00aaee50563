import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import { itemsOf } from '../model/lookup';
import type { Character } from '../model/records';
import { holding } from './stock';

export interface Load {
  slots: number;
  capacity: number | null;
  overloaded: boolean;
}

export function loadOf(ctx: Context, character: Character): Load {
  const slots =
    sum(itemsOf(ctx, character.id).map((item) => item.slots * item.quantity)) +
    sum(ctx.game.goods.map((good) => good.slots * holding(ctx, character.id, good.id).quantity));
  const capacity = ctx.game.items.capacity?.(ctx, character) ?? null;
  return { slots, capacity, overloaded: capacity !== null && slots > capacity };
}

export function warnIfOverloaded(ctx: Context, holderId: number): void {
  const who = ctx.store.find('character', holderId);
  if (!who) return;
  const { slots, capacity, overloaded } = loadOf(ctx, who);
  if (overloaded) ctx.warn('event.item.overloaded', { who, slots, capacity });
}
