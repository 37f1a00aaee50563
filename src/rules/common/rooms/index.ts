import { Context, type Told } from '../../core/context';
import { isSame, type Change } from '../../core/store';
import { mentions } from '../../core/words';
import { placeOfAirChange } from '../air/need';
import type { Room } from '../model/deck-records';
import type { Feature, Telling } from '../model/feature';
import { placesOf } from '../model/lookup';
import { CAMPAIGN_ID, type Character } from '../model/records';
import { compartmentOf } from '../model/room-air';
import { peopleAt, roomsOf } from '../model/rooms';
import { isKnown, isOwn } from '../model/secrecy';
import { ifOwn, ofOwnPeople, retold, tellEach } from '../model/telling';
import { compartmentTimers, settleAir } from './compartments';
import { roomConcerns } from './concerns';
import { undock } from './door';
import { doorOperations } from './door-commands';
import { settleOccupant } from './occupants';
import { roomOperations } from './room-commands';

/** The places whose rooms' air a write may have changed. */
function placesOfChange(ctx: Context, change: Change): (number | null | undefined)[] {
  const { kind, before, after } = change;
  switch (kind) {
    case 'door':
      return [after?.placeId, after?.toPlaceId];
    case 'room':
    case 'breach':
      return [after?.placeId];
    case 'module':
      return [before, after].map((module) => (module?.role === 'lifeSupport' ? module.placeId : null));
    case 'campaign':
      return isSame({ ...before, stats: null }, { ...after, stats: null })
        ? []
        : placesOf(ctx).map(({ id }) => id);
    case 'character':
      return before && before.roomId !== after?.roomId ? [stalePlaceOf(ctx, before)] : [];
    default:
      return [placeOfAirChange(change)];
  }
}

/** People matter to the air of a room only while they are using it up. */
function stalePlaceOf(ctx: Context, who: Character | undefined): number | null {
  if (!who || who.roomId === null) return null;
  return compartmentOf(ctx, { id: who.roomId, placeId: who.placeId })?.cause === 'breathing'
    ? who.placeId
    : null;
}

function settlePlace(ctx: Context, { kind, id, before, after }: Change): void {
  if (kind !== 'place' || !before || !after) return;
  if (after.archived) undock(ctx, id);
  if (after.ours !== before.ours)
    for (const room of roomsOf(ctx, id))
      ctx.store.update('room', room.id, { known: room.visited || isOwn(ctx, id) });
}

const ifRoomsKnown: Telling = ({ ctx, said }) =>
  mentions(said).every((id) => isKnown(ctx, id)) ? 'whole' : null;

/** They see a door worked only where one of them stands, or aboard their own ship. */
const ifDoorSeen: Telling = (happening) => {
  const { ctx, said } = happening;
  const rooms = mentions(said).flatMap((id) =>
    ctx.store.kindOf(id) === 'room' ? ctx.store.get('room', id) : [],
  );
  const isWatchedRoom = ({ id, placeId }: Room): boolean =>
    isOwn(ctx, placeId) || peopleAt(ctx, placeId).some((who) => who.type === 'player' && who.roomId === id);
  return rooms.some(isWatchedRoom) && !said.params['secret'] ? ifRoomsKnown(happening) : null;
};

export const roomFeature = {
  operations: { ...roomOperations, ...doorOperations },
  timers: compartmentTimers,
  watch(ctx, { kind, before, after }) {
    if (kind === 'room') return before ? [] : peopleAt(ctx, after?.placeId ?? 0).map(({ id }) => id);
    if (
      kind !== 'compartment' ||
      !after ||
      (before?.state === after.state && before.cause === after.cause && before.roomIds === after.roomIds)
    )
      return [];
    const places =
      after.scopeId === CAMPAIGN_ID
        ? after.roomIds.map((id) => ctx.store.get('room', id).placeId)
        : [after.scopeId];
    return [...new Set(places)]
      .flatMap((id) => peopleAt(ctx, id))
      .flatMap(({ id, roomId }) => (after.roomIds.includes(roomId ?? 0) ? id : []));
  },
  settle(ctx, { changes, people }) {
    for (const change of changes) settlePlace(ctx, change);
    for (const id of people) settleOccupant(ctx, id);
    const places = new Set([
      ...changes.flatMap((change) => placesOfChange(ctx, change)),
      ...[...people].map((id) => stalePlaceOf(ctx, ctx.store.find('character', id))),
    ]);
    for (const id of places) if (typeof id === 'number') settleAir(ctx, id);
  },
  concerns: roomConcerns,
  tellings: {
    ...tellEach(ifDoorSeen, [
      'event.ship.door.open',
      'event.ship.door.closed',
      'event.ship.breach.made',
      'event.ship.breach.sealed',
    ]),
    ...tellEach(
      (happening) => ifOwn('place')(happening) ?? ifOwn('other')(happening),
      ['event.ship.dock.made', 'event.ship.dock.left'],
    ),
    ...tellEach(ofOwnRooms, ['event.air.room.breathable', 'event.air.room.thin', 'event.air.room.vacuum']),
    'event.crew.entered': ofOwnPeople,
  },
} satisfies Feature;

/** Only the rooms that their own people are in. */
function ofOwnRooms({ ctx, said: { code, params } }: Parameters<Telling>[0]): Told {
  const people = mentions(params['people'] ?? null).flatMap((id) =>
    isOwn(ctx, id) ? ctx.store.get('character', id) : [],
  );
  const rooms = [...new Set(people.flatMap(({ roomId }) => ctx.store.find('room', roomId) ?? []))];
  return people.length > 0 ? retold(code, { people, rooms }) : null;
}
