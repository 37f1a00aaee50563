// What pointing at a plan shows before the click.
import { z } from 'zod';
import { Context } from '../../core/context';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { isSame } from '../../core/store';
import { isInTheWings, needsAir } from '../air/need';
import { crewView, type CrewView } from '../crew/views';
import type { Door } from '../model/deck-records';
import { isConscious, nameOf } from '../model/lookup';
import type { Character } from '../model/records';
import { airOfRoom } from '../model/room-air';
import { dockedWith, getDoor, peopleAt, roomsOf } from '../model/rooms';
import type { Spot } from '../model/spots';
import { isProtected, victimsOf, withDoor } from '../rooms/danger';
import { getPeople, goalOf, walkSchema } from '../walking/commands';
import { turnBackAt } from '../walking/turn-back';
import { courseOf, lacksAirOn, partiesOf, readyAt, walkOf } from '../walking/walk';
import type { Passage } from '../ways/passages';
import { obstacleOf, whyNoWay } from '../ways/route';
import { wayBackOf } from '../ways/way-back';

const MOST_IDLE_WALKERS = 8;

/** A way as the plan draws it. */
export type Trail = (Pick<Spot, 'placeId' | 'roomId'> & {
  fromRoomId: number | null;
  doorId: number | null;
})[];

function trailOf(steps: Passage[]): Trail {
  return steps.map(({ from, to, door }) => ({
    placeId: to.placeId,
    roomId: to.roomId,
    fromRoomId: from.roomId,
    doorId: door?.id ?? null,
  }));
}

export interface WalkerView extends CrewView {
  course: Trail;
  arrives: number | null;
  wayBack: { seconds: number; trail: Trail } | null;
  turnBackAt: number | null;
}

function walkerView(ctx: Context, who: Character): WalkerView {
  const walk = walkOf(ctx, who);
  const { steps = [], ends = null } = walk ? courseOf(ctx, walk) : {};
  const way = needsAir(ctx, who) && who.status !== 'dead' ? wayBackOf(ctx, who) : undefined;
  return {
    ...crewView(ctx, who),
    course: trailOf(steps),
    arrives: ends,
    wayBack: way ? { seconds: way.seconds, trail: trailOf(way.steps) } : null,
    turnBackAt: turnBackAt(ctx, who) ?? null,
  };
}

export const previewViews = {
  'view.walkers': view({
    about:
      "The players' characters, and whoever else is at a place, with where they are going and their ways back.",
    input: z.strictObject({ placeId: idSchema }),
    run(ctx, { placeId }) {
      const players = ctx.store.where('character', 'type', 'player').filter((who) => !who.archived);
      const others = peopleAt(ctx, placeId).filter((who) => who.type !== 'player' && !isInTheWings(ctx, who));
      // A crowd that has never stirred is listed in its rooms, and picked from there.
      const active = others.length > MOST_IDLE_WALKERS ? others.filter(({ byRoom }) => byRoom) : others;
      return [...players, ...active].map((who) => walkerView(ctx, who));
    },
  }),

  'view.walk': view({
    about: 'What `deck.walk` would come to: its ways, its length, and what would hold it up.',
    input: walkSchema,
    run(ctx, { characterIds, suitUp: _dressed, ...asked }) {
      const people = getPeople(ctx, characterIds).filter(isConscious);
      const [first] = people;
      const goal = first && goalOf(ctx, asked, first);
      const parties = goal ? partiesOf(ctx, people, goal) : [];
      const stuck = parties.find(({ route }) => !route);
      return {
        trails: parties.map(({ route }) => trailOf(route?.steps ?? [])),
        seconds: Math.max(
          0,
          ...parties.map(({ people: party, route }) => readyAt(ctx, party) - ctx.now + (route?.seconds ?? 0)),
        ),
        problem: stuck && goal ? whyNoWay(ctx, stuck.people, stuck.start, goal) : null,
        obstacleId: (stuck && goal && obstacleOf(ctx, stuck.people, stuck.start, goal)?.id) ?? null,
        unsuited: parties.flatMap(({ people: party, route }) =>
          route && lacksAirOn(ctx, route)
            ? party.filter((who) => who.seal !== 'donning' && !isProtected(ctx, who)).map(nameOf)
            : [],
        ),
      };
    },
  }),

  'view.door': view({
    about:
      'The air of the rooms that would change if a door were opened or, if it is open, closed; and whom that would leave with none.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const door = getDoor(ctx, id);
      const patch: Pick<Door, 'state'> = {
        state: door.state === 'open' && door.type !== 'opening' ? 'closed' : 'open',
      };
      const after = withDoor(ctx, door, patch);
      const rooms = dockedWith(ctx, door.placeId).flatMap((placeId) => roomsOf(ctx, placeId));
      return {
        rooms: rooms.flatMap((room) => {
          const air = airOfRoom(after, room);
          return isSame(air, airOfRoom(ctx, room)) ? [] : { id: room.id, air };
        }),
        victims: victimsOf(ctx, door, patch).map(nameOf),
      };
    },
  }),
};
