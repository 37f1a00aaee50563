import { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { content, message, type Message } from '../../core/words';
import type { Breach, Door, Room } from './deck-records';
import { getPlace, inPlay, itemsOf } from './lookup';
import type { Character, Item } from './records';

export function getRoom(ctx: Context, id: number): Room {
  const room = inPlay(ctx.store.get('room', id));
  getPlace(ctx, room.placeId);
  return room;
}

export function getDoor(ctx: Context, id: number): Door {
  const door = ctx.store.get('door', id);
  return door.archived ? reject('error.removed', { what: describeDoor(ctx, door) }) : door;
}

export function roomsOf(ctx: Context, placeId: number): Room[] {
  return ctx.store.where('room', 'placeId', placeId).filter((room) => !room.archived);
}

export function hasPlan(ctx: Context, placeId: number): boolean {
  return ctx.store.where('room', 'placeId', placeId).some((room) => !room.archived);
}

/** With the docks that lead to it. */
export function doorsOf(ctx: Context, placeId: number): Door[] {
  return [
    ...ctx.store.where('door', 'placeId', placeId),
    ...ctx.store.where('door', 'toPlaceId', placeId),
  ].filter((door) => !door.archived);
}

export function doorsOfRoom(ctx: Context, { id, placeId }: Room): Door[] {
  return doorsOf(ctx, placeId).filter((door) => door.roomId === id || door.toRoomId === id);
}

export function breachesOf(ctx: Context, placeId: number): Breach[] {
  return ctx.store.where('breach', 'placeId', placeId).filter((breach) => !breach.archived);
}

/** A place, and all that it is docked to, directly or not. */
export function dockedWith(ctx: Context, placeId: number): number[] {
  const found = new Set([placeId]);
  for (const id of found)
    for (const door of doorsOf(ctx, id))
      if (door.toPlaceId !== null) found.add(door.placeId).add(door.toPlaceId);
  return [...found];
}

export function leadsOutside({ toRoomId, toPlaceId }: Door): boolean {
  return toRoomId === null && toPlaceId === null;
}

/** Where `inside` is: behind the first outer door that is no secret, or else in the first room. */
export function entryRoomOf(ctx: Context, placeId: number): Room | undefined {
  const [first] = roomsOf(ctx, placeId);
  const door = first && doorsOf(ctx, placeId).find((each) => leadsOutside(each) && !each.secret);
  return ctx.store.find('room', door?.roomId ?? null) ?? first;
}

/** Those in play, living or not. */
export function peopleAt(ctx: Context, placeId: number): Character[] {
  return ctx.store.where('character', 'placeId', placeId).filter((who) => !who.archived);
}

export function itemsIn(ctx: Context, { id, placeId }: Room): Item[] {
  return itemsOf(ctx, placeId).filter(({ roomId }) => roomId === id);
}

export type DoorKind = Door['type'] | 'ladder' | 'dock';

export function kindOfDoor(ctx: Context, { type, roomId, toRoomId, toPlaceId }: Door): DoorKind {
  if (toPlaceId !== null) return 'dock';
  const [from, to] = [ctx.store.find('room', roomId), ctx.store.find('room', toRoomId)];
  return to && from?.deck !== to.deck ? 'ladder' : type;
}

/** "The door between Hold and Corridor". */
export function describeDoor(ctx: Context, door: Door): Message {
  const { store } = ctx;
  const kind = content(`door.kind.${kindOfDoor(ctx, door)}`);
  if (door.toPlaceId !== null)
    return message('door.between', {
      kind,
      from: store.get('place', door.placeId),
      to: store.get('place', door.toPlaceId),
    });
  const [from = null, to] = [store.find('room', door.roomId), store.find('room', door.toRoomId)];
  return to ? message('door.between', { kind, from, to }) : message('door.outer', { kind, from });
}

export function describeBreach(ctx: Context, { size, roomId }: Breach): Message {
  return message('breach.in', { size: content(`breach.${size}`), room: ctx.store.get('room', roomId) });
}
