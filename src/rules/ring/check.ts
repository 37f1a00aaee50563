import { loadOf } from '../common/items/load';
import type { Character } from '../common/records';
import type { Context } from '../core/context';
import { tally } from '../core/modifiers';
import { chance, type Chance } from '../core/odds';
import { dice } from '../core/prompts';
import { content, message, type Message } from '../core/words';
import { itemStatsOf, statsOf, type Ability } from './stats';

export const CHECK_TARGET = 12;

type Hindrance = 'load' | 'heavySuit';

function hindrances(ctx: Context, who: Character, ability: Ability): Hindrance[] {
  const suit = ctx.store.find('item', who.suitId);
  const fullGravity = who.zone !== 'outside' && ctx.store.get('place', who.placeId).gravity === 'full';
  const physical = ability === 'body' || ability === 'dexterity';
  const found: Hindrance[] = [];
  if (loadOf(ctx, who).overloaded) found.push('load');
  if (physical && fullGravity && suit?.equipped && itemStatsOf(suit).heavy) found.push('heavySuit');
  return found;
}

export function checkChance(bonus: number, hindered: boolean): Chance {
  const goodFaces = Math.max(0, Math.min(20, 21 - CHECK_TARGET + bonus));
  return hindered ? chance(goodFaces ** 2, 400) : chance(goodFaces, 20);
}

export interface Checked {
  passed: boolean;
  /** `14 + 2 Tech = 16 against 12`. */
  working: Message;
}

export function rollCheck(
  ctx: Context,
  who: Character,
  ability: Ability,
  key: string,
  reason: Message,
): Checked {
  const bonus = statsOf(who)[ability];
  const against = hindrances(ctx, who, ability).map((hindrance) => content(`ring.hindrance.${hindrance}`));
  const hindered = against.length > 0;
  const faces = ctx.roll({
    key,
    reason: hindered ? message('ring.check.hindered', { check: reason, reasons: against }) : reason,
    dice: dice(hindered ? 2 : 1, 20),
    odds: { of: message('odds.success'), chance: checkChance(bonus, hindered) },
  });
  const { total, working } = tally(Math.min(...faces), [{ label: { field: ability }, value: bonus }]);
  const check = message('ring.check.working', { working, total, target: CHECK_TARGET });
  return {
    passed: total >= CHECK_TARGET,
    working: hindered ? message('ring.check.hindered', { check, reasons: against }) : check,
  };
}
