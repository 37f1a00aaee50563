import { getCharacter } from '../../common/model/lookup';
import type { Character } from '../../common/model/records';
import { warningOfChanges } from '../../common/model/warnings';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { codeFor } from '../content/entries';
import { skillInput, withSkill } from '../content/skills';
import { setStats, statsOf, type Skill } from '../stats';

export function skillOf(who: Character, code: string): Skill | undefined {
  return statsOf(who).skills.find((skill) => skill.code === code);
}

export const skillOperations = {
  'deep-sleep.setSkill': command({
    about:
      "Gives or changes a skill: a starter one by its `code`, or the GM's own by `name` and `characteristic`. `level` 0 removes it.",
    input: skillInput.extend({ characterId: idSchema }),
    run(ctx, { characterId, ...input }) {
      const who = getCharacter(ctx, characterId);
      const before = skillOf(who, codeFor(input));
      warningOfChanges(ctx, who.id, () => {
        const changed = setStats(ctx, who.id, { skills: withSkill(statsOf(who).skills, input) });
        const after = skillOf(changed, codeFor(input));
        const skill = (after ?? before)?.name;
        if (changed !== who && skill)
          ctx.log('event.crew.sleep.skill', { who, skill, from: before?.level ?? 0, to: after?.level ?? 0 });
      });
    },
  }),
};
