import { z } from 'zod';
import { elapse } from '../../core/clock';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message, type Message, type Named } from '../../core/words';
import { hand, handGoods, stack } from '../items/hand-over';
import { combatantsOf, fightOf } from '../model/combatants';
import { getWearable } from '../model/condition';
import { anyHolder, campaignOf, getHolder, getItem, isConscious, itemsOf, nameOf } from '../model/lookup';
import { NO_SUIT, type Character, type Encounter } from '../model/records';
import { joinStacks } from '../stock/stacks';
import { counted, holdings } from '../stock/stock';
import { getEncounter, inEncounter } from './encounter';

export interface Checklist {
  wear: (Named & { holder: Named | null; ours: boolean })[];
  /** An `id` is an item, or a foe standing for all the goods that they carry. */
  loot: { id: number; what: Message[]; from: Named; beaten: boolean }[];
  /** An `ally` fought on the crew's side, so is kept by default and not looted. */
  foes: (Named & { ally: boolean })[];
  /** Who is there to take the loot: the crew's vessel if the fight is aboard it, or else one of them who can stand. */
  takerId: number | null;
}

function foesOf(ctx: Context, encounter: Encounter): Character[] {
  return combatantsOf(ctx, encounter).flatMap(({ who }) => (who.type === 'foe' && !who.archived ? who : []));
}

function takerOf(ctx: Context, encounter: Encounter): number | null {
  const place = ctx.store.get('place', encounter.placeId);
  if (place.ours && !place.archived) return place.id;
  const standing = combatantsOf(ctx, encounter).filter(
    ({ who, fighter }) =>
      fighter.side === 'crew' &&
      who.type !== 'foe' &&
      who.placeId === place.id &&
      isConscious(who) &&
      !who.away,
  );
  return (standing.find(({ who }) => who.type === 'player') ?? standing[0])?.who.id ?? null;
}

function warnOfLoot(
  ctx: Context,
  { placeId }: Encounter,
  loot: { id: number; toId: number }[],
  kept: number[],
): void {
  for (const toId of new Set(loot.map((each) => each.toId))) {
    const holder = getHolder(ctx, toId);
    const isThere = ('placeId' in holder ? holder.placeId : holder.id) === placeId;
    if (!isThere && toId !== campaignOf(ctx).storeId)
      ctx.warn('event.fight.lootAway', { holder, place: ctx.store.get('place', placeId) });
  }
  for (const who of kept.flatMap((id) => ctx.store.find('character', id) ?? []))
    if (loot.some(({ id }) => id === who.suitId)) ctx.warn('event.fight.suitLooted', { who });
}

function checklist(ctx: Context, encounter: Encounter): Checklist {
  const foes = foesOf(ctx, encounter);
  const allies = combatantsOf(ctx, encounter).flatMap(({ fighter }) =>
    fighter.side === 'crew' ? fighter.characterId : [],
  );
  const used = ctx.game.encounters.wear
    ? ctx.store.where('usage', 'encounterId', encounter.id).map(({ thingId }) => getWearable(ctx, thingId))
    : [];
  return {
    wear: used
      .filter(
        (thing) =>
          !thing.archived && thing.condition !== 0 && (thing.condition !== null || 'placeId' in thing),
      )
      .map((thing) => {
        const holder = 'holderId' in thing ? anyHolder(ctx, thing.holderId) : null;
        return {
          ...nameOf(thing),
          holder: holder && nameOf(holder),
          ours: holder?.type !== 'foe' || allies.includes(holder.id),
        };
      }),
    loot: foes
      .filter(({ id }) => !allies.includes(id))
      .flatMap((foe) => {
        const source = { from: nameOf(foe), beaten: foe.status !== 'active' };
        const goods = holdings(ctx, foe.id).flatMap(({ good, free }) =>
          free > 0 ? counted(ctx, good, free) : [],
        );
        const items = itemsOf(ctx, foe.id).filter((item) => ctx.game.items.isLoot(item));
        return [
          ...items.map((item) => ({ id: item.id, what: [stack(item)], ...source })),
          ...(goods.length > 0 ? [{ id: foe.id, what: goods, ...source }] : []),
        ];
      }),
    foes: foes.map((foe) => ({ ...nameOf(foe), ally: allies.includes(foe.id) })),
    takerId: takerOf(ctx, encounter),
  };
}

export const aftermathOperations = {
  'encounter.checklist': query({
    about:
      'What ending an encounter would settle: things used that may `wear`, the `loot` on its `foes`, the foes themselves, and the `takerId` of whoever is there to take the loot.',
    input: inEncounter,
    run: (ctx, { encounterId }) => checklist(ctx, getEncounter(ctx, encounterId)),
  }),
  'encounter.end': command({
    about:
      "Ends an encounter, letting a round that was begun run out. Rolls wear for `wearIds` (by default the crew's things that were used) and hands out `loot`, which with `stack` joins like things. Foes leave play, except `keepIds` (by default those on the crew's side), who become NPCs.",
    input: inEncounter.extend({
      wearIds: z.array(idSchema).max(1000).optional(),
      loot: z
        .array(z.strictObject({ id: idSchema, toId: idSchema }))
        .max(1000)
        .default([]),
      keepIds: z.array(idSchema).max(1000).optional(),
      stack: z.boolean().default(false),
    }),
    run(ctx, { encounterId, wearIds, loot, keepIds, stack: stacks }) {
      const what = getEncounter(ctx, encounterId);
      if (what.state === 'prepared') reject('error.fight.prepared', { what });
      const { wear, foes } = checklist(ctx, what);
      const worn = wearIds ?? ctx.pin('wearIds', () => wear.flatMap(({ id, ours }) => (ours ? id : [])));
      const kept = keepIds ?? ctx.pin('keepIds', () => foes.flatMap(({ id, ally }) => (ally ? id : [])));
      if (
        combatantsOf(ctx, what).some(({ fighter }) => fighter.acted) ||
        ctx.game.encounters.othersActed?.(ctx, what)
      )
        elapse(ctx, ctx.game.encounters.roundSeconds(ctx, what));
      ctx.store.update('encounter', what.id, { state: 'ended', turnId: null });
      ctx.title = message('event.fight.ended', { what, round: what.round });
      ctx.emit('info', ctx.title);

      if (worn.length > 0) ctx.game.encounters.wear?.(ctx, worn);
      warnOfLoot(ctx, what, loot, kept);
      for (const { id, toId } of loot) {
        if (ctx.store.kindOf(id) === 'character') handGoods(ctx, id, toId);
        else hand(ctx, getItem(ctx, id), toId);
      }
      if (stacks)
        joinStacks(
          ctx,
          loot.flatMap(({ id }) => ctx.store.find('item', id) ?? []),
        );
      for (const { id } of foesOf(ctx, what)) {
        if (kept.includes(id)) ctx.store.update('character', id, { type: 'npc' });
        // Out of the suit as well, or each would be journalled taking it off.
        else if (!fightOf(ctx, id))
          ctx.store.update('character', id, {
            archived: true,
            ...NO_SUIT,
          });
      }
    },
  }),
};
