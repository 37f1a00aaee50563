import { Context } from '../../core/context';
import { seededDie } from '../../core/rehearsal';
import { isSame } from '../../core/store';
import { fitOut } from '../hulls/fit-out';
import { queueOf } from '../model/job';
import type { Place } from '../model/records';
import { peopleAt } from '../model/rooms';

const SHIP = { rooms: 11, seed: 4 };
const WRECK = { rooms: 16, seed: 2 };

/** Plans for a sample's ship and wreck, with the crew about the ship rather than all in its airlock. */
export function planSamplePlaces(ctx: Context, places: Place[]): void {
  for (const place of places) {
    const { rooms: count, seed } = place.ours ? SHIP : WRECK;
    const rooms = fitOut(ctx, ctx.store.get('place', place.id), count, seededDie(seed, 0));
    if (!place.ours) continue;
    const posts = ['bridge', 'galley', 'workshop', 'galley', 'engine'].flatMap((use) =>
      rooms.filter(({ name }) => isSame(name, { key: `room.${use}` })),
    );
    const crew = peopleAt(ctx, place.id).filter(({ type }) => type === 'player');
    crew.forEach((who, index) => {
      const roomId = posts[index % posts.length]?.id;
      ctx.store.update('character', who.id, { roomId });
      for (const job of queueOf(ctx, who.id)) ctx.store.update('job', job.id, { siteRoomId: roomId });
    });
  }
}
