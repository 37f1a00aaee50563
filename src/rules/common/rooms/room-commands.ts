import { z } from 'zod';
import { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { isSame } from '../../core/store';
import { nameSchema, type Named } from '../../core/words';
import { deckSchema, volumeSchema, type Room } from '../model/deck-records';
import { logEdit } from '../model/edit';
import { showRoom } from '../model/first-entry';
import { getPlace } from '../model/lookup';
import { areaOf, boxOf, outlineSchema, pointSchema, rectangle, rounded, type Point } from '../model/outline';
import type { Place } from '../model/records';
import { airOfRoom } from '../model/room-air';
import { getRoom, hasPlan } from '../model/rooms';
import { setRoomAir } from './compartments';
import { takeIn } from './occupants';
import { createRoom, removeRoom, reshapeRoom } from './room';
import { mergeRooms, splitRoom } from './split-merge';

const percentSchema = z.number().min(0).max(100);
const editable = z
  .strictObject({
    name: nameSchema,
    deck: deckSchema,
    outline: outlineSchema,
    volume: volumeSchema,
    air: percentSchema,
  })
  .partial();
const one = z.strictObject({ id: idSchema });

function about(ctx: Context, room: Room): { room: Room; place: Place } {
  return { room, place: ctx.store.get('place', room.placeId) };
}

export const roomOperations = {
  'room.create': command({
    about:
      "Adds a room to a place. `outline` is its corners as `[x, y]` in metres; without one it is placed automatically. `volume` is in cubic metres, by default the outline's area × 2.5 m, and `air` in percent. Result: `id`.",
    input: editable.extend({ placeId: idSchema, known: z.boolean().optional() }),
    run(ctx, { placeId, ...fields }) {
      const place = getPlace(ctx, placeId);
      const isFirst = !hasPlan(ctx, placeId);
      const room = createRoom(ctx, place, fields);
      if (isFirst) takeIn(ctx, room);
      if (fields.known) showRoom(ctx, room);
      ctx.log('event.ship.room.added', { room, place });
      return { id: room.id };
    },
  }),

  'room.edit': command({
    about:
      'Changes a room. With `volume: null` its volume follows its outline again. `air` goes for every room that is open to it.',
    input: editable.extend({ id: idSchema, volume: volumeSchema.nullable().optional() }),
    run(ctx, { id, name, volume, air, outline, deck }) {
      const before = getRoom(ctx, id);
      const sized = ctx.store.update(
        'room',
        id,
        volume === undefined
          ? { name }
          : { name, volume: volume ?? before.volume, volumeGiven: volume !== null },
      );
      const room = reshapeRoom(ctx, sized, { outline, deck });
      const shown = ({ name: called, volume: size, deck: level }: Room): Named & Partial<Room> => ({
        id,
        name: called,
        volume: size,
        deck: level,
      });
      if (!isSame(room.outline, before.outline)) ctx.log('event.ship.room.redrawn', about(ctx, room));
      else logEdit(ctx, 'event.ship.room.edited', shown(before), shown(room));
      if (air === undefined) return;
      ctx.log('event.ship.room.air', { room, percent: air });
      ctx.settle();
      setRoomAir(ctx, room, air);
    },
  }),

  'room.remove': command({
    about:
      'Takes a room out of the plan, with its doors and breaches. Nobody may be in it; what lay there stays at the place.',
    input: one,
    run(ctx, { id }) {
      const room = getRoom(ctx, id);
      removeRoom(ctx, room);
      ctx.log('event.ship.room.removed', about(ctx, room));
    },
  }),

  'room.split': command({
    about:
      'Cuts a room along a `line` of two points, from wall to wall. Openings join the pieces. Result: `ids` of the new ones.',
    input: one.extend({ line: z.tuple([pointSchema, pointSchema]) }),
    run(ctx, { id, line }) {
      const room = getRoom(ctx, id);
      const rooms = splitRoom(ctx, room, line);
      ctx.log('event.ship.room.split', { room, rooms });
      return { ids: rooms.map((each) => each.id) };
    },
  }),

  'room.merge': command({
    about: 'Makes a room that touches another, `otherId`, take it in.',
    input: one.extend({ otherId: idSchema }),
    run(ctx, { id, otherId }) {
      const [room, other] = [getRoom(ctx, id), getRoom(ctx, otherId)];
      mergeRooms(ctx, room, other);
      ctx.log('event.ship.room.merged', { room, other });
    },
  }),

  'deck.picture': command({
    about:
      'Lays a stored picture under a deck, between two `corners` in metres, or with `portrait: null` takes it away. The players never get it.',
    input: z.strictObject({
      placeId: idSchema,
      deck: deckSchema.default(1),
      portrait: z.string().max(64).nullable().optional(),
      corners: z.tuple([pointSchema, pointSchema]).optional(),
    }),
    run(ctx, { placeId, deck, ...asked }) {
      const place = getPlace(ctx, placeId);
      const old = ctx.store.where('backdrop', 'placeId', placeId).find((each) => each.deck === deck);
      if (asked.portrait === null) {
        if (!old) return;
        ctx.store.remove('backdrop', old.id);
      } else {
        const missing = (field: string): never => reject('error.input.missing', { field: { field } });
        const portrait = asked.portrait ?? old?.portrait ?? missing('portrait');
        const box = boxOf((asked.corners ?? old?.corners ?? missing('corners')).map(rounded));
        if (areaOf(rectangle(box)) === 0) reject('error.room.noArea');
        const corners: Point[] = [
          [box.left, box.top],
          [box.right, box.bottom],
        ];
        if (old) ctx.store.update('backdrop', old.id, { portrait, corners });
        else ctx.store.create('backdrop', { placeId, deck, portrait, corners });
      }
      ctx.log('event.ship.room.picture', { place, deck });
    },
  }),

  'deck.air': query({
    about:
      'The air of a room: `percent`, `state` (`breathable`, `thin` or `vacuum`), and the coming `thinAt`, `vacuumAt` and `breathableAt`, or `null`.',
    input: z.strictObject({ roomId: idSchema }),
    run: (ctx, { roomId }) => airOfRoom(ctx, getRoom(ctx, roomId)),
  }),
};
