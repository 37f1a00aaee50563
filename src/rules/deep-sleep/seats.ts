import type { SeatRules } from '../common/model/seat';
import { baseKey } from '../core/prompts';
import { faultsOf } from './ship/faults';
import { CHARACTERISTICS, statsOf } from './stats';

const SKILL = 'skill:';

export const seats: SeatRules = {
  checks(who) {
    const stats = statsOf(who);
    return [
      ...CHARACTERISTICS.map((id) => ({ id, label: { field: id }, value: stats[id] })),
      ...stats.skills.map(({ code, name, level }) => ({
        id: `${SKILL}${code}`,
        label: name,
        value: { signed: level },
      })),
    ];
  },
  options: () => [],
  check: (who, id) => ({
    name: 'deep-sleep.check',
    input: {
      characterId: who.id,
      ...(id.startsWith(SKILL) ? { skill: id.slice(SKILL.length) } : { characteristic: id }),
    },
  }),
  choices(who, { key, characterId, choices }) {
    if (!baseKey(key).endsWith(':reroll')) return [];
    // Of a ship's roll, each of the crew may spend their own Fate, and nobody else's.
    const isOwnChoice = (id: string): boolean =>
      id.startsWith('fate:') ? id === `fate:${who.id}` : characterId === who.id;
    return choices.map(({ id }) => id).filter(isOwnChoice);
  },
  faults: (ctx, ship) => faultsOf(ctx, ship).map(({ label }) => label),
};
