import { z } from 'zod';
import { Context } from '../../core/context';
import type { NoteBody } from '../../core/document';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { content, type Message, type Named, type Param } from '../../core/words';
import { countsAir, isInTheWings } from '../air/need';
import type { Backdrop, Breach, Compartment, Door, Room } from '../model/deck-records';
import { liveJobs } from '../model/job';
import { crewOf, itemsOf, nameOf, placesOf } from '../model/lookup';
import { CAMPAIGN_ID, type Character, type Encounter, type Item, type Place } from '../model/records';
import { airOf, airRuns, type RoomAir } from '../model/room-air';
import {
  breachesOf,
  describeDoor,
  doorsOf,
  hasPlan,
  kindOfDoor,
  peopleAt,
  roomsOf,
  type DoorKind,
} from '../model/rooms';
import { isKnown } from '../model/secrecy';
import { modulesOf, moduleState, ownVessels, type ModuleState } from '../model/ship';
import { askedSpot, describeSpot, isBreathableSpot, outsideOf, spotFields, type Spot } from '../model/spots';
import { docksOf } from '../rooms/door';
import { endsOf } from '../ways/passages';
import { marksOfDoor, type DoorMark } from './drawing';

export interface RoomView extends Room {
  air: (RoomAir & Pick<Compartment, 'cause'>) | null;
  breaches: (Pick<Breach, 'id' | 'size'> & { jobId: number | null })[];
  people: (Named & Pick<Character, 'type' | 'status'>)[];
  modules: (Named & { state: ModuleState })[];
  items: (Named & Pick<Item, 'quantity'> & { known: boolean })[];
  encounters: (Named & Pick<Encounter, 'state'>)[];
}

export interface DoorView extends Door {
  kind: DoorKind;
  title: Message;
  /** What lies beyond it, from each of its ends. */
  beyond: [Param, Param];
  drawn: DoorMark[];
  jobId: number | null;
}

export interface PlanView {
  place: Place;
  airRuns: boolean;
  rooms: RoomView[];
  doors: DoorView[];
  backdrops: Backdrop[];
  outside: RoomView['people'];
  docked: Named[];
  /** What the place holds that is in no room. */
  loose: { modules: Named[]; items: Named[] };
}

function doorView(ctx: Context, door: Door, rooms: Map<number | null, Room>, jobId: number | null): DoorView {
  const [one, other] = endsOf(door);
  const nameOfEnd = (end: Spot, from: Spot): Param =>
    end.placeId === from.placeId
      ? (ctx.store.find('room', end.roomId)?.name ?? content('deck.outside'))
      : describeSpot(ctx, end);
  return {
    ...door,
    kind: kindOfDoor(ctx, door),
    title: describeDoor(ctx, door),
    beyond: [nameOfEnd(other, one), nameOfEnd(one, other)],
    drawn: marksOfDoor(ctx, door, rooms),
    jobId,
  };
}

export function planView(ctx: Context, place: Place): PlanView {
  const byRoom = <Each extends { roomId: number | null }>(list: Each[]): Map<number | null, Each[]> =>
    Map.groupBy(list, ({ roomId }) => roomId);
  const rooms = roomsOf(ctx, place.id);
  // The foes of a prepared encounter are on the plan only if it has been given a room.
  const isSetHere = (who: Character): boolean =>
    ctx.store
      .where('fighter', 'characterId', who.id)
      .some(({ encounterId }) => ctx.store.get('encounter', encounterId).roomId !== null);
  const present = peopleAt(ctx, place.id).filter((who) => !isInTheWings(ctx, who) || isSetHere(who));
  const [people, breaches, modules, items] = [
    byRoom(present),
    byRoom(breachesOf(ctx, place.id)),
    byRoom(modulesOf(ctx, place.id)),
    byRoom(itemsOf(ctx, place.id)),
  ];
  const encounters = byRoom(
    ctx.store.where('encounter', 'placeId', place.id).filter(({ state }) => state !== 'ended'),
  );
  const jobs = new Map(liveJobs(ctx).map(({ id, targetId }) => [targetId, id]));
  const compartments = new Map(
    [place.id, CAMPAIGN_ID]
      .flatMap((scopeId) => ctx.store.where('compartment', 'scopeId', scopeId))
      .flatMap((each) => each.roomIds.map((id) => [id, each] as const)),
  );
  const listed = (list: Character[] = []): RoomView['people'] =>
    list.map(({ id, name, type, status }) => ({ id, name, type, status }));
  const byId = new Map<number | null, Room>(rooms.map((room) => [room.id, room]));
  return {
    place,
    airRuns: airRuns(ctx, place),
    rooms: rooms.map((room) => {
      const compartment = countsAir(ctx) && compartments.get(room.id);
      return {
        ...room,
        air: compartment ? { ...airOf(ctx, compartment), cause: compartment.cause } : null,
        breaches:
          breaches.get(room.id)?.map(({ id, size }) => ({ id, size, jobId: jobs.get(id) ?? null })) ?? [],
        people: listed(people.get(room.id)),
        modules:
          modules
            .get(room.id)
            ?.map((module) => ({ ...nameOf(module), state: moduleState(ctx, module, place) })) ?? [],
        items:
          items
            .get(room.id)
            ?.map(({ id, name, quantity }) => ({ id, name, quantity, known: isKnown(ctx, id) })) ?? [],
        encounters: encounters.get(room.id)?.map(({ id, name, state }) => ({ id, name, state })) ?? [],
      };
    }),
    doors: doorsOf(ctx, place.id).map((door) => doorView(ctx, door, byId, jobs.get(door.id) ?? null)),
    backdrops: ctx.store.where('backdrop', 'placeId', place.id),
    outside: listed(present.filter(({ zone }) => zone === 'outside')),
    docked: docksOf(ctx, place.id).map(({ placeId, toPlaceId }) =>
      nameOf(ctx.store.get('place', placeId === place.id ? (toPlaceId ?? 0) : placeId)),
    ),
    loose: { modules: modules.get(null)?.map(nameOf) ?? [], items: items.get(null)?.map(nameOf) ?? [] },
  };
}

/** Where the game is: with a player character who is away, or else aboard. */
function likeliestPlace(ctx: Context): Place | undefined {
  const planned = placesOf(ctx).filter(({ id }) => hasPlan(ctx, id));
  const visited = new Set(
    crewOf(ctx).flatMap(({ type, status, placeId }) =>
      type === 'player' && status !== 'dead' ? placeId : [],
    ),
  );
  return (
    planned.find(({ id, ours }) => !ours && visited.has(id)) ??
    planned.find(({ ours }) => ours) ??
    planned[0] ??
    ownVessels(ctx)[0]
  );
}

/** A place, or one of its rooms. */
function placeOf(ctx: Context, id: number | undefined): Place | undefined {
  const kind = id === undefined ? undefined : ctx.store.kindOf(id);
  const placeId = kind === 'room' ? ctx.store.get(kind, id ?? 0).placeId : kind === 'place' ? id : undefined;
  const place = ctx.store.find('place', placeId ?? null);
  return place?.archived === false ? place : undefined;
}

export interface KeyedPlan extends PlanView {
  notes: { handout: NoteBody; note: NoteBody }[];
}

function keyedPlan(ctx: Context, place: Place): KeyedPlan {
  const plan = planView(ctx, place);
  return {
    ...plan,
    notes: plan.rooms.map(({ id }) => ({
      handout: ctx.store.note(id, 'sheet'),
      note: ctx.store.note(id, 'gm'),
    })),
  };
}

/** The places that a night's plan names, and those that the players are exploring. With none, the newest that they have yet to. */
function placesOfNight(ctx: Context, planId: number): Place[] {
  const planned = placesOf(ctx).filter(({ id }) => hasPlan(ctx, id));
  const lines = ctx.store.where('planLine', 'planId', planId);
  const named = new Set(
    lines.map(
      ({ targetId }) =>
        placeOf(ctx, ctx.store.find('encounter', targetId)?.roomId ?? targetId ?? undefined)?.id,
    ),
  );
  const fought = new Set(lines.map(({ targetId }) => ctx.store.find('encounter', targetId)?.placeId));
  const visited = new Set(crewOf(ctx).flatMap(({ type, placeId }) => (type === 'player' ? placeId : [])));
  const wanted = planned.filter(
    ({ id, ours }) => named.has(id) || (!ours && (fought.has(id) || visited.has(id))),
  );
  const fresh = planned.findLast(({ id, ours }) => !ours && roomsOf(ctx, id).some((room) => !room.visited));
  return fresh && wanted.every(({ ours }) => ours) ? [...wanted, fresh] : wanted;
}

export const deckViews = {
  'view.decks': view({
    about: 'The plan of a place, or of the place of a room. By default, of where the players are.',
    input: z.strictObject({ id: idSchema.optional() }),
    run(ctx, { id }) {
      const place = placeOf(ctx, id) ?? likeliestPlace(ctx);
      const places = placesOf(ctx).map((each) => ({
        ...nameOf(each),
        ours: each.ours && each.type !== 'site',
        planned: hasPlan(ctx, each.id),
      }));
      return { places, plan: place ? planView(ctx, place) : null };
    },
  }),

  'view.rooms': view({
    about: 'The rooms of a place.',
    input: z.strictObject({ placeId: idSchema }),
    run: (ctx, { placeId }) => roomsOf(ctx, placeId).map(nameOf),
  }),

  'view.spot': view({
    about: 'Whether a spot has air.',
    input: z.strictObject({ ...spotFields, placeId: idSchema }),
    run: (ctx, asked) => ({
      breathable: isBreathableSpot(ctx, askedSpot(ctx, asked, outsideOf(asked.placeId))),
    }),
  }),

  'view.keyedPlans': view({
    about: "The GM's printed plans: for a night's plan, or for the place of a room.",
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const kind = ctx.store.kindOf(id);
      const places =
        kind === 'plan' ? placesOfNight(ctx, id) : kind === 'room' ? [placeOf(ctx, id) ?? []].flat() : [];
      return places.map((place) => keyedPlan(ctx, place));
    },
  }),
};
