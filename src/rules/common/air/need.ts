import type { Context } from '../../core/context';
import type { Change } from '../../core/store';
import { campaignOf } from '../model/lookup';
import type { Character } from '../model/records';

export function countsAir(ctx: Context): boolean {
  return campaignOf(ctx).suitAir;
}

/** A foe of a prepared encounter is not yet on the clock. */
export function isInTheWings(ctx: Context, who: Character): boolean {
  return (
    who.type === 'foe' &&
    ctx.store
      .where('fighter', 'characterId', who.id)
      .some(({ encounterId }) => ctx.store.get('encounter', encounterId).state === 'prepared')
  );
}

/** Where air is not counted, suits never drain and nobody suffocates. */
export function breathes(ctx: Context, who: Character): boolean {
  return countsAir(ctx) && ctx.game.air.breathes(ctx, who);
}

export function needsAir(ctx: Context, who: Character): boolean {
  return breathes(ctx, who) && !isInTheWings(ctx, who);
}

/** The place whose air a write may have changed. */
export function placeOfAirChange(change: Change): number | undefined {
  if (change.kind === 'place') return change.id;
  const gauges = change.kind === 'gauge' ? [change.after, change.before] : [];
  return gauges.find((gauge) => gauge?.role === 'air')?.placeId;
}
