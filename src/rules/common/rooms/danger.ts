import { Context } from '../../core/context';
import { needsAir } from '../air/need';
import { airLeft, cableFeeds } from '../air/tank';
import type { Door } from '../model/deck-records';
import { given } from '../model/edit';
import type { Character } from '../model/records';
import { dockedWith, peopleAt } from '../model/rooms';
import { isBreathableSpot } from '../model/spots';
import { settleAir } from './compartments';

/** Whether they could stand in vacuum as they are, closing the helmet if need be. */
export function isProtected(ctx: Context, who: Character): boolean {
  if (who.status === 'dead' || who.refilling || !needsAir(ctx, who)) return true;
  const suit = who.seal === 'donning' ? undefined : ctx.store.find('item', who.suitId);
  return suit !== undefined && (airLeft(suit, ctx.now) > 0 || cableFeeds(ctx, who));
}

/** Those near a door who have only the air of their room. */
export function dependants(ctx: Context, placeId: number): Character[] {
  return dockedWith(ctx, placeId)
    .flatMap((id) => peopleAt(ctx, id))
    .filter((who) => !isProtected(ctx, who) && isBreathableSpot(ctx, who));
}

/** The campaign as it would be with a door changed. */
export function withDoor(ctx: Context, door: Door, patch: Partial<Door>): Context {
  const fork = ctx.fork();
  fork.store.update('door', door.id, patch);
  settleAir(fork, door.placeId);
  return fork;
}

/** Who would have nothing to breathe as soon as a door was changed so. */
export function victimsOf(ctx: Context, door: Door, patch: Partial<Door>): Character[] {
  const { state, type } = { ...door, ...given(patch) };
  const people = state === 'open' && type !== 'airlock' ? dependants(ctx, door.placeId) : [];
  const fork = people.length > 0 ? withDoor(ctx, door, patch) : ctx;
  return people.filter((who) => !isBreathableSpot(fork, who));
}
