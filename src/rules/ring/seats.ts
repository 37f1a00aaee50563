import { z } from 'zod';
import type { Character } from '../common/model/records';
import type { SeatRules } from '../common/model/seat';
import { isFields } from '../core/fields';
import { isSame } from '../core/store';
import { message, type Message } from '../core/words';
import { ABILITIES, statsOf } from './stats';

const roller = z.looseObject({ characterId: z.number(), spendVoid: z.boolean().optional() });

/** The commands whose first roll a point can be spent on, by the key of that roll. */
const FIRST_ROLLS: Record<string, string> = {
  'ring.check': 'check',
  'ring.opposed': 'opposed',
  'ring.attack': 'attack',
};

/** A request with a point spent by one of its rollers, wherever in it they stand. */
function withVoid(input: unknown, id: number): unknown {
  if (Array.isArray(input)) return input.map((each) => withVoid(each, id));
  if (!isFields(input)) return input;
  if (roller.safeParse(input).data?.characterId === id) return { ...input, spendVoid: true };
  return Object.fromEntries(Object.entries(input).map(([field, value]) => [field, withVoid(value, id)]));
}

function voidLabel(who: Character): Message {
  return message('phone.ring.spendVoid', { points: statsOf(who).voidPoints });
}

export const seats: SeatRules = {
  checks: (who) => ABILITIES.map((id) => ({ id, label: { field: id }, value: { signed: statsOf(who)[id] } })),
  options: (who) => (statsOf(who).voidPoints > 0 ? [{ id: 'void', label: voidLabel(who) }] : []),
  check: (who, ability, options) => ({
    name: 'ring.check',
    input: { rollers: [{ characterId: who.id, ability, spendVoid: options.includes('void') }] },
  }),
  choices(who, { key, characterId, choices }) {
    const ids = characterId === who.id ? choices.map(({ id }) => id) : [];
    // Waiving a hindrance is the GM's call.
    if (key.startsWith('before:')) return ids.includes('spend') ? ['roll', 'spend'] : [];
    return /^(swap:|counterWith)/.test(key) ? ids : [];
  },
  boost(who, { name, input }, key) {
    if (statsOf(who).voidPoints === 0 || FIRST_ROLLS[name] !== key || !isFields(input)) return undefined;
    const boosted = name === 'ring.attack' ? { ...input, spendVoid: true } : withVoid(input, who.id);
    return isSame(boosted, input) ? undefined : { label: voidLabel(who), input: boosted };
  },
};
