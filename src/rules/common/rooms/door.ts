import { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { content } from '../../core/words';
import { MOST_DOORS, type Breach, type Door, type Room } from '../model/deck-records';
import { given } from '../model/edit';
import type { Point } from '../model/outline';
import type { Place } from '../model/records';
import { describeBreach, doorsOf } from '../model/rooms';
import { marksFor } from './door-marks';

export type NewDoor = Partial<Pick<Door, 'type' | 'state' | 'secret' | 'seconds' | 'marks'>> & { at?: Point };

/** An opening is always open, and a place with no plan has only an airlock. */
export function checkedDoor(ctx: Context, door: Omit<Door, 'id'>, { state }: NewDoor): Omit<Door, 'id'> {
  const isBare = door.toPlaceId !== null && (door.roomId === null || door.toRoomId === null);
  if (isBare && door.type !== 'airlock')
    reject('error.door.needsAirlock', {
      place: ctx.store.get('place', door.roomId === null ? door.placeId : (door.toPlaceId ?? 0)),
    });
  if (door.type !== 'opening') return door;
  return state === undefined || state === 'open'
    ? { ...door, state: 'open' }
    : reject('error.door.alwaysOpen');
}

/** An end that is a place stands for the inside of one that has no plan; with no second end, the door leads outside. */
export function createDoor(
  ctx: Context,
  from: Room | Place,
  to: Room | Place | undefined,
  { at, ...fields }: NewDoor,
): Door {
  if (from.id === to?.id) reject('error.door.toItself', { room: from });
  const placeOf = (end: Room | Place): number => ('placeId' in end ? end.placeId : end.id);
  const roomOf = (end: Room | Place | undefined): number | null => (end && 'placeId' in end ? end.id : null);
  const placeId = placeOf(from);
  if (
    ctx.store.where('door', 'placeId', placeId).length >= MOST_DOORS &&
    doorsOf(ctx, placeId).length >= MOST_DOORS
  )
    reject('error.door.tooMany', { place: ctx.store.get('place', placeId), limit: MOST_DOORS });
  const ends = {
    placeId,
    roomId: roomOf(from),
    toRoomId: roomOf(to),
    toPlaceId: to && placeOf(to) !== placeId ? placeOf(to) : null,
  };
  return ctx.store.create(
    'door',
    checkedDoor(
      ctx,
      {
        ...ends,
        type: 'door',
        state: 'closed',
        secret: false,
        seconds: null,
        archived: false,
        ...given(fields),
        marks: fields.marks ?? marksFor(ctx, ends, [at]),
      },
      fields,
    ),
  );
}

export function docksOf(ctx: Context, placeId: number): Door[] {
  return doorsOf(ctx, placeId).filter(({ toPlaceId }) => toPlaceId !== null);
}

/** Parts a place from all that it is docked to, or from one. Says whether it was docked. */
export function undock(ctx: Context, placeId: number, fromId?: number): boolean {
  const docks = docksOf(ctx, placeId).filter(
    (door) => fromId === undefined || door.placeId === fromId || door.toPlaceId === fromId,
  );
  for (const door of docks) {
    ctx.store.update('door', door.id, { archived: true });
    const otherId = door.placeId === placeId ? (door.toPlaceId ?? 0) : door.placeId;
    ctx.log('event.ship.dock.left', {
      place: ctx.store.get('place', placeId),
      other: ctx.store.get('place', otherId),
    });
  }
  return docks.length > 0;
}

export function createBreach(ctx: Context, { id, placeId }: Room, size: Breach['size']): Breach {
  return ctx.store.create('breach', { roomId: id, placeId, size, archived: false });
}

export function getBreach(ctx: Context, id: number): Breach {
  const breach = ctx.store.get('breach', id);
  return breach.archived ? reject('error.breach.sealed', { breach: describeBreach(ctx, breach) }) : breach;
}

export function sealBreach(ctx: Context, { id }: Breach): void {
  const { size, roomId } = ctx.store.update('breach', id, { archived: true });
  ctx.log('event.ship.breach.sealed', {
    size: content(`breach.${size}`),
    room: ctx.store.get('room', roomId),
  });
}
