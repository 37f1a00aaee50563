// Where a door is drawn.
import { Context } from '../../core/context';
import type { Door, Room } from '../model/deck-records';
import {
  along,
  beside,
  boxOf,
  distance,
  encloses,
  heartOf,
  nearestOn,
  rounded,
  shareAlong,
  wallsOf,
  type Outline,
  type Point,
  type Wall,
} from '../model/outline';
import { doorsOfRoom, roomsOf } from '../model/rooms';

/** Walls this close are one wall. */
const WALL_GAP = 0.35;
export const DOOR_WIDTH = 1.2;

/** The stretches of one outline's walls that another runs along. */
export function sharedWalls(one: Outline, other: Outline): Wall[] {
  const theirs = wallsOf(other);
  return wallsOf(one).flatMap((wall) =>
    theirs.flatMap((facing): Wall[] => {
      const [from = 0, to = 0] = facing.map((end) => Math.max(0, Math.min(1, shareAlong(wall, end))));
      const stretch: Wall = [along(wall, from), along(wall, to)];
      const isShared =
        distance(...stretch) > WALL_GAP && stretch.every((end) => nearestOn([facing], end).gap <= WALL_GAP);
      return isShared ? [stretch] : [];
    }),
  );
}

/** As near to a point as a door fits, or else in the middle of the longest wall. */
function fitted(walls: Wall[], near: Point | undefined): Point {
  const [longest] = walls.toSorted((a, b) => distance(...b) - distance(...a));
  if (!near) return longest ? along(longest, 0.5) : [0, 0];
  const { wall } = nearestOn(walls, near);
  const margin = Math.min(0.5, DOOR_WIDTH / 2 / distance(...wall));
  return along(wall, Math.max(margin, Math.min(1 - margin, shareAlong(wall, near))));
}

/** The walls that have no room beyond them and no door in their middle, if there are any. */
export function outerWalls(room: Room, rooms: Room[], taken: Point[] = []): Wall[] {
  const others = rooms.filter((each) => each.id !== room.id && each.deck === room.deck);
  const walls = wallsOf(room.outline);
  const free = walls.filter(
    (wall) =>
      !taken.some((mark) => distance(mark, along(wall, 0.5)) < DOOR_WIDTH) &&
      ![WALL_GAP, -WALL_GAP].some((gap) =>
        others.some(({ outline }) => encloses(outline, beside(wall, gap))),
      ),
  );
  return free.length > 0 ? free : walls;
}

/** Towards a corner, clear of the room's name. */
function ladderIn({ outline }: Room, near: Point | undefined, taken: Point[]): Point {
  if (near && encloses(outline, near)) return near;
  const { point } = heartOf(outline);
  const nooks = outline.map((corner) =>
    along([corner, point], Math.min(0.5, DOOR_WIDTH / (distance(corner, point) || 1))),
  );
  return (
    nooks.find(
      (nook) => encloses(outline, nook) && taken.every((mark) => distance(mark, nook) >= DOOR_WIDTH),
    ) ?? point
  );
}

/** The mark of a door in one of its rooms. `other` is the room beyond it, if that is on the same plan. */
export function markIn(ctx: Context, room: Room, other: Room | undefined, near?: Point): Point {
  const taken = (): Point[] =>
    doorsOfRoom(ctx, room).flatMap(({ roomId, marks }) =>
      marks.slice(roomId === room.id ? 0 : 1).slice(0, 1),
    );
  if (!other)
    return rounded(
      fitted(near ? wallsOf(room.outline) : outerWalls(room, roomsOf(ctx, room.placeId), taken()), near),
    );
  if (other.deck !== room.deck) return rounded(ladderIn(room, near, taken()));
  const shared = sharedWalls(room.outline, other.outline);
  return rounded(
    shared.length > 0 ? fitted(shared, near) : fitted(wallsOf(room.outline), heartOf(other.outline).point),
  );
}

/** The marks of a door in its two ends, each as near as it can be to where it is wanted. */
export function marksFor(
  ctx: Context,
  { roomId, toRoomId }: Pick<Door, 'roomId' | 'toRoomId'>,
  [near, farNear]: (Point | undefined)[] = [],
): Point[] {
  const [from, to] = [ctx.store.find('room', roomId), ctx.store.find('room', toRoomId)];
  const isOnePlan = from?.placeId === to?.placeId;
  const here = from && markIn(ctx, from, isOnePlan ? to : undefined, near);
  const there =
    to && markIn(ctx, to, isOnePlan ? from : undefined, isOnePlan && from?.deck === to.deck ? here : farNear);
  return [here ?? there ?? [0, 0], there ?? here ?? [0, 0]];
}

/** Takes a room's doors along after it was moved or reshaped. */
export function redrawDoors(ctx: Context, room: Room, before: Outline): void {
  const [was, now] = [boxOf(before), boxOf(room.outline)];
  const follow = ([x, y]: Point): Point => [
    now.left + ((x - was.left) * (now.right - now.left)) / (was.right - was.left),
    now.top + ((y - was.top) * (now.bottom - now.top)) / (was.bottom - was.top),
  ];
  const walls = wallsOf(room.outline);
  for (const door of doorsOfRoom(ctx, room)) {
    const wanted = door.marks.map((mark, end) => {
      const isOwnEnd = (end === 0 ? door.roomId : door.toRoomId) === room.id;
      return isOwnEnd && nearestOn(walls, mark).gap > WALL_GAP ? follow(mark) : mark;
    });
    ctx.store.update('door', door.id, { marks: marksFor(ctx, door, wanted) });
  }
}
