import { Context } from '../../core/context';
import { parseInput, reject } from '../../core/rejection';
import { content, numbered, type Text } from '../../core/words';
import { foesInPlay } from '../model/combatants';
import { LARGEST_VOLUME, MOST_ROOMS, type Room } from '../model/deck-records';
import { crewOf } from '../model/lookup';
import {
  areaOf,
  boxOf,
  crossesItself,
  distance,
  outlineSchema,
  rectangle,
  rounded,
  wallsOf,
  type Box,
  type Outline,
} from '../model/outline';
import type { Place } from '../model/records';
import { STARTING_PERCENT } from '../model/room-air';
import { breachesOf, doorsOfRoom, roomsOf } from '../model/rooms';
import { isOwn } from '../model/secrecy';
import { inRoom } from '../model/spots';
import { fillNewRoom } from './compartments';
import { redrawDoors } from './door-marks';

const CEILING_METRES = 2.5;
const SMALLEST_AREA = 0.1;
const USUAL_SIDE = 4;
/** Rooms that are placed automatically fill rows of this length. */
const ROW_METRES = 40;

/** Without repeated corners, and to the centimetre. */
export function tidyOutline(drawn: Outline): Outline {
  const outline = wallsOf(drawn.map(rounded)).flatMap(([corner, next]) =>
    distance(corner, next) > 0 ? [corner] : [],
  );
  if (crossesItself(outline)) reject('error.room.crossed');
  return areaOf(outline) < SMALLEST_AREA ? reject('error.room.noArea') : outline;
}

export function volumeOfFloor(area: number): number {
  return Math.min(LARGEST_VOLUME, Math.max(1, Math.round(area * CEILING_METRES)));
}

export function volumeOf(outline: Outline): number {
  return volumeOfFloor(areaOf(outline));
}

/** Beside the deck's last room, or else under them all. */
function freeOutline(neighbours: Room[], volume: number | undefined): Outline {
  const area = volume === undefined ? USUAL_SIDE ** 2 : volume / CEILING_METRES;
  const depth = Math.max(USUAL_SIDE, Math.round(Math.sqrt(area) / 1.5));
  const width = Math.max(2, Math.round(area / depth));
  const boxes = neighbours.map(({ outline }) => boxOf(outline));
  const at = (left: number, top: number): Box => ({ left, top, right: left + width, bottom: top + depth });
  const last = boxes.at(-1);
  if (!last) return rectangle(at(0, 0));
  const all = boxOf(boxes.flatMap(rectangle));
  const next = at(last.right, last.top);
  const isTaken = boxes.some(
    (box) => box.left < next.right && next.left < box.right && box.top < next.bottom && next.top < box.bottom,
  );
  const fits = !isTaken && next.right - all.left <= Math.max(ROW_METRES, all.bottom - all.top);
  return tidyOutline(parseInput(outlineSchema, rectangle(fits ? next : at(all.left, all.bottom))));
}

export interface NewRoom extends Partial<Pick<Room, 'name' | 'deck' | 'outline' | 'volume' | 'known'>> {
  /** In percent. */
  air?: number;
}

function freeName(rooms: Room[]): Text {
  const taken = new Set(rooms.map(({ name }) => JSON.stringify(name)));
  for (let number = rooms.length + 1; ; number++) {
    const name = numbered(content('content.room'), number);
    if (!taken.has(JSON.stringify(name))) return name;
  }
}

export function createRoom(
  ctx: Context,
  place: Place,
  { name, deck = 1, outline: drawn, volume, known, air }: NewRoom,
): Room {
  const rooms = roomsOf(ctx, place.id);
  if (rooms.length >= MOST_ROOMS) reject('error.room.tooMany', { place, limit: MOST_ROOMS });
  const outline = drawn
    ? tidyOutline(drawn)
    : freeOutline(
        rooms.filter((each) => each.deck === deck),
        volume,
      );
  const room = ctx.store.create('room', {
    name: name ?? freeName(rooms),
    placeId: place.id,
    deck,
    outline,
    volume: volume ?? volumeOf(outline),
    volumeGiven: volume !== undefined,
    known: known ?? isOwn(ctx, place.id),
    visited: false,
    searched: false,
    archived: false,
  });
  fillNewRoom(ctx, room, air ?? STARTING_PERCENT[place.atmosphere]);
  return room;
}

export function reshapeRoom(
  ctx: Context,
  before: Room,
  patch: Partial<Pick<Room, 'outline' | 'deck'>>,
): Room {
  const outline = patch.outline ? tidyOutline(patch.outline) : before.outline;
  const room = ctx.store.update('room', before.id, {
    outline,
    deck: patch.deck,
    volume: before.volumeGiven ? before.volume : volumeOf(outline),
  });
  if (room !== before) redrawDoors(ctx, room, before.outline);
  return room;
}

/** Moves all that is in a room, or is bound for it, to another of its place. With none, things stay at the place. */
export function emptyRoom(ctx: Context, room: Room, into: Room | undefined): void {
  const { store } = ctx;
  const roomId = into?.id ?? null;
  const zone = into ? inRoom(ctx, into).zone : 'inside';
  for (const { id } of store.where('character', 'roomId', room.id))
    store.update('character', id, { roomId, zone });
  for (const { id } of store.where('item', 'roomId', room.id)) store.update('item', id, { roomId });
  for (const { id } of store.where('module', 'roomId', room.id)) store.update('module', id, { roomId });
  for (const { id } of store.where('encounter', 'roomId', room.id))
    store.update('encounter', id, { roomId, zone });
  for (const { id } of store.where('job', 'siteRoomId', room.id))
    store.update('job', id, { siteRoomId: roomId, siteZone: zone });
  if (into) for (const { id } of store.where('walk', 'roomId', room.id)) store.update('walk', id, { roomId });
  for (const breach of breachesOf(ctx, room.placeId))
    if (breach.roomId === room.id)
      store.update('breach', breach.id, into ? { roomId: into.id } : { archived: true });
}

/** A room that holds someone, or is about to, is not taken from under them. */
export function removeRoom(ctx: Context, room: Room): void {
  const people = [...crewOf(ctx), ...foesInPlay(ctx)].filter(
    ({ roomId, nextRoomId }) => roomId === room.id || nextRoomId === room.id,
  );
  if (people.length > 0) reject('error.room.occupied', { room, people });
  for (const { id } of doorsOfRoom(ctx, room)) ctx.store.update('door', id, { archived: true });
  emptyRoom(ctx, room, undefined);
  ctx.store.update('room', room.id, { archived: true });
}
