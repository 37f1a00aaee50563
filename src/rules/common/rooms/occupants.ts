import { Context } from '../../core/context';
import type { Room } from '../model/deck-records';
import { noteEntry } from '../model/first-entry';
import { liveJobs } from '../model/job';
import type { Zone } from '../model/records';
import { hasPlan, peopleAt } from '../model/rooms';
import { inRoom, located } from '../model/spots';
import { docksOf } from './door';
import { marksFor } from './door-marks';

/** A place's first rooms take in whoever and whatever was inside it: people, their work, and its docks. */
export function takeIn(ctx: Context, room: Room): void {
  const { store } = ctx;
  const spot = inRoom(ctx, room);
  const wasInside = (zone: Zone | null): boolean => zone === 'inside' || zone === spot.zone;
  for (const { id, zone } of peopleAt(ctx, room.placeId))
    if (wasInside(zone)) store.update('character', id, spot);
  for (const { id, siteId, siteZone } of liveJobs(ctx))
    if (siteId === room.placeId && wasInside(siteZone))
      store.update('job', id, { siteRoomId: room.id, siteZone: spot.zone });
  for (const door of docksOf(ctx, room.placeId)) {
    const ends = {
      ...door,
      ...(door.placeId === room.placeId ? { roomId: room.id } : { toRoomId: room.id }),
    };
    store.update('door', door.id, { ...ends, marks: marksFor(ctx, ends) });
  }
}

/** Keeps someone's zone true to the air of their room, and wakes the place that a player character has reached. */
export function settleOccupant(ctx: Context, id: number): void {
  const before = ctx.store.find('character', id);
  if (!before || before.archived) return;
  const who = ctx.store.update('character', id, located(ctx, before));
  if (who.type !== 'player') return;
  noteEntry(ctx, [who], who.roomId);
  const { ours, airStarted } = ctx.store.get('place', who.placeId);
  if (!ours && !airStarted && (who.roomId !== null || hasPlan(ctx, who.placeId)))
    ctx.store.update('place', who.placeId, { airStarted: true });
}
