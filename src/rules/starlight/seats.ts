import type { SeatRules } from '../common/model/seat';
import { figure } from '../common/profiles/profile';
import { baseKey } from '../core/prompts';
import { content, message } from '../core/words';
import { professionsOf, SLOTS } from './professions';
import { CHARACTERISTICS, statsOf } from './stats';
import { isWounded } from './wounds';

/** Without one of these, a check has the usual difficulty of 1. */
const HARDER = [2, 3, 4, 5];

export const seats: SeatRules = {
  checks: (who) => CHARACTERISTICS.map((id) => ({ id, label: { field: id }, value: statsOf(who)[id] })),
  options(who) {
    const stats = statsOf(who);
    return [
      ...HARDER.map((level) => ({
        id: `difficulty:${level}`,
        label: level,
        group: content('phone.starlight.harder'),
      })),
      ...professionsOf(stats).map(({ slot, name, sides }) => ({
        id: slot,
        label: message('starlight.pool.profession', { name, sides }),
        group: content('phone.starlight.profession'),
      })),
      ...stats.perks.flatMap(({ kind, name, dice, drawback }, index) =>
        kind === 'ideal'
          ? []
          : [
              { id: `perk:${index}`, label: figure(name, { signed: dice }) },
              ...(drawback
                ? [{ id: `drawback:${index}`, label: figure(drawback.name, { signed: drawback.dice }) }]
                : []),
            ],
      ),
    ];
  },
  check(who, characteristic, options) {
    const numbers = (kind: string): number[] =>
      options.flatMap((id) => (id.startsWith(`${kind}:`) ? Number(id.slice(kind.length + 1)) : []));
    const roller = {
      characterId: who.id,
      characteristic,
      profession: SLOTS.find((slot) => options.includes(slot)),
      perks: numbers('perk'),
      drawbacks: numbers('drawback'),
    };
    return { name: 'starlight.check', input: { rollers: [roller], difficulty: numbers('difficulty')[0] } };
  },
  choices: (who, { key, characterId, choices }) =>
    baseKey(key) === 'howFar' && characterId === who.id ? choices.map(({ id }) => id) : [],
  wounds: (who) => (isWounded(who) ? [content('starlight.wounded')] : []),
};
