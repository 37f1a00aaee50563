import { z } from 'zod';
import { given } from '../../common/model/edit';
import { parseInput } from '../../core/rejection';
import { skillSchema, type Characteristic, type Skill } from '../stats';
import { codeFor, starter, withEntry } from './entries';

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

export const skillInput = skillSchema
  .extend({ level: z.int().min(0).max(99), psionic: z.boolean() })
  .partial();

/** Fills a skill in from the one already known, or from the starter set. Level 0 takes it out. */
export function withSkill(skills: Skill[], input: z.output<typeof skillInput>): Skill[] {
  const code = codeFor(input);
  if (input.level === 0) return withEntry(skills, code);
  const known = skills.find((skill) => skill.code === code) ?? starter(SKILLS, code);
  return withEntry(
    skills,
    parseInput(skillSchema, { group: 'other', level: 1, ...known, ...given(input), code }),
  );
}
