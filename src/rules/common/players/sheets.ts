// What is printed for the players. It has the shape of the GM's views, with only what is on a sheet.
import { z } from 'zod';
import type { Context } from '../../core/context';
import type { NoteBody } from '../../core/document';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { crewView, type CharacterView } from '../crew/views';
import { sheetDebts, type SheetDebt } from '../debts/views';
import { knownPlan, type Drawing } from '../decks/drawing';
import { itemViews, type ItemView } from '../items/views';
import type { Character } from '../model/records';
import { isKnown, noteForPlayers } from '../model/secrecy';
import { placeView, type PlaceView } from '../ships/views';
import { holdings } from '../stock/stock';

export type SheetPerson = Pick<
  CharacterView,
  | 'id'
  | 'name'
  | 'type'
  | 'player'
  | 'portrait'
  | 'status'
  | 'health'
  | 'healthMax'
  | 'stats'
  | 'load'
  | 'items'
  | 'holdings'
  | 'suit'
> & { note: NoteBody; debts: SheetDebt[] };

export type SheetShip = PlaceView & { items: ItemView[]; note: NoteBody; plan: Drawing; debts: SheetDebt[] };

function characterSheet(ctx: Context, who: Character): SheetPerson {
  const { id, name, type, player, portrait, status, health, healthMax, stats } = who;
  const { load, suit } = crewView(ctx, who);
  const items = itemViews(ctx, id);
  return {
    id,
    name,
    type,
    player,
    portrait,
    status,
    health,
    healthMax,
    stats,
    load,
    items,
    holdings: holdings(ctx, id),
    // One that they could borrow is not theirs.
    suit: items.some((item) => item.id === suit?.id) ? suit : null,
    note: noteForPlayers(ctx, id),
    debts: sheetDebts(ctx, id),
  };
}

export const sheetViews = {
  'view.sheet.pages': view({
    about: 'The pages and factions that can be printed, and `alsoId` even if it was removed.',
    input: z.strictObject({ alsoId: idSchema.optional() }),
    run: (ctx, { alsoId }) =>
      ctx.store
        .all('page')
        .flatMap(({ id, name, archived }) => (!archived || id === alsoId ? { id, name } : [])),
  }),
  'view.sheet.page': view({
    about: 'A page or faction as a printed handout.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const { name, portrait } = ctx.store.get('page', id);
      return { name, portrait, note: noteForPlayers(ctx, id) };
    },
  }),
  'view.sheet.character': view({
    about: "A character's printed sheet.",
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => characterSheet(ctx, ctx.store.get('character', id)),
  }),
  'view.sheet.place': view({
    about: "A ship's printed sheet.",
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }): SheetShip {
      const place = ctx.store.get('place', id);
      const plan = knownPlan(ctx, place);
      return {
        ...placeView(ctx, place),
        items: itemViews(ctx, id).filter((item) => item.roomId === null || isKnown(ctx, item.id)),
        note: noteForPlayers(ctx, id),
        debts: sheetDebts(ctx, id),
        plan: { ...plan, rooms: plan.rooms.map((room) => ({ ...room, people: [] })), outside: [] },
      };
    },
  }),
};
