import { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { sum } from '../../core/prompts';
import { isSame } from '../../core/store';
import { message } from '../../core/words';
import { isInTheWings, needsAir } from '../air/need';
import { AIR_STATES, type AirState, type Compartment, type Door, type Room } from '../model/deck-records';
import { campaignOf } from '../model/lookup';
import { CAMPAIGN_ID, type Character, type Place } from '../model/records';
import {
  airAt,
  airOf,
  airOfRoom,
  airRuns,
  capacityOf,
  compartmentOf,
  marksOf,
  momentOfLevel,
  stateOfAir,
  ventilates,
  type RoomAir,
} from '../model/room-air';
import { breachesOf, doorsOf, leadsOutside, peopleAt, roomsOf } from '../model/rooms';
import { flowOf, type Forces } from './flow';

const AIR_TIMER = 'room.air';

/** The rooms of a place and of those that share its air, with all that lets the air move. */
interface Hull {
  places: Map<number, Place>;
  rooms: Room[];
  openDoors: Door[];
  stored: Compartment[];
}

function letsAirThrough({ type, state }: Door): boolean {
  return state === 'open' && type !== 'airlock';
}

function hullAround(ctx: Context, placeId: number): Hull {
  const shared = ctx.store.where('compartment', 'scopeId', CAMPAIGN_ID);
  const places = new Map([[placeId, ctx.store.get('place', placeId)]]);
  const [openDoors, stored] = [new Set<Door>(), new Set<Compartment>()];
  const reach = (id: number): unknown => places.has(id) || places.set(id, ctx.store.get('place', id));
  for (const id of places.keys()) {
    for (const door of doorsOf(ctx, id).filter(letsAirThrough)) {
      openDoors.add(door);
      if (door.toPlaceId !== null) [door.placeId, door.toPlaceId].forEach(reach);
    }
    for (const compartment of ctx.store.where('compartment', 'scopeId', id)) stored.add(compartment);
    // Places that shared their air until now have to divide it.
    for (const compartment of shared) {
      const owners = compartment.roomIds.map((roomId) => ctx.store.get('room', roomId).placeId);
      if (!owners.includes(id)) continue;
      stored.add(compartment);
      owners.forEach(reach);
    }
  }
  const rooms = [...places.keys()].flatMap((id) => roomsOf(ctx, id)).toSorted(ctx.store.byCreation('room'));
  return { places, rooms, openDoors: [...openDoors], stored: [...stored] };
}

/** Where air stands still, each room keeps its own. */
function groupsOf(ctx: Context, { places, rooms, openDoors }: Hull): Room[][] {
  const running = new Set([...places.values()].flatMap((place) => (airRuns(ctx, place) ? place.id : [])));
  const groups = new Map<number | null, Room[]>(rooms.map((room) => [room.id, [room]]));
  for (const { roomId, toRoomId, placeId, toPlaceId } of openDoors) {
    const [one, other] = [groups.get(roomId), groups.get(toRoomId)];
    if (!one || !other || one === other || !running.has(placeId) || !running.has(toPlaceId ?? placeId))
      continue;
    const [small, large] = one.length < other.length ? [one, other] : [other, one];
    for (const room of small) {
      large.push(room);
      groups.set(room.id, large);
    }
  }
  return [...new Set(groups.values())].map((group) => group.toSorted(ctx.store.byCreation('room')));
}

function isPresent(ctx: Context, who: Character): boolean {
  return who.status !== 'dead' && !isInTheWings(ctx, who);
}

/** Reads what acts on the rooms of a hull once, for all its compartments. */
function forceFinder(
  ctx: Context,
  { places, openDoors }: Hull,
): (group: Room[]) => Forces & { people(): Character[] } {
  const ids = [...places.keys()];
  const vents = new Set<number | null>(openDoors.filter(leadsOutside).map(({ roomId }) => roomId));
  const breaches = Map.groupBy(
    ids.flatMap((id) => breachesOf(ctx, id)),
    ({ roomId }) => roomId,
  );
  const ventilated = new Set(
    [...places.values()].flatMap((place) => (ventilates(ctx, place) ? place.id : [])),
  );
  const running = new Set([...places.values()].flatMap((place) => (airRuns(ctx, place) ? place.id : [])));
  let byRoom: Map<number | null, Character[]> | undefined;

  return (group) => {
    const forces: Pick<Forces, 'openTo' | 'breaches'> = { openTo: [], breaches: [] };
    for (const { id, placeId } of group) {
      const place = places.get(placeId) ?? ctx.store.get('place', placeId);
      if (place.destroyed || vents.has(id)) forces.openTo.push(place);
      for (const { size } of breaches.get(id) ?? [])
        if (size === 'gash') forces.openTo.push(place);
        else forces.breaches.push({ size, place });
    }
    function people(): Character[] {
      byRoom ??= Map.groupBy(
        ids.flatMap((id) => peopleAt(ctx, id)),
        ({ roomId }) => roomId,
      );
      return group.flatMap(({ id }) => byRoom?.get(id) ?? []).filter((who) => isPresent(ctx, who));
    }
    return {
      ...forces,
      runs: group.every(({ placeId }) => running.has(placeId)),
      ventilated: () => group.some(({ placeId }) => ventilated.has(placeId)),
      breathers: () =>
        people().filter((who) => who.seal !== 'sealed' && !who.refilling && needsAir(ctx, who)).length,
      people,
    };
  };
}

/** Each room brings its share of the air that it had. What does not divide is lost, so none is ever made. */
function pooled(ctx: Context, group: Room[], sources: Map<number, Compartment>): number {
  return sum(
    [...Map.groupBy(group, ({ id }) => sources.get(id))].map(([source, rooms]) =>
      source
        ? Number(
            (BigInt(airAt(source, ctx.now)) * BigInt(sum(rooms.map(capacityOf)))) / BigInt(source.capacity),
          )
        : 0,
    ),
  );
}

function setTimer(ctx: Context, compartment: Compartment): void {
  const { half, tenth } = marksOf(compartment.capacity);
  const moments = [half, tenth, compartment.target].flatMap(
    (level) => momentOfLevel(compartment, level) ?? [],
  );
  ctx.timers.set(AIR_TIMER, compartment.id, moments.length > 0 ? Math.min(...moments) : null);
}

function reportTurn(
  ctx: Context,
  state: AirState,
  people: Character[],
  before: (who: Character) => AirState | undefined,
): void {
  const turn = (who: Character): number =>
    AIR_STATES.indexOf(state) - AIR_STATES.indexOf(before(who) ?? state);
  const affected = people.filter((who) => (state === 'breathable' ? turn(who) < 0 : turn(who) > 0));
  if (affected.length === 0) return;
  const rooms = [...new Set(affected.flatMap(({ roomId }) => ctx.store.find('room', roomId) ?? []))];
  ctx.emit(
    state === 'breathable' ? 'info' : 'stop',
    message(`event.air.room.${state}`, { rooms, people: affected }),
  );
}

/** Brings the compartments of a place in line with its doors, breaches, life support and people. */
export function settleAir(ctx: Context, placeId: number): void {
  const hull = hullAround(ctx, placeId);
  if (hull.rooms.length + hull.stored.length === 0) return;
  const forcesOn = forceFinder(ctx, hull);
  const rules = campaignOf(ctx);
  const sources = new Map(hull.stored.flatMap((each) => each.roomIds.map((id) => [id, each] as const)));
  const spare = new Set(hull.stored);

  for (const group of groupsOf(ctx, hull)) {
    const [first] = group;
    if (!first) continue;
    const capacity = sum(group.map(capacityOf));
    const forces = forcesOn(group);
    const level = pooled(ctx, group, sources);
    const flow = flowOf(rules, level, capacity, forces);
    const state = stateOfAir(flow.air, { capacity, rate: flow.rate });
    const shape = {
      scopeId: group.every((room) => room.placeId === first.placeId) ? first.placeId : CAMPAIGN_ID,
      roomIds: group.map(({ id }) => id),
      capacity,
    };
    const source = sources.get(first.id);
    const old = source && spare.delete(source) ? source : undefined;
    const fields = { ...shape, ...flow, state };
    // Air that goes on as it was keeps its starting point, or passing time would write.
    const isAsBefore = old && flow.air === level && isSame({ ...old, ...fields, air: old.air }, old);
    if (isAsBefore) continue;
    setTimer(
      ctx,
      old
        ? ctx.store.update('compartment', old.id, { ...fields, since: ctx.now })
        : ctx.store.create('compartment', { ...fields, since: ctx.now }),
    );
    if (forces.runs && group.some(({ id }) => sources.get(id)?.state !== state))
      reportTurn(ctx, state, forces.people(), (who) => sources.get(who.roomId ?? 0)?.state);
  }
  for (const { id } of spare) {
    ctx.timers.set(AIR_TIMER, id, null);
    ctx.store.remove('compartment', id);
  }
}

/** A new room's air, which is by itself until the rules next settle. */
export function fillNewRoom(ctx: Context, room: Room, percent: number): void {
  const capacity = capacityOf(room);
  const air = Math.round((capacity * percent) / 100);
  ctx.store.create('compartment', {
    scopeId: room.placeId,
    roomIds: [room.id],
    capacity,
    air,
    since: ctx.now,
    rate: 0,
    target: air,
    cause: 'still',
    state: stateOfAir(air, { capacity, rate: 0 }),
  });
}

/** Gives one room other air, which evens out with the rooms that are open to it. */
export function refillRoom(ctx: Context, room: Room, percent: number): void {
  const old = compartmentOf(ctx, room);
  if (old) ctx.store.update('compartment', old.id, { roomIds: old.roomIds.filter((id) => id !== room.id) });
  fillNewRoom(ctx, room, percent);
  if (old?.roomIds.length !== 1) return;
  ctx.timers.set(AIR_TIMER, old.id, null);
  ctx.store.remove('compartment', old.id);
}

/** What a room holds, whether or not the campaign counts it. */
export function storedAirOf(ctx: Context, room: Room): RoomAir {
  const compartment = compartmentOf(ctx, room);
  return compartment ? airOf(ctx, compartment) : airOfRoom(ctx, room);
}

/** The GM's word on the air of a room, which goes for all that are open to it. */
export function setRoomAir(ctx: Context, room: Room, percent: number): void {
  const compartment = compartmentOf(ctx, room);
  if (!compartment) return;
  const air = Math.round((compartment.capacity * percent) / 100);
  setTimer(
    ctx,
    ctx.store.update('compartment', compartment.id, { air, since: ctx.now, rate: 0, target: air }),
  );
  settleAir(ctx, room.placeId);
}

/** Opens a closed door and shuts it again. */
export function evenOut(ctx: Context, door: Door): void {
  if (door.state === 'open' || door.type === 'airlock') return;
  const sides = [door.roomId, door.toRoomId].map((id) => {
    const room = ctx.store.find('room', id);
    return room && compartmentOf(ctx, room);
  });
  const isIdle = (wanted: 'empty' | 'full'): boolean =>
    sides.every((side) => side && side.rate === 0 && side.air === (wanted === 'full' ? side.capacity : 0));
  if (isIdle('empty') || isIdle('full')) return;
  for (const state of ['open', door.state] as const) {
    ctx.store.update('door', door.id, { state });
    settleAir(ctx, door.placeId);
  }
}

export const compartmentTimers: Record<string, TimerType> = {
  // After work that is due at the same instant, and before a step into the room.
  [AIR_TIMER]: {
    priority: 15,
    fire(ctx, id) {
      const [roomId = 0] = ctx.store.get('compartment', id).roomIds;
      settleAir(ctx, ctx.store.get('room', roomId).placeId);
    },
  },
};
