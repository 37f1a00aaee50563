// Finds the rooms and doors of a map that has only walls, in that map's own squares.
import { sum } from '../../core/prompts';
import { parseInput, reject } from '../../core/rejection';
import { content, numbered } from '../../core/words';
import { packedPlanSchema, type PackedPlan } from '../model/blueprints';
import { MOST_ROOMS } from '../model/deck-records';
import {
  along,
  areaOf,
  beside,
  boxOf,
  encloses,
  rectangle,
  rounded,
  type Box,
  type Outline,
  type Point,
  type Wall,
} from '../model/outline';
import { facesOf, overlapOf, untangled } from '../rooms/clipping';
import { volumeOfFloor } from '../rooms/room';

export const USUAL_METRES_A_SQUARE = 1.5;
/** Slips of the pen are far smaller than this, and missing walls far larger. */
const GAP = 0.1;
const SMALLEST_ROOM = 0.5;
/** Even the walls of a map that is not cropped may run this far beyond its picture. */
const OVERSHOOT = 2.5;
/** How far to either side of a door its rooms are looked for. */
const DOORSTEP = 0.2;

export interface WallMap {
  walls: Point[][];
  portals: { ends: Wall; isDoor: boolean }[];
  /** What the picture covers. A cropped map has walls beyond it. */
  frame: Box;
  metresASquare: number;
}

interface Face {
  outline: Outline;
  box: Box;
  area: number;
}

function measured(outline: Outline): Face {
  return { outline, box: boxOf(outline), area: areaOf(outline) };
}

/** The first of these, which are the smallest first, that holds a point. */
function faceAt(faces: Face[], point: Point, larger = 0): Face | undefined {
  const [x, y] = point;
  return faces.find(
    ({ box, outline, area }) =>
      area > larger &&
      box.left < x &&
      x < box.right &&
      box.top < y &&
      y < box.bottom &&
      encloses(outline, point),
  );
}

export function tracePlan({ walls, portals, frame, metresASquare }: WallMap): PackedPlan {
  const found = facesOf(
    [...walls.filter(({ length }) => length > 1), ...portals.map(({ ends }) => ends)],
    GAP,
  );
  const faces = found.faces
    .map(measured)
    .filter(({ area }) => area >= SMALLEST_ROOM)
    .toSorted((a, b) => a.area - b.area);
  // Pillars and rooms that stand free inside a hall take up its floor.
  const islands = Map.groupBy(
    found.clumps.map(measured),
    ({ outline: [corner], area }) => corner && faceAt(faces, corner, area * 1.001),
  );
  const floorOf = (face: Face): number => face.area - sum((islands.get(face) ?? []).map(({ area }) => area));
  const kept = faces
    .filter((face) => floorOf(face) >= SMALLEST_ROOM && overlapOf(face.outline, rectangle(frame)) > GAP)
    .toSorted((a, b) => Math.round(a.box.top - b.box.top) || a.box.left - b.box.left);
  if (kept.length > MOST_ROOMS) reject('error.map.tooManyRooms', { limit: MOST_ROOMS });
  const inMetres = ([x, y]: Point): Point =>
    rounded([(x - frame.left) * metresASquare, (y - frame.top) * metresASquare]);

  const nearPicture = rectangle({
    left: frame.left - OVERSHOOT,
    top: frame.top - OVERSHOOT,
    right: frame.right + OVERSHOOT,
    bottom: frame.bottom + OVERSHOOT,
  });
  const doors = portals.flatMap(({ ends, isDoor }): PackedPlan['doors'] => {
    const sides = [DOORSTEP, -DOORSTEP].map((gap) => faceAt(faces, beside(ends, gap)));
    const [from, to] = sides.flatMap((face) => (face ? kept.indexOf(face) : []));
    if (!isDoor || from === undefined || from === to || from < 0 || (to ?? 0) < 0) return [];
    const middle = along(ends, 0.5);
    if (!encloses(nearPicture, middle)) return [];
    const mark = inMetres(middle);
    return [{ from, to: to ?? null, type: to === undefined ? 'airlock' : 'door', marks: [mark, mark] }];
  });
  const rooms = kept.map((face, index) => ({
    name: numbered(content('content.room'), index + 1),
    deck: 1,
    outline: untangled(face.outline.map(inMetres)),
    ...(islands.has(face) && { volume: volumeOfFloor(floorOf(face) * metresASquare ** 2) }),
  }));
  return parseInput(packedPlanSchema, { rooms, doors });
}
