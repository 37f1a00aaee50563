// A plan on its way to another place: in a template, a copy, a generator or an import.
import { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { AUDIENCES } from '../../core/store';
import type { PackedPlan } from '../model/blueprints';
import type { Room } from '../model/deck-records';
import { noteText } from '../model/links';
import type { Place } from '../model/records';
import { breachesOf, doorsOf, entryRoomOf, roomsOf } from '../model/rooms';
import { storedAirOf } from './compartments';
import { createBreach, createDoor } from './door';
import { takeIn } from './occupants';
import { createRoom } from './room';

/** Its rooms are in the order of `roomsOf`. Docks and pictures stay behind. */
export function packPlan(ctx: Context, placeId: number): PackedPlan {
  const rooms = roomsOf(ctx, placeId);
  const indexes = new Map<number | null, number>(rooms.map(({ id }, index) => [id, index]));
  const breaches = Map.groupBy(breachesOf(ctx, placeId), ({ roomId }) => roomId);
  return {
    rooms: rooms.map((room) => ({
      name: room.name,
      deck: room.deck,
      outline: room.outline,
      ...(room.volumeGiven && { volume: room.volume }),
      air: storedAirOf(ctx, room).percent,
      notes: Object.fromEntries(
        AUDIENCES.map((audience) => [audience, noteText(ctx, ctx.store.note(room.id, audience))]),
      ),
      breaches: breaches.get(room.id)?.map(({ size }) => size) ?? [],
    })),
    doors: doorsOf(ctx, placeId)
      .filter(({ toPlaceId }) => toPlaceId === null)
      .map(({ roomId, toRoomId, type, state, secret, seconds, marks }) => ({
        from: indexes.get(roomId) ?? 0,
        to: indexes.get(toRoomId) ?? null,
        type,
        state,
        secret,
        seconds,
        marks,
      })),
  };
}

/** Builds a plan in a place that has none. Gives its rooms in their order. */
export function unpackPlan(ctx: Context, place: Place, plan: PackedPlan): Room[] {
  const rooms = plan.rooms.map(({ notes = {}, breaches = [], ...fields }) => {
    const room = createRoom(ctx, place, fields);
    for (const audience of AUDIENCES) {
      const body = notes[audience];
      if (body) ctx.store.writeNote({ recordId: room.id, audience, body });
    }
    for (const size of breaches) createBreach(ctx, room, size);
    return room;
  });
  const roomAt = (index: number): Room =>
    rooms[index] ?? reject('error.input.tooBig', { field: { field: 'room' }, limit: rooms.length - 1 });
  for (const { from, to, ...fields } of plan.doors)
    createDoor(ctx, roomAt(from), to === null ? undefined : roomAt(to), fields);
  const entry = entryRoomOf(ctx, place.id);
  if (entry) takeIn(ctx, entry);
  return rooms;
}
