import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message } from '../../core/words';
import {
  BREACH_SIZES,
  deckKinds,
  DOOR_STATES,
  DOOR_TYPES,
  type Door,
  type Room,
} from '../model/deck-records';
import { given } from '../model/edit';
import { getPlace, kindAmong } from '../model/lookup';
import { checkNear } from '../model/nearness';
import { pointSchema } from '../model/outline';
import type { Place } from '../model/records';
import { describeDoor, entryRoomOf, getDoor, getRoom } from '../model/rooms';
import { victimsOf } from './danger';
import {
  checkedDoor,
  createBreach,
  createDoor,
  docksOf,
  getBreach,
  sealBreach,
  undock,
  type NewDoor,
} from './door';
import { marksFor } from './door-marks';

const editable = deckKinds.door
  .pick({ type: true, state: true, secret: true, seconds: true })
  .partial()
  .extend({ at: pointSchema.optional() })
  .strict();
const one = z.strictObject({ id: idSchema });

function change(ctx: Context, door: Door, { at, ...fields }: NewDoor): Door {
  const marks = at && marksFor(ctx, door, [at, door.marks[1]]);
  const patch = checkedDoor(ctx, { ...door, ...given({ ...fields, marks }) }, fields);
  const people = victimsOf(ctx, door, patch);
  if (people.length > 0)
    ctx.forbid('air', message('forbid.doorCostsAir', { door: describeDoor(ctx, door), people }));
  return ctx.store.update('door', door.id, patch);
}

/** A place with a plan docks by a room: the one that is named, or its entry room. */
function dockEnd(ctx: Context, id: number): Room | Place {
  if (kindAmong(ctx, ['place', 'room'], id) === 'room') return getRoom(ctx, id);
  return entryRoomOf(ctx, getPlace(ctx, id).id) ?? getPlace(ctx, id);
}

function logDock(ctx: Context, { placeId, toPlaceId }: Door): void {
  ctx.log('event.ship.dock.made', {
    place: ctx.store.get('place', placeId),
    other: ctx.store.get('place', toPlaceId ?? 0),
  });
}

export const doorOperations = {
  'door.create': command({
    about:
      'Joins two rooms, or with `toRoomId: null` a room and outside; by default with a closed door. `seconds` is its own time to pass, and `at` the point to draw it near. Result: `id`.',
    input: editable.extend({ roomId: idSchema, toRoomId: idSchema.nullable() }),
    run(ctx, { roomId, toRoomId, ...fields }) {
      checkNear(ctx, roomId, toRoomId);
      const door = createDoor(
        ctx,
        getRoom(ctx, roomId),
        toRoomId === null ? undefined : getRoom(ctx, toRoomId),
        fields,
      );
      if (door.toPlaceId === null) ctx.log('event.ship.door.added', { door: describeDoor(ctx, door) });
      else logDock(ctx, door);
      return { id: door.id };
    },
  }),

  'door.set': command({
    about:
      'Opens, closes or locks a door, at once. Opening one that would cost someone their air asks to be overruled, as `air`.',
    input: one.extend({ state: z.enum(DOOR_STATES) }),
    run(ctx, { id, state }) {
      const door = getDoor(ctx, id);
      if (change(ctx, door, { state }) === door) return;
      const done = door.state === 'locked' && state === 'closed' ? 'unlocked' : state;
      ctx.log(`event.ship.door.${done}`, { door: describeDoor(ctx, door), secret: Number(door.secret) });
    },
  }),

  'door.edit': command({
    about: 'Changes any fields of a door.',
    input: editable.extend({ id: idSchema }),
    run(ctx, { id, ...fields }) {
      const before = getDoor(ctx, id);
      const after = change(ctx, before, fields);
      if (after === before) return;
      const done = before.secret === after.secret ? 'edited' : after.secret ? 'hidden' : 'found';
      ctx.log(`event.ship.door.${done}`, { door: describeDoor(ctx, after) });
    },
  }),

  'door.remove': command({
    about: 'Takes a door out of the plan, leaving a wall.',
    input: one,
    run(ctx, { id }) {
      ctx.log('event.ship.door.removed', { door: describeDoor(ctx, getDoor(ctx, id)) });
      ctx.store.update('door', id, { archived: true });
    },
  }),

  'place.dock': command({
    about:
      'Joins two places by a door, by default an airlock, until one leaves. Each id is a place, which docks by its entry room, or a room. Result: `id` of the door.',
    input: z.strictObject({ id: idSchema, toId: idSchema, type: z.enum(DOOR_TYPES).default('airlock') }),
    run(ctx, { id, toId, type }) {
      const [from, to] = [dockEnd(ctx, id), dockEnd(ctx, toId)];
      const [placeId = 0, otherId = 0] = [from, to].map((end) => ('placeId' in end ? end.placeId : end.id));
      const [place, other] = [getPlace(ctx, placeId), getPlace(ctx, otherId)];
      if (place === other) reject('error.dock.toItself', { place });
      if (docksOf(ctx, placeId).some((door) => door.placeId === otherId || door.toPlaceId === otherId))
        reject('error.dock.already', { place, other });
      checkNear(ctx, placeId, otherId);
      const door = createDoor(ctx, from, to, { type });
      logDock(ctx, door);
      return { id: door.id };
    },
  }),

  'place.undock': command({
    about: 'Parts a place from `fromId`, or from all that it is docked to.',
    input: one.extend({ fromId: idSchema.optional() }),
    run(ctx, { id, fromId }) {
      const place = getPlace(ctx, id);
      if (!undock(ctx, id, fromId)) reject('error.dock.none', { place });
    },
  }),

  'breach.create': command({
    about: 'Holes a room. Result: `id`.',
    input: z.strictObject({ roomId: idSchema, size: z.enum(BREACH_SIZES) }),
    run(ctx, { roomId, size }) {
      const room = getRoom(ctx, roomId);
      const { id } = createBreach(ctx, room, size);
      ctx.warn('event.ship.breach.made', { size: content(`breach.${size}`), room });
      return { id };
    },
  }),

  'breach.seal': command({
    about: 'Seals a breach at once. `deck.job` does it on the clock.',
    input: one,
    run: (ctx, { id }) => sealBreach(ctx, getBreach(ctx, id)),
  }),
};
