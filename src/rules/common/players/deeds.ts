// All that a player can do to the campaign by themselves. A deed becomes a command only if all that it names is theirs.
import { Context } from '../../core/context';
import { parseRoll } from '../../core/pasted-roll';
import { reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { stack } from '../items/hand-over';
import { crewOf, itemsOf, type Holder } from '../model/lookup';
import { LARGEST_AMOUNT, type Character, type Item } from '../model/records';
import type { Order } from '../model/seat';
import { figure, withDetails } from '../profiles/profile';
import { counted } from '../stock/stock';
import { receiversOf } from './seat-sheet';

export type Deed =
  | { type: 'roll'; text: string }
  | { type: 'check'; check: string; options: string[] }
  | { type: 'ammo'; itemId: number; change: number }
  | { type: 'equip'; itemId: number; equipped: boolean }
  | { type: 'give'; itemId: number; toId: number; quantity?: number }
  | { type: 'pay'; good: string; toId: number; quantity: number };

/** A player character who is in play. */
export function seatedCharacter(ctx: Context, id: number): Character | undefined {
  const who = ctx.store.kindOf(id) === 'character' ? ctx.store.get('character', id) : undefined;
  return who?.type === 'player' && !who.archived ? who : undefined;
}

export function playerIds(ctx: Context): number[] {
  return crewOf(ctx).flatMap(({ id, type }) => (type === 'player' ? id : []));
}

function ownItem(ctx: Context, who: Character, id: number): Item {
  return itemsOf(ctx, who.id).find((item) => item.id === id) ?? reject('error.phone.notYours');
}

function receiver(ctx: Context, who: Character, id: number): Holder {
  return receiversOf(ctx, who).find((each) => each.id === id) ?? reject('error.phone.notAtHand');
}

function planCheck(ctx: Context, who: Character, id: string, chosen: string[]): Order & { what: Message } {
  const { seats } = ctx.game;
  const check = seats.checks(who).find((each) => each.id === id) ?? reject('error.phone.noSuchCheck');
  const options = seats.options(who).filter((each) => chosen.includes(each.id));
  if (options.length !== chosen.length) reject('error.phone.noSuchCheck');
  const details = options.map(({ group, label }) => (group ? figure(group, label) : label));
  return {
    ...seats.check(who, id, chosen),
    what: message('phone.deed.check', { check: withDetails(check.label, details) }),
  };
}

/** The command for a deed, and `what` it is called while it waits for the GM. */
export function planDeed(ctx: Context, who: Character, deed: Deed): Order & { what: Message } {
  switch (deed.type) {
    case 'roll': {
      const { text } = deed;
      parseRoll(text);
      return { name: 'dice.roll', input: { text }, what: message('phone.deed.roll', { text }) };
    }
    case 'check':
      return planCheck(ctx, who, deed.check, deed.options);
    case 'ammo': {
      const { id, name, ammo: before, ammoMax } = ownItem(ctx, who, deed.itemId);
      const ammo = (before ?? reject('error.phone.noAmmo')) + deed.change;
      if (ammo < 0) reject('error.phone.noAmmo');
      if (deed.change > 0 && ammo > (ammoMax ?? LARGEST_AMOUNT)) reject('error.phone.full');
      const what = message('phone.deed.ammo', { item: name, change: { signed: deed.change } });
      return { name: 'item.edit', input: { id, ammo }, what };
    }
    case 'equip': {
      const { id, name } = ownItem(ctx, who, deed.itemId);
      const what = message(deed.equipped ? 'phone.deed.equip' : 'phone.deed.stow', { item: name });
      return { name: 'item.equip', input: { id, equipped: deed.equipped }, what };
    }
    case 'give': {
      const item = ownItem(ctx, who, deed.itemId);
      const { toId, quantity = item.quantity } = deed;
      const what = message('phone.deed.give', {
        what: stack({ ...item, quantity }),
        to: receiver(ctx, who, toId),
      });
      return { name: 'item.give', input: { id: item.id, toId, quantity }, what };
    }
    case 'pay': {
      const { good, toId, quantity } = deed;
      const what = message('phone.deed.give', {
        what: counted(ctx, good, quantity),
        to: receiver(ctx, who, toId),
      });
      return { name: 'stock.move', input: { holderId: who.id, toId, good, quantity }, what };
    }
  }
}
