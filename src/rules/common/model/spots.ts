import { z } from 'zod';
import { Context } from '../../core/context';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import type { AirState, Room } from './deck-records';
import { getPlace } from './lookup';
import { ZONES, type Character, type Zone } from './records';
import { airOfRoom, stateOfPlace } from './room-air';
import { entryRoomOf, getRoom } from './rooms';

/** Where someone or something is. In a room, `zone` only says whether its air can be breathed. */
export interface Spot {
  placeId: number;
  roomId: number | null;
  zone: Zone;
}

/** How a request names a spot. */
export const spotFields = {
  placeId: idSchema.optional(),
  zone: z.enum(ZONES).optional(),
  roomId: idSchema.optional(),
};

export function spotOf({ placeId, roomId, zone }: Spot): Spot {
  return { placeId, roomId, zone };
}

export function keyOfSpot({ placeId, roomId, zone }: Spot): string {
  return roomId === null ? `${zone} ${placeId}` : String(roomId);
}

export function isSameSpot(one: Spot, other: Spot): boolean {
  return keyOfSpot(one) === keyOfSpot(other);
}

export function inRoom(ctx: Context, room: Pick<Room, 'id' | 'placeId'>): Spot {
  const zone = airOfRoom(ctx, room).state === 'breathable' ? 'inside' : 'airless';
  return { placeId: room.placeId, roomId: room.id, zone };
}

export function outsideOf(placeId: number): Spot {
  return { placeId, roomId: null, zone: 'outside' };
}

/** On a plan, `inside` is the entry room. So is `airless` if that has no air; otherwise it is some nook off the plan. */
export function inZone(ctx: Context, placeId: number, zone: Zone): Spot {
  const entry = zone === 'outside' ? undefined : entryRoomOf(ctx, placeId);
  const spot = entry && inRoom(ctx, entry);
  return spot && (zone === 'inside' || spot.zone === zone) ? spot : { placeId, roomId: null, zone };
}

/** A stored spot as it now stands, since rooms come and go and their air changes. */
export function located(ctx: Context, { placeId, roomId, zone }: Spot): Spot {
  const room = zone === 'outside' ? undefined : ctx.store.find('room', roomId);
  if (room?.placeId === placeId && !room.archived) return inRoom(ctx, room);
  return inZone(ctx, placeId, room ? 'inside' : zone);
}

/** The spot that a request names. What it leaves out is as in `usual`. */
export function askedSpot(
  ctx: Context,
  { placeId, zone, roomId }: { placeId?: number; zone?: Zone; roomId?: number | null },
  usual: Spot,
): Spot {
  if (typeof roomId === 'number') {
    const room = getRoom(ctx, roomId);
    if (zone === 'outside' || (placeId ?? room.placeId) !== room.placeId)
      reject('error.room.elsewhere', { room, place: ctx.store.get('place', room.placeId) });
    return inRoom(ctx, room);
  }
  const { id } = getPlace(ctx, placeId ?? usual.placeId);
  if (zone === undefined && id === usual.placeId) return located(ctx, usual);
  return inZone(ctx, id, zone ?? (usual.roomId === null ? usual.zone : 'inside'));
}

export function airOfSpot(ctx: Context, spot: Spot): AirState {
  const place = ctx.store.get('place', spot.placeId);
  if (spot.zone === 'outside') return place.airOutside ? 'breathable' : 'vacuum';
  const { roomId, zone } = spot.roomId === null ? located(ctx, spot) : spot;
  if (roomId !== null) return airOfRoom(ctx, { id: roomId, placeId: place.id }).state;
  const state = stateOfPlace(ctx, place);
  return zone === 'airless' && state === 'breathable' ? 'thin' : state;
}

export function isBreathableSpot(ctx: Context, spot: Spot): boolean {
  return airOfSpot(ctx, spot) === 'breathable';
}

export function describeSpot(ctx: Context, { placeId, roomId, zone }: Spot): Message {
  const [place, room] = [ctx.store.get('place', placeId), ctx.store.find('room', roomId)];
  return room ? message('spot.room', { place, room }) : message(`spot.${zone}`, { place });
}

/** Where someone is, or will be as soon as their suit is sealed. */
export function destinationOf(who: Character): Spot {
  const { nextPlaceId, nextRoomId, nextZone } = who;
  return nextPlaceId === null || nextZone === null
    ? spotOf(who)
    : { placeId: nextPlaceId, roomId: nextRoomId, zone: nextZone };
}
