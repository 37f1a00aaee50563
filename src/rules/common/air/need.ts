import type { Context } from '../../core/context';
import { CAMPAIGN_ID, type Character } from '../records';

export function countsAir(ctx: Context): boolean {
  return ctx.store.get('campaign', CAMPAIGN_ID).suitAir;
}

/** Where air is not counted, suits never drain and nobody suffocates. */
export function needsAir(ctx: Context, who: Character): boolean {
  return countsAir(ctx) && (ctx.game.breathes?.(ctx, who) ?? true);
}
