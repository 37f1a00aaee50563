import { isSame } from '../core/store';
import { content, type Text } from '../core/words';

/** In the order of the rule text. */
export const PROFESSIONS = [
  'briber',
  'forger',
  'administrator',
  'drifter',
  'leader',
  'tactician',
  'spacewalker',
  'driver',
  'programmer',
  'pilot',
  'mechanic',
  'electrician',
  'gunner',
  'cook',
  'medic',
  'trader',
  'seamstress',
  'guard',
  'navigator',
  'thief',
] as const;
export type Profession = (typeof PROFESSIONS)[number];

export const SLOTS = ['main', 'secondary'] as const;
export type Slot = (typeof SLOTS)[number];

/** The die whose face is that many good successes. */
export const SLOT_SIDES: Record<Slot, number> = { main: 6, secondary: 3 };

export interface HeldProfession {
  slot: Slot;
  name: Text;
  sides: number;
}

/** One of the twenty is held as its content key, and the GM's own as plain text. */
export function profession(id: Profession): Text {
  return content(`starlight.profession.${id}`);
}

export function shippedProfession(name: Text | null): Profession | undefined {
  return PROFESSIONS.find((id) => isSame(profession(id), name));
}

/** The main one first. */
export function professionsOf(stats: Record<`${Slot}Profession`, Text | null>): HeldProfession[] {
  const held: HeldProfession[] = [];
  for (const slot of SLOTS) {
    const name = slot === 'main' ? stats.mainProfession : stats.secondaryProfession;
    if (name !== null) held.push({ slot, name, sides: SLOT_SIDES[slot] });
  }
  return held;
}
