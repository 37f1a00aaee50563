import type { Context } from '../../core/context';
import type { Door } from '../model/deck-records';
import { placesOf } from '../model/lookup';
import { isNear } from '../model/nearness';
import type { Character, Place } from '../model/records';
import { airOfRoom, isBreathableAt, ventilates } from '../model/room-air';
import { isKnown, isKnownDoor, isOwn } from '../model/secrecy';
import { isBreathableSpot, isSameSpot, spotOf, type Spot } from '../model/spots';
import { paceOf, quickest, type Route } from './route';

/** Tells the spots where someone can breathe and refill at a given moment, as far as the players know. */
export function havenFinder(ctx: Context, who: Character): (spot: Spot, moment: number) => boolean {
  const kept = new Map<number, boolean>();
  function keepsAir(place: Place): boolean {
    const keeps = kept.get(place.id) ?? (isOwn(ctx, place.id) || ventilates(ctx, place));
    kept.set(place.id, keeps);
    return keeps;
  }
  return (spot, moment) => {
    const place = ctx.store.get('place', spot.placeId);
    if (spot.zone === 'outside') return place.airOutside;
    if (!keepsAir(place)) return false;
    if (who.type === 'player' && !isSameSpot(spot, who) && !isKnown(ctx, spot.roomId ?? place.id))
      return false;
    return spot.roomId === null
      ? isBreathableSpot(ctx, spot)
      : isBreathableAt(airOfRoom(ctx, { id: spot.roomId, placeId: place.id }), moment);
  };
}

/** The quickest walk to air, through doors that the players know. It sets out now, unless `arrival` is given. */
export function wayBackOf(ctx: Context, who: Character, arrival?: number): Route | undefined {
  const pace = paceOf(ctx, [who], { calm: true });
  const isHaven = havenFinder(ctx, who);
  const isOpenTo = (door: Door): boolean =>
    door.state !== 'locked' && (who.type === 'player' ? isKnownDoor(ctx, door) : !door.secret);
  return quickest(ctx, {
    start: spotOf(who),
    neighbours: () =>
      placesOf(ctx).flatMap(({ id }) => (isKnown(ctx, id) && isNear(ctx, id, who.placeId) ? id : [])),
    cost: (step) => (step.door && !isOpenTo(step.door) ? Infinity : pace(step)),
    isGoal: (spot, seconds) => isHaven(spot, arrival ?? ctx.now + seconds),
  });
}
