// How doors, breaches, the air of rooms and people's ways would differ after a correction.
import type { Context } from '../../core/context';
import { isSame, type Change } from '../../core/store';
import { content, message, type Message, type Named } from '../../core/words';
import type { Room } from '../model/deck-records';
import type { Character } from '../model/records';
import { airOf } from '../model/room-air';
import { describeBreach, describeDoor } from '../model/rooms';
import { describeSpot } from '../model/spots';
import { someRooms } from '../rooms/concerns';
import { walkOf } from '../walking/walk';
import { isThere, type Presents } from './presents';

export function doorShifts(presents: Presents, { before, after }: Change<'door'>): Message[] {
  const door = after ?? before;
  if (!door) return [];
  const what = describeDoor(after ? presents.new : presents.old, door);
  if (!before || !after || before.archived || after.archived)
    return isThere(before) === isThere(after)
      ? []
      : [message(isThere(after) ? 'difference.door.there' : 'difference.door.gone', { what })];

  const said = [
    ...(before.state === after.state ? [] : [message(`difference.door.${after.state}`)]),
    ...(before.secret === after.secret
      ? []
      : [message(after.secret ? 'difference.secret' : 'difference.known')]),
    ...(before.type === after.type && before.seconds === after.seconds
      ? []
      : [message('difference.details')]),
  ];
  return said.length > 0 ? [message('difference.ofThing', { what, said })] : [];
}

/** One of another size is told as one that goes and one that comes. */
export function breachShifts(presents: Presents, { before, after }: Change<'breach'>): Message[] {
  return [
    ...(before && !before.archived
      ? [message('difference.breach.gone', { what: describeBreach(presents.old, before) })]
      : []),
    ...(after && !after.archived
      ? [message('difference.breach.there', { what: describeBreach(presents.new, after) })]
      : []),
  ];
}

export function roomShifts(before: Room, after: Room): Message[] {
  return [
    ...(before.known === after.known
      ? []
      : [message(after.known ? 'difference.known' : 'difference.secret')]),
    ...(before.searched === after.searched
      ? []
      : [message(after.searched ? 'difference.searched' : 'difference.unsearched')]),
  ];
}

function doing(ctx: Context, who: Character): Message {
  const walk = walkOf(ctx, who);
  if (!walk) return message('difference.walk.none');
  if (walk.stage === 'searching') return message('difference.walk.searching');
  return message(walk.stage === 'halted' ? 'difference.walk.halted' : 'difference.walk.going', {
    spot: describeSpot(ctx, walk),
  });
}

export function wayShifts(presents: Presents, before: Character, after: Character): Message[] {
  const [did, does] = [doing(presents.old, before), doing(presents.new, after)];
  const body = presents.new.store.find('character', after.carryingId);
  return [
    ...(isSame(did, does) ? [] : [does]),
    ...(before.carryingId === after.carryingId
      ? []
      : [message('difference.carries', { body: body ?? content('difference.nobody') })]),
  ];
}

function percentsByRoom(ctx: Context): Map<number, number> {
  return new Map(
    ctx.store.all('compartment').flatMap((compartment) => {
      const percent = Math.round(airOf(ctx, compartment).percent);
      return compartment.roomIds.map((id): [number, number] => [id, percent]);
    }),
  );
}

/** Each under its place. Rooms whose air differs alike are told together. */
export function airShifts({ old, new: now }: Presents): [Named, Message[]][] {
  const was = percentsByRoom(old);
  const shifts = [...percentsByRoom(now)].flatMap(([id, to]) => {
    const from = was.get(id) ?? to;
    return from === to ? [] : { room: now.store.get('room', id), from, to };
  });
  const groups = Map.groupBy(shifts, ({ room, from, to }) => [room.placeId, from, to].join());
  return [...groups.values()].flatMap((alike) =>
    alike
      .slice(0, 1)
      .map(({ room: { placeId }, from, to }): [Named, Message[]] => [
        now.store.get('place', placeId),
        [message('difference.roomAir', { rooms: someRooms(alike.map(({ room }) => room)), from, to })],
      ]),
  );
}
