import type { Characteristic, Skill } from '../stats';

const BY_GROUP: Record<Skill['group'], Record<string, Characteristic>> = {
  personal: {
    athletics: 'body',
    survival: 'body',
    stealth: 'reflexes',
    attention: 'mind',
    persuasion: 'charisma',
    deception: 'charisma',
    composure: 'will',
  },
  combat: {
    melee: 'body',
    heavyWeapons: 'body',
    shooting: 'reflexes',
    dodging: 'reflexes',
    tactics: 'mind',
    demolitions: 'mind',
    intimidation: 'will',
  },
  ship: {
    piloting: 'reflexes',
    spacewalking: 'reflexes',
    repair: 'mind',
    systems: 'mind',
    sensors: 'mind',
    navigation: 'mind',
    command: 'charisma',
  },
  other: {
    medicine: 'mind',
    hacking: 'mind',
    science: 'mind',
    trade: 'charisma',
    streetwise: 'charisma',
    telepathy: 'will',
    telekinesis: 'will',
  },
};
const PSIONIC = ['telepathy', 'telekinesis'];

export const SKILLS: Record<string, Omit<Skill, 'level'>> = Object.fromEntries(
  (['personal', 'combat', 'ship', 'other'] as const).flatMap((group) =>
    Object.entries(BY_GROUP[group]).map(([code, characteristic]) => [
      code,
      { code, group, characteristic, name: { key: `sleep.skill.${code}` }, psionic: PSIONIC.includes(code) },
    ]),
  ),
);
