import type { Context } from '../../core/context';
import { airLeft } from '../air/tank';
import { itemsOf } from '../model/lookup';
import type { Item } from '../model/records';

export type ItemView = Item & { airLeft: number | null };

export function itemViews(ctx: Context, holderId: number): ItemView[] {
  return itemsOf(ctx, holderId).map((item) => ({
    ...item,
    airLeft: item.air === null ? null : airLeft(item, ctx.now),
  }));
}
