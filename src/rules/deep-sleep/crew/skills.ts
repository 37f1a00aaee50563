import { z } from 'zod';
import { given } from '../../common/edit';
import { getCharacter } from '../../common/lookup';
import type { Character } from '../../common/records';
import { remarking } from '../../common/remarks';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { parseInput, reject } from '../../core/rejection';
import type { Text } from '../../core/words';
import { SKILLS } from '../content/skills';
import { setStats, skillSchema, statsOf, type Skill } from '../stats';

export function skillOf(who: Character, code: string): Skill | undefined {
  return statsOf(who).skills.find((skill) => skill.code === code);
}

export function starter<Entry>(entries: Record<string, Entry>, code: string | undefined): Entry | undefined {
  return code !== undefined && Object.hasOwn(entries, code) ? entries[code] : undefined;
}

/** Two people who write the same name have the same skill, and so can help each other. */
export function codeFor({ code, name }: { code?: string; name?: Text }): string {
  if (code !== undefined) return code;
  if (name === undefined) reject('error.input.missing', { field: { field: 'name' } });
  return `own:${typeof name === 'string' ? name.toLowerCase() : name.key}`;
}

/** A list with an entry added, replaced where it stands or, given only its code, taken out. */
export function withEntry<Entry extends { code: string }>(list: Entry[], entry: Entry | string): Entry[] {
  if (typeof entry === 'string') return list.filter(({ code }) => code !== entry);
  const index = list.findIndex(({ code }) => code === entry.code);
  return index < 0 ? [...list, entry] : list.with(index, entry);
}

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

export const skillOperations = {
  'deep-sleep.setSkill': command({
    about:
      "Gives or changes a skill: a starter one by its `code`, or the GM's own by `name` and `characteristic`. `level` 0 removes it.",
    input: skillInput.extend({ characterId: idSchema }),
    run(ctx, { characterId, ...input }) {
      const who = getCharacter(ctx, characterId);
      const before = skillOf(who, codeFor(input));
      remarking(ctx, who.id, () => {
        const changed = setStats(ctx, who.id, { skills: withSkill(statsOf(who).skills, input) });
        const after = skillOf(changed, codeFor(input));
        const skill = (after ?? before)?.name;
        if (changed !== who && skill)
          ctx.log('event.crew.sleep.skill', { who, skill, from: before?.level ?? 0, to: after?.level ?? 0 });
      });
    },
  }),
};
