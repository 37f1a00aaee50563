// What is done for the whole crew at once: money, experience and loot.
import { z } from 'zod';
import { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { handGoods, stack } from '../items/hand-over';
import { mergeStats } from '../model/edit';
import { getCharacter, getHolder, itemsOf, playingTonight, type Holder } from '../model/lookup';
import { checkNear } from '../model/nearness';
import { positiveSchema, type Character, type LedgerEntry } from '../model/records';
import { getRoom } from '../model/rooms';
import { isOwn } from '../model/secrecy';
import { homeOf } from '../model/ship';
import { warnIfOverloaded } from '../stock/load';
import { joinStacks } from '../stock/stacks';
import { cash, holding, holdings, moveGoods } from '../stock/stock';

const people = { characterIds: z.array(idSchema).max(1000).optional() };

function recipients(ctx: Context, ids: number[] | undefined): Character[] {
  const chosen = ids ?? ctx.pin('characterIds', () => playingTonight(ctx).map(({ id }) => id));
  if (chosen.length === 0) reject('error.input.nobody');
  return [...new Set(chosen)].map((id) => getCharacter(ctx, id));
}

function shipOr(ctx: Context, field: string, id: number | undefined): Holder {
  return getHolder(ctx, id ?? ctx.pin(field, () => homeOf(ctx).id));
}

/** Tells a shortage as that of the whole sum, and not of whichever share it comes to. */
function checkFunds(ctx: Context, purse: Holder, amount: number): void {
  const { free } = holding(ctx, purse.id, ctx.game.money);
  if (free < amount) reject('error.money.short', { purse, needed: cash(ctx, amount), free });
}

function pay(
  ctx: Context,
  fromId: number | null,
  toId: number,
  quantity: number,
  reason: LedgerEntry['reason'],
): void {
  if (quantity > 0) checkNear(ctx, fromId, toId);
  if (fromId !== toId) moveGoods(ctx, { good: ctx.game.money, quantity, fromId, toId, reason });
}

export function experienceOf({ stats: { experience } }: Pick<Character, 'stats'>): number | undefined {
  return typeof experience === 'number' ? experience : undefined;
}

function takeAll(ctx: Context, fromId: number, toId: number): void {
  const room = ctx.store.kindOf(fromId) === 'room' ? getRoom(ctx, fromId) : undefined;
  const [from, to] = [getHolder(ctx, room?.placeId ?? fromId), getHolder(ctx, toId)];
  if (fromId === toId) reject('error.alreadyThere', { holder: to });
  const items = itemsOf(ctx, from.id).filter(
    (item) => ctx.game.items.isLoot(item) && (!room || item.roomId === room.id),
  );
  if (items.length === 0 && (room || holdings(ctx, from.id).every(({ free }) => free === 0)))
    reject('error.loot.none', { holder: room ?? from });
  checkNear(ctx, from.id, toId);
  ctx.title = message('loot.taken', { from: room ?? from, to });
  const taken = items.map(({ id }) => {
    const item = ctx.store.update('item', id, { holderId: toId, roomId: null, equipped: false });
    ctx.log('event.item.given', { what: stack(item), from, to });
    return item;
  });
  if (room) warnIfOverloaded(ctx, toId);
  else handGoods(ctx, from.id, toId);
  joinStacks(ctx, taken);
}

export const sharingOperations = {
  'money.split': command({
    about:
      "Splits `amount` (by default all that is there) of the money of `fromId` (by default the crew's ship; `null` is a reward from outside) evenly among `characterIds` (by default those who play tonight). The remainder goes to `shipId`. Result: `each`, `remainder`.",
    input: z.strictObject({
      ...people,
      amount: positiveSchema.optional(),
      fromId: idSchema.nullable().optional(),
      shipId: idSchema.optional(),
    }),
    run(ctx, input) {
      const among = recipients(ctx, input.characterIds);
      const from = input.fromId === null ? null : shipOr(ctx, 'fromId', input.fromId);
      const ship = shipOr(
        ctx,
        'shipId',
        input.shipId ?? (from && isOwn(ctx, from.id) && !('health' in from) ? from.id : undefined),
      );
      const amount =
        input.amount ??
        (from
          ? holding(ctx, from.id, ctx.game.money).free
          : reject('error.input.missing', { field: { field: 'amount' } }));
      if (from) checkFunds(ctx, from, Math.max(1, amount));
      const [each, remainder] = [Math.floor(amount / among.length), amount % among.length];
      for (const { id } of among) pay(ctx, from?.id ?? null, id, each, 'split');
      pay(ctx, from?.id ?? null, ship.id, remainder, 'split');
      ctx.log('event.stock.split', { people: among, each: cash(ctx, each) });
      if (remainder > 0) ctx.log('event.stock.remainder', { holder: ship, price: cash(ctx, remainder) });
      return { each, remainder };
    },
  }),

  'money.pool': command({
    about:
      "Each of `characterIds` (by default those who play tonight) gives `amount`, or all that they have, to `toId` (by default the crew's ship). Result: `total`.",
    input: z.strictObject({ ...people, amount: positiveSchema.optional(), toId: idSchema.optional() }),
    run(ctx, { characterIds, amount, toId }) {
      const to = shipOr(ctx, 'toId', toId);
      let total = 0;
      for (const from of recipients(ctx, characterIds).filter(({ id }) => id !== to.id)) {
        const share = amount ?? holding(ctx, from.id, ctx.game.money).free;
        checkFunds(ctx, from, share);
        pay(ctx, from.id, to.id, share, 'pooled');
        if (share > 0) ctx.log('event.stock.moved', { from, to, goods: cash(ctx, share) });
        total += share;
      }
      if (total === 0) reject('error.money.none');
      ctx.title = message('event.stock.pooled', { holder: to, price: cash(ctx, total) });
      ctx.emit('info', ctx.title);
      return { total };
    },
  }),

  'money.wages': command({
    about:
      "`fromId` (by default the crew's ship) pays `amount` to each of `characterIds` (by default those who play tonight).",
    input: z.strictObject({ ...people, amount: positiveSchema, fromId: idSchema.optional() }),
    run(ctx, { characterIds, amount, fromId }) {
      const from = shipOr(ctx, 'fromId', fromId);
      const paid = somebodyBut(recipients(ctx, characterIds), from);
      checkFunds(ctx, from, amount * paid.length);
      for (const { id } of paid) pay(ctx, from.id, id, amount, 'wages');
      ctx.log('event.stock.wages', { people: paid, each: cash(ctx, amount) });
    },
  }),

  'party.experience': command({
    about: 'Gives `amount` of experience to each of `characterIds` (by default those who play tonight).',
    input: z.strictObject({ ...people, amount: positiveSchema }),
    run(ctx, { characterIds, amount }) {
      const all = recipients(ctx, characterIds);
      for (const who of all) {
        const experience = (experienceOf(who) ?? 0) + amount;
        ctx.store.update('character', who.id, {
          stats: mergeStats(ctx, 'character', who.stats, { experience }),
        });
      }
      ctx.log('event.crew.experience', { people: all, amount });
    },
  }),

  'stock.takeAll': command({
    about:
      'Moves all the things and free goods of a person or place, or the things in a room, to `toId`, where like things join one stack.',
    input: z.strictObject({ fromId: idSchema, toId: idSchema }),
    run: (ctx, { fromId, toId }) => takeAll(ctx, fromId, toId),
  }),
};

function somebodyBut(all: Character[], { id }: Holder): Character[] {
  const others = all.filter((who) => who.id !== id);
  return others.length > 0 ? others : reject('error.input.nobody');
}
