import type { Character } from '#rules/common/model/records';
import { SKILLS } from '#rules/deep-sleep/content/skills';
import { statsOf, type Skill } from '#rules/deep-sleep/stats';
import type { Translator } from '#words/translator';

export type KnownSkill = Omit<Skill, 'level'>;

/** The starter skills and whatever else these people have, in the order of the alphabet. */
export function knownSkills(people: Character[], { say, language }: Translator): KnownSkill[] {
  const all = [...people.flatMap((who) => statsOf(who).skills), ...Object.values(SKILLS)];
  return [...new Map(all.map((skill) => [skill.code, skill])).values()].toSorted((a, b) =>
    say(a.name).localeCompare(say(b.name), language),
  );
}
