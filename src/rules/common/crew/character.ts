import type { Context } from '../../core/context';
import { given, mergeStats } from '../model/edit';
import { getPlace } from '../model/lookup';
import { NO_SUIT, type Character } from '../model/records';
import { homeOf } from '../model/ship';
import { located } from '../model/spots';

/** Out of any suit, indoors, awake and breathing. */
export const UNSUITED = {
  zone: 'inside',
  roomId: null,
  byRoom: false,
  walkId: null,
  carryingId: null,
  toldToTurnBack: false,
  cutOff: false,
  ...NO_SUIT,
  suffocation: null,
  resting: null,
} as const;

export function createCharacter(
  ctx: Context,
  fields: Pick<Character, 'name'> & Partial<Character>,
): Character {
  const stats = mergeStats(ctx, 'character', {}, fields.stats);
  const healthMax = fields.healthMax ?? Math.max(1, fields.health ?? ctx.game.crew.startingHealth(stats));
  const placeId = fields.placeId === undefined ? homeOf(ctx).id : getPlace(ctx, fields.placeId).id;
  return ctx.store.create('character', {
    type: 'player',
    player: '',
    portrait: null,
    template: null,
    status: 'active',
    health: healthMax,
    away: false,
    ...UNSUITED,
    eats: true,
    archived: false,
    ...given(fields),
    name: fields.name,
    healthMax,
    ...located(ctx, { placeId, roomId: fields.roomId ?? null, zone: fields.zone ?? 'inside' }),
    stats,
  });
}
