// A plan as it is drawn. It holds no ids, so that the players can be given one.
import { Context } from '../../core/context';
import type { Text } from '../../core/words';
import { countsAir } from '../air/need';
import type { AirState, Breach, Door, Room } from '../model/deck-records';
import { crewOf, placesOf } from '../model/lookup';
import { distance, nearestOn, wallsOf, type Outline, type Point } from '../model/outline';
import type { Place, Zone } from '../model/records';
import { airOfRoom } from '../model/room-air';
import { breachesOf, doorsOf, hasPlan, kindOfDoor, peopleAt, roomsOf, type DoorKind } from '../model/rooms';
import { isKnown, isOwn } from '../model/secrecy';
import { DOOR_WIDTH } from '../rooms/door-marks';

/** A door as it shows in one room. */
export interface DoorMark {
  deck: number;
  at: Point;
  /** Of its wall, in degrees. */
  angle: number;
  kind: DoorKind;
  state: Door['state'];
  secret: boolean;
}

export interface DrawnRoom {
  name: Text;
  deck: number;
  outline: Outline;
  /** `null` where it is not counted, or not known. */
  air: AirState | null;
  breaches: Breach['size'][];
  people: Text[];
}

export interface Drawing {
  name: Text;
  rooms: DrawnRoom[];
  marks: DoorMark[];
  outside: Text[];
}

/** Its mark in each of its ends that is among these rooms. Two that fall together are one. */
export function marksOfDoor(ctx: Context, door: Door, rooms: ReadonlyMap<number | null, Room>): DoorMark[] {
  const kind = kindOfDoor(ctx, door);
  const marks = [door.roomId, door.toRoomId].flatMap((id, end): DoorMark[] => {
    const [room, at] = [rooms.get(id), door.marks[end]];
    if (!room || !at) return [];
    const [[ax, ay], [bx, by]] = nearestOn(wallsOf(room.outline), at).wall;
    const angle =
      kind === 'ladder' ? 0 : (Math.round((Math.atan2(by - ay, bx - ax) * 180) / Math.PI) + 360) % 180;
    return [{ deck: room.deck, at, angle, kind, state: door.state, secret: door.secret }];
  });
  const [one, other] = marks;
  return one && other && one.deck === other.deck && distance(one.at, other.at) < DOOR_WIDTH / 2
    ? [one]
    : marks;
}

/** What the players know of a place, and nothing of the rest. Air and breaches show aboard their own ship, and where one of them is. */
export function knownPlan(ctx: Context, place: Place): Drawing {
  const rooms = isKnown(ctx, place.id) ? roomsOf(ctx, place.id).filter(({ known }) => known) : [];
  const byId = new Map<number | null, Room>(rooms.map((room) => [room.id, room]));
  const players = Map.groupBy(
    peopleAt(ctx, place.id).filter(({ type }) => type === 'player'),
    ({ roomId, zone }) => roomId ?? zone,
  );
  const breaches = Map.groupBy(breachesOf(ctx, place.id), ({ roomId }) => roomId);
  const own = isOwn(ctx, place.id);
  const namesIn = (spot: number | Zone): Text[] => players.get(spot)?.map(({ name }) => name) ?? [];
  return {
    name: place.name,
    rooms: rooms.map((room) => {
      const isSeen = own || players.has(room.id);
      return {
        name: room.name,
        deck: room.deck,
        outline: room.outline,
        air: isSeen && countsAir(ctx) ? airOfRoom(ctx, room).state : null,
        breaches: (isSeen && breaches.get(room.id)?.map(({ size }) => size)) || [],
        people: namesIn(room.id),
      };
    }),
    marks: doorsOf(ctx, place.id)
      .filter(({ secret }) => !secret)
      .flatMap((door) => marksOfDoor(ctx, door, byId))
      // A stranger's lock does not show.
      .map((mark) => (mark.state === 'locked' && !own ? { ...mark, state: 'closed' } : mark)),
    outside: namesIn('outside'),
  };
}

/** The plans that the players know. Those that are `upFront` are where the game is: away from home, or at home when it matters. */
export function knownPlans(ctx: Context): (Drawing & { upFront: boolean })[] {
  const players = crewOf(ctx).filter(({ type, status }) => type === 'player' && status !== 'dead');
  const plans = placesOf(ctx)
    .filter(({ id }) => isKnown(ctx, id) && hasPlan(ctx, id))
    .map((place) => ({
      place,
      plan: knownPlan(ctx, place),
      here: players.filter(({ placeId }) => placeId === place.id),
    }))
    .filter(({ plan }) => plan.rooms.length > 0);
  const isAway = plans.some(({ place, here }) => !place.ours && here.length > 0);
  return plans.map(({ place, plan, here }) => {
    const isInTrouble = plan.rooms.some(
      ({ air, breaches }) => breaches.length > 0 || (air ?? 'breathable') !== 'breathable',
    );
    return {
      ...plan,
      upFront:
        here.length > 0 && (!place.ours || isInTrouble || (!isAway && here.some(({ byRoom }) => byRoom))),
    };
  });
}
