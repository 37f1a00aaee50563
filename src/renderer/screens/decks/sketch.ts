// The geometry of drawing with the pointer.
import type { RoomView } from '#rules/common/decks/views';
import {
  along,
  beside,
  distance,
  encloses,
  nearestOn,
  wallsOf,
  type Outline,
  type Point,
} from '#rules/common/model/outline';

const GRID_METRES = 0.5;
const GRAB_METRES = 0.45;

/** To a corner that is there already, or else to the grid. */
export function snapped(point: Point, rooms: { outline: Outline }[]): Point {
  const corner = rooms
    .flatMap(({ outline }) => outline)
    .find((each) => distance(each, point) < GRID_METRES * 0.6);
  return (
    corner ?? [
      Math.round(point[0] / GRID_METRES) * GRID_METRES,
      Math.round(point[1] / GRID_METRES) * GRID_METRES,
    ]
  );
}

/** The smallest room that holds a point, of rooms that are the largest first. */
export function roomAt<Each extends { outline: Outline }>(rooms: Each[], point: Point): Each | undefined {
  return rooms.findLast(({ outline }) => encloses(outline, point));
}

/** The wall near a point, and the rooms on its two sides. With only one, it is an outer wall. */
export function wallAt(
  rooms: RoomView[],
  point: Point,
): { at: Point; room: RoomView; beyond: RoomView | undefined } | undefined {
  const {
    wall,
    point: on,
    gap,
  } = nearestOn(
    rooms.flatMap(({ outline }) => wallsOf(outline)),
    point,
  );
  if (gap > 2 * GRAB_METRES) return undefined;
  const tidy = nearestOn([wall], snapped(on, [])).point;
  const [room, beyond] = [
    ...new Set([0.35, -0.35].flatMap((side) => roomAt(rooms, beside(wall, side, on)) ?? [])),
  ];
  return room && { at: tidy, room, beyond };
}

function isRectangle(outline: Outline): boolean {
  return outline.length === 4 && wallsOf(outline).every(([a, b]) => a[0] === b[0] || a[1] === b[1]);
}

/** A point of a room that can be dragged, and the outline that dragging it somewhere gives. */
export interface Handle {
  at: Point;
  drag(to: Point): Outline;
}

/** More corners than this are too close together to have their walls dragged too. */
const MOST_WALL_HANDLES = 24;

export function handlesOf(outline: Outline): Handle[] {
  const corners = outline.map((at): Handle => ({
    at,
    // A rectangle stays one.
    drag: ([x, y]) =>
      outline.map((each) =>
        isRectangle(outline)
          ? [each[0] === at[0] ? x : each[0], each[1] === at[1] ? y : each[1]]
          : each === at
            ? [x, y]
            : each,
      ),
  }));
  const walls = wallsOf(outline).map((wall): Handle => {
    const at = along(wall, 0.5);
    const [dx, dy] = [Math.abs(wall[0][0] - wall[1][0]), Math.abs(wall[0][1] - wall[1][1])];
    return {
      at,
      drag: ([x, y]) =>
        outline.map((each) =>
          wall.includes(each)
            ? dx > dy
              ? [each[0], each[1] + y - at[1]]
              : [each[0] + x - at[0], each[1]]
            : each,
        ),
    };
  });
  return [...corners, ...(outline.length > MOST_WALL_HANDLES ? [] : walls)];
}

export function handleAt(handles: Handle[], point: Point, reach: number): Handle | undefined {
  return handles.find(({ at }) => distance(at, point) < Math.max(GRAB_METRES, reach));
}
