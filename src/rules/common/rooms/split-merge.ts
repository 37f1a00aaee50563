import { Context } from '../../core/context';
import { documentOf, isBlank, spellOut, type NoteBody, type NoteDocument } from '../../core/document';
import { sum } from '../../core/prompts';
import { reject } from '../../core/rejection';
import { AUDIENCES, isSame } from '../../core/store';
import { LARGEST_VOLUME, type Room } from '../model/deck-records';
import { wordsOf } from '../model/links';
import {
  along,
  areaOf,
  distance,
  encloses,
  nearestOn,
  wallsOf,
  type Outline,
  type Point,
  type Wall,
} from '../model/outline';
import { doorsOfRoom } from '../model/rooms';
import { cutAlong, joined } from './clipping';
import { refillRoom, storedAirOf } from './compartments';
import { createDoor } from './door';
import { sharedWalls } from './door-marks';
import { createRoom, emptyRoom, volumeOf } from './room';

const TOUCHING_METRES = 0.4;
const SMALLEST_PIECE = 0.25;
/** A line that is drawn from wall to wall may fall a little short of each. */
const OVERSHOOT_METRES = 0.3;

/** Cuts a room along a line. The largest piece keeps its name and contents; openings join the pieces. */
export function splitRoom(ctx: Context, room: Room, line: Wall): Room[] {
  const over = OVERSHOOT_METRES / (distance(...line) || 1);
  const [kept, ...rest] = cutAlong(room.outline, [along(line, -over), along(line, 1 + over)]).filter(
    (piece) => areaOf(piece) >= SMALLEST_PIECE,
  );
  if (!kept || rest.length === 0) reject('error.room.notCut', { room });

  const place = ctx.store.get('place', room.placeId);
  const { percent } = storedAirOf(ctx, room);
  const shareOf = (piece: Outline): number | undefined =>
    room.volumeGiven
      ? Math.max(0.1, Math.round((10 * room.volume * areaOf(piece)) / areaOf(room.outline)) / 10)
      : undefined;
  const first = ctx.store.update('room', room.id, { outline: kept, volume: shareOf(kept) ?? volumeOf(kept) });
  const added = rest.map((outline) => {
    const { id } = createRoom(ctx, place, {
      deck: room.deck,
      outline,
      volume: shareOf(outline),
      known: room.known,
      air: percent,
    });
    return ctx.store.update('room', id, { visited: room.visited });
  });
  const pieces = [first, ...added];

  const nearest = (mark: Point | undefined): number => {
    const gapTo = ({ outline }: Room): number =>
      !mark || encloses(outline, mark) ? 0 : nearestOn(wallsOf(outline), mark).gap;
    return pieces.toSorted((a, b) => gapTo(a) - gapTo(b))[0]?.id ?? room.id;
  };
  for (const { id, roomId, marks } of doorsOfRoom(ctx, room))
    ctx.store.update(
      'door',
      id,
      roomId === room.id ? { roomId: nearest(marks[0]) } : { toRoomId: nearest(marks[1]) },
    );
  pieces.forEach((piece, index) => {
    for (const other of pieces.slice(index + 1))
      if (sharedWalls(piece.outline, other.outline).length > 0)
        createDoor(ctx, piece, other, { type: 'opening' });
  });
  return added;
}

function blocksOf(ctx: Context, body: NoteBody): NoteDocument['content'] {
  return isBlank(body) ? [] : spellOut(body, (text) => wordsOf(ctx, text)).content;
}

/** Makes one room of two that touch. It takes all that the other held, and the other's notes after its own. */
export function mergeRooms(ctx: Context, room: Room, other: Room): void {
  const isAlongside = room.id !== other.id && room.placeId === other.placeId && room.deck === other.deck;
  const [outline, apart] = isAlongside ? joined([room.outline, other.outline], TOUCHING_METRES) : [];
  if (!outline || apart) reject('error.room.apart', { room, other });

  const volumeGiven = room.volumeGiven || other.volumeGiven;
  const whole = room.volume + other.volume;
  const percent = sum([room, other].map((each) => storedAirOf(ctx, each).percent * each.volume)) / whole;
  for (const { id, roomId, toRoomId } of doorsOfRoom(ctx, other))
    ctx.store.update(
      'door',
      id,
      roomId === room.id || toRoomId === room.id
        ? { archived: true }
        : roomId === other.id
          ? { roomId: room.id }
          : { toRoomId: room.id },
    );
  for (const { id } of ctx.store.where('character', 'nextRoomId', other.id))
    ctx.store.update('character', id, { nextRoomId: room.id });
  emptyRoom(ctx, other, room);
  ctx.store.update('room', other.id, { archived: true });
  const merged = ctx.store.update('room', room.id, {
    outline,
    volumeGiven,
    volume: volumeGiven ? Math.min(LARGEST_VOLUME, whole) : volumeOf(outline),
    known: room.known || other.known,
    visited: room.visited || other.visited,
  });
  refillRoom(ctx, merged, percent);
  for (const audience of AUDIENCES) {
    const own = blocksOf(ctx, ctx.store.note(room.id, audience));
    // Undo leaves notes alone, so an earlier merge may have brought these already.
    const more = blocksOf(ctx, ctx.store.note(other.id, audience));
    if (more.some((block) => !own.some((each) => isSame(each, block))))
      ctx.store.writeNote({
        recordId: room.id,
        audience,
        body: documentOf(...own, ...more),
      });
  }
}
