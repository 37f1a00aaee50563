import { Context } from '../../core/context';
import { message, type Param } from '../../core/words';
import { countsAir } from '../air/need';
import { concerns, type Concern } from '../model/concerns';
import type { Room } from '../model/deck-records';
import type { Watch } from '../model/feature';
import { CAMPAIGN_ID } from '../model/records';
import { airOf } from '../model/room-air';
import { breachesOf } from '../model/rooms';

const MOST_NAMED = 3;

/** A few rooms by name, and how many more there are. */
export function someRooms(rooms: Room[]): Param {
  return rooms.length > MOST_NAMED
    ? message('rooms.andMore', {
        rooms: rooms.slice(0, MOST_NAMED - 1),
        count: rooms.length - MOST_NAMED + 1,
      })
    : rooms;
}

/** Air that is going, in the crew's vessels and wherever one of them breathes it. */
export function roomConcerns(ctx: Context, { people, vessels, until }: Watch): Concern[] {
  if (!countsAir(ctx)) return [];
  const occupied = new Set(people.flatMap(({ roomId, status }) => (status !== 'dead' && roomId) || []));
  const own = new Set(vessels.map(({ id }) => id));
  const scopes = new Set([
    ...own,
    ...people.flatMap(({ roomId, placeId }) => (roomId === null ? [] : placeId)),
    CAMPAIGN_ID,
  ]);
  return [...scopes]
    .flatMap((scopeId) => ctx.store.where('compartment', 'scopeId', scopeId))
    .filter(({ rate, state }) => rate < 0 || state !== 'breathable')
    .flatMap((compartment) => {
      const rooms = compartment.roomIds.map((id) => ctx.store.get('room', id));
      const holed = new Set(
        rooms.flatMap(({ placeId }) => breachesOf(ctx, placeId).map(({ roomId }) => roomId)),
      );
      const rank = ({ id }: Room): number => (holed.has(id) ? 0 : occupied.has(id) ? 1 : 2);
      const sorted = rooms.toSorted((a, b) => rank(a) - rank(b));
      const [first] = sorted;
      const isOccupied = rooms.some(({ id }) => occupied.has(id));
      if (!first) return [];
      const isOwnLoss =
        own.has(first.placeId) && (compartment.cause === 'breach' || compartment.cause === 'outside');
      const { state, thinAt, vacuumAt } = airOf(ctx, compartment);
      const params = { place: ctx.store.get('place', first.placeId), rooms: someRooms(sorted) };
      const matters = isOccupied || isOwnLoss;
      return concerns({ kind: 'room', id: first.id }, params, [
        [
          matters && thinAt !== null && thinAt <= until,
          true,
          'attention.room.thinAt',
          { at: { moment: thinAt ?? 0 } },
        ],
        [
          matters && state === 'thin' && vacuumAt !== null,
          true,
          'attention.room.vacuumAt',
          { at: { moment: vacuumAt ?? 0 } },
        ],
        [isOwnLoss && state === 'vacuum', false, 'attention.room.open'],
      ]);
    });
}
