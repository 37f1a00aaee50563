// Universal VTT maps, as Dungeondraft, Dungeon Alchemist and others save them: walls, portals and a picture, but no rooms.
import { z } from 'zod';
import { tracePlan, USUAL_METRES_A_SQUARE } from '#rules/common/decks/traced';
import { MEGABYTE } from '#rules/common/exchange/limits';
import type { Arrival } from '#rules/common/model/arrival';
import { nameOf } from '#rules/common/model/lookup';
import { pointSchema, rounded, type Point } from '#rules/common/model/outline';
import { unpackPlan } from '#rules/common/rooms/packed-plan';
import { createPlace } from '#rules/common/ships/places';
import { Context } from '#rules/core/context';
import { isFields } from '#rules/core/fields';
import { sum } from '#rules/core/prompts';
import { locating, parseInput, reject, Rejection } from '#rules/core/rejection';
import { message, nameSchema, type Message } from '#rules/core/words';
import { hashOf, PICTURE_MEGABYTES, pictureType } from '../storage/pictures';
import type { PackedFile } from './zip';

const MOST_WALL_POINTS = 50_000;
const FARTHEST_SQUARES = 5000;

const squares = z.number().min(-FARTHEST_SQUARES).max(FARTHEST_SQUARES);
const point = z.object({ x: squares, y: squares }).transform(({ x, y }): Point => [x, y]);
const mapSchema = z.object({
  resolution: z.object({
    map_origin: point.default([0, 0]),
    map_size: z.object({ x: squares.positive(), y: squares.positive() }),
  }),
  line_of_sight: z.array(z.array(point)).nullish(),
  portals: z
    .array(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().default(true) }))
    .nullish(),
  image: z.string().nullish(),
});

/** By its fields, since makers differ on the extension and on `format`. */
export function isUniversalVtt(json: unknown): boolean {
  return isFields(json) && ('line_of_sight' in json || ('resolution' in json && 'format' in json));
}

function pictureProblem(bytes: Buffer): Message | undefined {
  const limit = PICTURE_MEGABYTES.imported;
  if (bytes.length > limit * MEGABYTE) return message('error.picture.tooBig', { limit });
  return pictureType(bytes) ? undefined : message('error.picture.unreadable');
}

/** Makes a place of a map. Its picture is added to `pictureFiles`, to be stored if the whole import succeeds. */
export function addMap(
  ctx: Context,
  json: unknown,
  { title, metresASquare = USUAL_METRES_A_SQUARE }: { title: string; metresASquare?: number },
  pictureFiles: Set<PackedFile>,
): Arrival {
  const name = parseInput(nameSchema, title.trim().normalize('NFC'), () => ({ field: 'name' }));
  const broken = (reason: Message): Message => message('error.map.broken', { reason });
  const map = locating(broken, () => parseInput(mapSchema, json, (field) => field));
  const {
    map_origin: [left, top],
    map_size: size,
  } = map.resolution;
  const [walls, portals] = [map.line_of_sight ?? [], map.portals ?? []];
  if (sum(walls.map(({ length }) => length)) + 2 * portals.length > MOST_WALL_POINTS)
    reject('error.map.tooManyWalls', { limit: MOST_WALL_POINTS });
  const plan = tracePlan({
    walls,
    // A portal that is not closed is a window.
    portals: portals.map(({ bounds, closed }) => ({ ends: bounds, isDoor: closed })),
    frame: { left, top, right: left + size.x, bottom: top + size.y },
    metresASquare,
  });

  const bytes = Buffer.from(map.image?.replace(/^data:[^,]*,/, '') ?? '', 'base64');
  const problem = bytes.length > 0 ? pictureProblem(bytes) : undefined;
  const hasPicture = bytes.length > 0 && !problem;
  if (plan.rooms.length === 0 && !hasPicture) throw new Rejection(problem ?? message('error.map.empty'));

  const place = createPlace(ctx, { name, type: 'site', ours: false });
  unpackPlan(ctx, place, plan);
  if (hasPicture) {
    const corner = parseInput(
      pointSchema,
      rounded([size.x * metresASquare, size.y * metresASquare]),
      () => 'map_size',
    );
    pictureFiles.add({ path: title, size: bytes.length, isLink: false, read: () => bytes });
    ctx.store.create('backdrop', {
      placeId: place.id,
      deck: 1,
      portrait: hashOf(bytes),
      corners: [[0, 0], corner],
    });
  }
  const windows = portals.filter(({ closed }) => !closed).length;
  return {
    created: [{ ...nameOf(place), kind: 'place' }],
    lines: [
      message('import.map', {
        place,
        rooms: message('import.map.rooms', { count: plan.rooms.length }),
        doors: message('import.map.doors', { count: plan.doors.length }),
      }),
      plan.rooms.length > 0
        ? message('import.map.scale', { metres: metresASquare })
        : message('import.map.noRooms'),
      ...(windows > 0 ? [message('import.map.windows', { windows })] : []),
      ...(problem ? [message('import.map.noPicture', { reason: problem })] : []),
    ],
  };
}
