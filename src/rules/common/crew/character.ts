import type { Context } from '../../core/context';
import { given, mergeStats } from '../edit';
import { campaignOf, getPlace, placesOf } from '../lookup';
import { NO_SUIT, type Character, type Place } from '../records';
import { isBreathable } from '../ships/ship';

/** Out of any suit, indoors, awake and breathing. */
export const UNSUITED = {
  zone: 'inside',
  ...NO_SUIT,
  suffocation: null,
  resting: null,
} as const;

/** Where newcomers appear: the crew's first vessel that has air, or else the home base. */
export function homeOf(ctx: Context): Place {
  return (
    placesOf(ctx).find((place) => place.ours && place.type !== 'site' && isBreathable(ctx, place)) ??
    ctx.store.get('place', campaignOf(ctx).storeId)
  );
}

export function createCharacter(
  ctx: Context,
  fields: Pick<Character, 'name'> & Partial<Character>,
): Character {
  const stats = mergeStats(ctx, 'character', {}, fields.stats);
  const healthMax = fields.healthMax ?? Math.max(1, fields.health ?? ctx.game.startingHealth(stats));
  return ctx.store.create('character', {
    type: 'player',
    player: '',
    portrait: null,
    template: null,
    status: 'active',
    health: healthMax,
    ...UNSUITED,
    archived: false,
    ...given(fields),
    name: fields.name,
    healthMax,
    placeId: fields.placeId === undefined ? homeOf(ctx).id : getPlace(ctx, fields.placeId).id,
    stats,
  });
}

export function isConscious({ status, suffocation, archived }: Character): boolean {
  return !archived && status === 'active' && (suffocation === null || suffocation === 'conscious');
}
