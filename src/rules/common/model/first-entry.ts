import { Context } from '../../core/context';
import type { Room } from './deck-records';
import type { Character } from './records';
import { isKnown } from './secrecy';

/** A room is of no use to the players without its place. */
export function showRoom(ctx: Context, { id, placeId }: Room): void {
  ctx.store.update('room', id, { known: true });
  if (!isKnown(ctx, placeId)) ctx.store.create('disclosure', { subjectId: placeId, presented: false });
}

/** Shows the players a room that one of them is the first to enter. Says whether the GM was told of it. */
export function noteEntry(ctx: Context, people: Character[], roomId: number | null): boolean {
  const room = ctx.store.find('room', roomId);
  const players = people.filter(({ type, archived }) => type === 'player' && !archived);
  if (!room || room.visited || players.length === 0) return false;
  showRoom(ctx, ctx.store.update('room', room.id, { visited: true }));
  const place = ctx.store.get('place', room.placeId);
  // A script that knows nothing of rooms meets no new stop.
  if (place.ours || !players.some(({ byRoom }) => byRoom)) return false;
  ctx.stop('event.crew.entered', { people: players, room, place, count: players.length });
  return true;
}
