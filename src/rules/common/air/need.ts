import type { Context } from '../../core/context';
import { campaignOf } from '../lookup';
import type { Character } from '../records';

export function countsAir(ctx: Context): boolean {
  return campaignOf(ctx).suitAir;
}

/** A foe of a prepared encounter is not yet on the clock. */
function isInTheWings(ctx: Context, who: Character): boolean {
  return (
    who.type === 'foe' &&
    ctx.store
      .where('fighter', 'characterId', who.id)
      .some(({ encounterId }) => ctx.store.get('encounter', encounterId).state === 'prepared')
  );
}

/** Where air is not counted, suits never drain and nobody suffocates. */
export function breathes(ctx: Context, who: Character): boolean {
  return countsAir(ctx) && (ctx.game.breathes?.(ctx, who) ?? true);
}

export function needsAir(ctx: Context, who: Character): boolean {
  return breathes(ctx, who) && !isInTheWings(ctx, who);
}
