import { z } from 'zod';
import type { Context } from '../../core/context';
import { command, view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { showSystems } from '../chart/systems';
import type { Room } from '../model/deck-records';
import { showRoom } from '../model/first-entry';
import { linkTo } from '../model/links';
import { inPlay } from '../model/lookup';
import { getRoom } from '../model/rooms';
import { isKnown } from '../model/secrecy';
import { getSystem } from '../model/voyage';
import { PRESENTABLE } from './handout';

function takeDownHandout(ctx: Context): boolean {
  const up = ctx.store.all('disclosure').filter(({ presented }) => presented);
  for (const { id } of up) ctx.store.update('disclosure', id, { presented: false });
  return up.length > 0;
}

function showOrHideRoom(ctx: Context, what: Room, shown: boolean): void {
  if (shown ? isKnown(ctx, what.id) : !what.known) return;
  if (shown) showRoom(ctx, what);
  else ctx.store.update('room', what.id, { known: false });
  ctx.log(shown ? 'event.campaign.players.shown' : 'event.campaign.players.hidden', { what });
}

export const playerOperations = {
  'players.show': command({
    about:
      'Lets the players know a person, place, room, system, item, page, faction, recap (by its plan) or countdown: its name, picture and note for players. With `shown: false` it is secret again.',
    input: z.strictObject({ id: idSchema, shown: z.boolean().default(true) }),
    run(ctx, { id, shown }) {
      if (ctx.store.kindOf(id) === 'room') return showOrHideRoom(ctx, getRoom(ctx, id), shown);
      if (ctx.store.kindOf(id) === 'system') return showSystems(ctx, [getSystem(ctx, id)], shown);
      const what = ctx.store.getAny([...PRESENTABLE, 'countdown'], id);
      const [known] = ctx.store.where('disclosure', 'subjectId', id);
      if (shown === Boolean(known)) return;
      if (known) ctx.store.remove('disclosure', known.id);
      else ctx.store.create('disclosure', { subjectId: id, presented: false });
      ctx.log(shown ? 'event.campaign.players.shown' : 'event.campaign.players.hidden', { what });
    },
  }),
  'players.present': command({
    about:
      "Shows a record and puts it up on the players' screen as the handout, or with `id: null` takes the handout down.",
    input: z.strictObject({ id: idSchema.nullable() }),
    run(ctx, { id }) {
      const wasUp = takeDownHandout(ctx);
      if (id === null) return wasUp ? ctx.log('event.campaign.players.takenDown') : undefined;
      const what = inPlay(ctx.store.getAny(PRESENTABLE, id));
      const [known] = ctx.store.where('disclosure', 'subjectId', id);
      if (known) ctx.store.update('disclosure', known.id, { presented: true });
      else ctx.store.create('disclosure', { subjectId: id, presented: true });
      ctx.log('event.campaign.players.presented', { what });
    },
  }),

  'view.secretLinks': view({
    about: 'Those of these records that a note for players would not name.',
    input: z.strictObject({ ids: z.array(idSchema) }),
    run: (ctx, { ids }) => ids.flatMap((id) => (!isKnown(ctx, id) && linkTo(ctx, id)) || []),
  }),
  'view.disclosures': view({
    about: 'What has been shown to the players, and which of it is the handout.',
    input: z.strictObject({}),
    run: (ctx) =>
      ctx.store.all('disclosure').flatMap(({ subjectId, presented }) => {
        const link = linkTo(ctx, subjectId);
        return link && !link.archived ? { ...link, presented } : [];
      }),
  }),
};
