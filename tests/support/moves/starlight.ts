import { PERKS } from '#rules/starlight/content/perks';
import { CHARACTERISTICS, MOVEMENTS, RANGES, STAGES } from '#rules/starlight/stats';

export const favourites = [
  'starlight.attack',
  'starlight.defaultTurn',
  'starlight.surprise',
  'starlight.setRange',
];

export function moves({ one, id, flag, small, fighter }) {
  const shape = () => ({
    profession: one([undefined, 'main', 'none']),
    perks: one([[], [], [2]]),
    skill: small() - 2,
  });
  const roller = () => ({ characterId: id('character'), characteristic: one(CHARACTERISTICS), ...shape() });
  const actor = () => ({ characterId: one([undefined, fighter()]) });
  return {
    'starlight.createCharacter': () => ({
      name: 'Ёж',
      perks: [one(Object.values(PERKS))],
      items: ['spacesuit', 'rifle'],
    }),
    'starlight.randomCharacter': () => ({}),
    'starlight.setPerk': () => ({
      characterId: id('character'),
      index: one([undefined, 0, 2]),
      perk: one(Object.values(PERKS)),
    }),
    'starlight.removePerk': () => ({ characterId: id('character'), index: small() - 1 }),
    'starlight.check': () => ({
      rollers: [roller(), roller()],
      difficulty: small(),
      modifier: one([-3, 0, 0, 3]),
    }),
    'starlight.opposed': () => ({ first: roller(), second: roller() }),
    'starlight.surprise': () => ({}),
    'starlight.setStage': () => ({ stage: one(STAGES) }),
    'starlight.setRange': () => ({
      range: one(RANGES),
      ...actor(),
      targetIds: one([undefined, undefined, [fighter()]]),
    }),
    'starlight.pass': () => ({ toId: fighter() }),
    'starlight.reorder': () =>
      flag() ? { firstSide: one(['crew', 'enemy']) } : { characterIds: [fighter()] },
    'starlight.endTurn': () => ({ ...actor(), movement: one([null, ...MOVEMENTS]) }),
    'starlight.slipAway': actor,
    'starlight.flee': actor,
    'starlight.letGo': () => ({ characterId: fighter() }),
    'starlight.move': () => ({ ...actor(), movement: one(MOVEMENTS), targetId: one([undefined, fighter()]) }),
    'starlight.attack': () => ({
      attackerId: one([undefined, fighter()]),
      targetId: fighter(),
      movement: one([null, ...MOVEMENTS]),
    }),
    'starlight.defaultTurn': () => ({}),
    'starlight.revive': () => ({ characterId: id('character') }),
  };
}
