import { z } from 'zod';
import { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { stack } from '../items/hand-over';
import { rollable, rollOnTable } from '../library/table-roll';
import type { Room } from '../model/deck-records';
import { campaignOf } from '../model/lookup';
import type { Character } from '../model/records';
import { getRoom, itemsIn, peopleAt } from '../model/rooms';
import { isKnown } from '../model/secrecy';
import { inRoom } from '../model/spots';
import { getPeople, goField, seeThrough, send, walkersField } from '../walking/commands';
import { FINDS_TIMER } from '../walking/steps';

function showFinds(ctx: Context, roomId: number): void {
  if (ctx.store.get('room', roomId).archived) return;
  const room = ctx.store.update('room', roomId, { searched: true });
  const items = itemsIn(ctx, room);
  const searchers = peopleAt(ctx, room.placeId).filter((who) => who.roomId === roomId);
  if (searchers.some(({ type }) => type === 'player'))
    for (const { id } of items)
      if (!isKnown(ctx, id)) ctx.store.create('disclosure', { subjectId: id, presented: false });
  if (items.length > 0) ctx.stop('event.item.searched', { room, finds: items.map(stack) });
  else ctx.stop('event.item.searchedInVain', { room });
  const what = ctx.store.find('rollTable', ctx.store.get('place', room.placeId).searchTableId);
  if (what && !what.archived)
    ctx.stop('event.item.searchRolled', { what, ...rollOnTable(ctx, rollable(ctx, what)) });
}

export const searchTimers: Record<string, TimerType> = {
  [FINDS_TIMER]: { priority: 80, rolls: true, fire: showFinds },
};

export const searchOperations = {
  'deck.search': command({
    about:
      "Has people search the room that each is in, or walk to `roomId` and search that. It shows the players what lies there, and rolls the place's `searchTableId`. With `go` the clock runs too. Result as for `deck.go`.",
    input: z.strictObject({ ...walkersField, ...goField, roomId: idSchema.optional() }),
    run(ctx, { characterIds, roomId, go }) {
      const people = getPeople(ctx, characterIds);
      const roomOf = (who: Character): Room =>
        getRoom(ctx, roomId ?? who.roomId ?? reject('error.walk.inNoRoom', { who }));
      ctx.log('event.crew.walk.searches', {
        people,
        rooms: [...new Set(people.map(roomOf))],
        span: { span: campaignOf(ctx).searchSeconds },
      });
      ctx.title = ctx.events.at(-1)?.message;
      send(ctx, people, (who) => inRoom(ctx, roomOf(who)), { search: true });
      return seeThrough(ctx, people, go);
    },
  }),
};
