import { z } from 'zod';
import { crewOf, getCharacter, isConscious } from '../../common/model/lookup';
import type { Character } from '../../common/model/records';
import { haggleAt } from '../../common/trade/port';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message } from '../../core/words';
import { starter } from '../content/entries';
import { SKILLS } from '../content/skills';
import { opposedChance, rollOpposed } from '../opposed';
import { CHARACTERISTICS, codeSchema, houseRules, statsOf, type Characteristic, type Skill } from '../stats';
import { oddsOf, rollUnder, type UnderRoll } from '../under-roll';
import { approach, weighApproach, type Objection } from './approach';
import { fateRerolls } from './fate';
import { skillOf } from './skills';
import { standingTraits, traitRerolls } from './traits';

const roller = approach.extend({
  characterId: idSchema,
  characteristic: z.enum(CHARACTERISTICS).optional(),
  skill: codeSchema.optional(),
});
export type Roller = z.output<typeof roller>;

export interface Check extends UnderRoll {
  who: Character;
  characteristic: Characteristic;
  objections: Objection[];
}

/** A skill that someone lacks is known from the starter set or from whoever has it. */
export function describeSkill(ctx: Context, who: Character, code: string): Omit<Skill, 'level'> | undefined {
  return (
    skillOf(who, code) ??
    starter(SKILLS, code) ??
    crewOf(ctx)
      .map((other) => skillOf(other, code))
      .find(Boolean)
  );
}

export function planCheck(ctx: Context, input: Roller, who = getCharacter(ctx, input.characterId)): Check {
  const stats = statsOf(who);
  const skill = input.skill === undefined ? undefined : describeSkill(ctx, who, input.skill);
  const field =
    input.characteristic ??
    skill?.characteristic ??
    reject('error.input.missing', { field: { field: 'characteristic' } });
  const own = input.skill === undefined ? undefined : skillOf(who, input.skill);
  const {
    modifiers: added,
    objections: doubts,
    ...approached
  } = weighApproach(ctx, input, {
    who,
    standing: standingTraits(who, field),
    fits: (each) => (input.skill === undefined ? each.characteristic === field : each.code === input.skill),
  });
  const modifiers: Modifier[] = [];
  if (own) modifiers.push({ label: own.name, value: own.level });
  else if (input.skill !== undefined)
    modifiers.push({
      label: content('sleep.modifier.noSkill'),
      value: input.noSkill ?? houseRules(ctx).noSkill,
    });
  const objections: Check['objections'] = [];
  if (!isConscious(who)) objections.push(['unable', message('forbid.unable', { who })]);
  if (skill?.psionic && !stats.psionics)
    objections.push(['psionics', message('event.crew.sleep.psionicsLocked', { who, skill: skill.name })]);
  return {
    ...approached,
    who,
    characteristic: field,
    objections: [...objections, ...doubts],
    attempt: message(skill ? 'sleep.attempt.skill' : 'sleep.attempt', {
      who,
      field: { field },
      skill: skill?.name ?? null,
    }),
    base: stats[field],
    modifiers: [...modifiers, ...added],
    rerolls(current) {
      const now = current.store.get('character', who.id);
      const traits = traitRerolls(current, now).filter(({ id }) => id !== `trait:${input.invoke}`);
      return input.beyondControl ? [] : [...fateRerolls(current, [now]), ...traits];
    },
  };
}

/** Has the GM overrule what stands in the way. */
export function commitTo(ctx: Context, { who, objections }: Check): void {
  for (const [key, reason] of objections) ctx.forbid(`${key}:${who.id}`, reason);
}

export const checkOperations = {
  'deep-sleep.check': command({
    about:
      'A check: 3d6 at or under the characteristic with its modifiers. A `skill` that the character lacks costs `noSkill`. Prompts: `check`; after a failure, or with `rerollSuccess` after any dice, `check:reroll` (`stands`, `fate:ID` or `trait:CODE`) and `check:again`. Result: `passed`, `margin`, `target`, `total`, `outcome`.',
    input: roller,
    run(ctx, input) {
      const check = planCheck(ctx, input);
      commitTo(ctx, check);
      ctx.title = check.attempt;
      const { passed, margin, figures } = rollUnder(ctx, 'check', check);
      return { passed, margin, ...figures };
    },
  }),
  'deep-sleep.haggle': command({
    about:
      "Haggles at a port with a check, by default of the Trade skill. Success moves the prices of its next basket by the port's `haggleWorth`. Prompts as for `deep-sleep.check`. Result: `passed`, `haggle`.",
    input: roller.extend({ portId: idSchema }),
    run: (ctx, { portId, ...haggler }) =>
      haggleAt(ctx, portId, haggler.characterId, () => {
        const check = planCheck(ctx, {
          ...haggler,
          skill: haggler.skill ?? (haggler.characteristic ? undefined : 'trade'),
        });
        commitTo(ctx, check);
        return rollUnder(ctx, 'check', check).passed;
      }),
  }),

  'deep-sleep.opposed': command({
    about:
      'An opposed roll: success beats failure, then the larger margin, then the defender. Prompts: `opposed`, then for whoever is losing `opposed:attacker:reroll` or `opposed:defender:reroll`. Result: `winnerId`.',
    input: z.strictObject({ attacker: roller, defender: roller }),
    run(ctx, input) {
      const [attacker, defender] = [planCheck(ctx, input.attacker), planCheck(ctx, input.defender)];
      commitTo(ctx, attacker);
      commitTo(ctx, defender);
      ctx.title = message('sleep.prompt.opposed', { attacker: attacker.attempt, defender: defender.attempt });
      const [winner, loser] = rollOpposed(ctx, 'opposed', attacker, defender)
        ? [attacker, defender]
        : [defender, attacker];
      ctx.log('event.check.sleep.opposed', { winner: winner.who, loser: loser.who });
      return { winnerId: winner.who.id };
    },
  }),
  'deep-sleep.checkOdds': query({
    about:
      "A check's `target`, its `working`, the exact `chance`, that `withReroll`, and `objections`. With a `defender`: the same of theirs, and the chance to `win`.",
    input: z.strictObject({ attacker: roller, defender: roller.optional() }),
    run(ctx, input) {
      const attacker = planCheck(ctx, input.attacker);
      const defender = input.defender && planCheck(ctx, input.defender);
      return {
        ...oddsOf(ctx, attacker),
        objections: [...attacker.objections, ...(defender?.objections ?? [])].map(([, reason]) => reason),
        defender: defender ? oddsOf(ctx, defender) : null,
        win: defender ? opposedChance(attacker, defender) : null,
      };
    },
  }),
};
