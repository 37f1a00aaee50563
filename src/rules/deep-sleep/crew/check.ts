import { z } from 'zod';
import { isConscious } from '../../common/crew/character';
import { crewOf, getCharacter } from '../../common/lookup';
import type { Character } from '../../common/records';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message, type Message } from '../../core/words';
import { SKILLS } from '../content/skills';
import { fateRerolls } from '../fate';
import { opposedChance, rollOpposed } from '../opposed';
import {
  CHARACTERISTICS,
  codeSchema,
  houseRules,
  modifierSchema,
  statsOf,
  type Characteristic,
  type Skill,
} from '../stats';
import { oddsOf, rollTrial, type Trial } from '../trial';
import { skillOf, starter } from './skills';
import { getTrait, isInvocable, spendTrait, standingTraits, traitRerolls } from './traits';

/** What the GM may say about any roll. */
export const circumstances = z.strictObject({
  bonus: modifierSchema.default(0),
  complications: modifierSchema.min(0).default(0),
  /** Nothing can reroll it. */
  beyondControl: z.boolean().default(false),
});
export type Circumstances = z.output<typeof circumstances>;
export const PLAIN: Circumstances = circumstances.parse({});

export function circumstanceModifiers({ bonus, complications }: Circumstances): Modifier[] {
  return [
    { label: content('sleep.modifier.bonus'), value: bonus },
    { label: content('sleep.modifier.complications'), value: -complications },
  ];
}

export const approach = circumstances.extend({
  noSkill: modifierSchema.optional(),
  helperId: idSchema.optional(),
  /** The standing traits that count; left out, those that come unasked. */
  traits: z.array(codeSchema).max(200).optional(),
  invoke: codeSchema.optional(),
});

const roller = approach.extend({
  characterId: idSchema,
  characteristic: z.enum(CHARACTERISTICS).optional(),
  skill: codeSchema.optional(),
});
export type Roller = z.output<typeof roller>;

export interface Check extends Trial {
  who: Character;
  characteristic: Characteristic;
  invoke: string | undefined;
  objections: [key: string, reason: Message][];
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

export function planCheck(ctx: Context, input: Roller): Check {
  const who = getCharacter(ctx, input.characterId);
  const stats = statsOf(who);
  const skill = input.skill === undefined ? undefined : describeSkill(ctx, who, input.skill);
  const field =
    input.characteristic ??
    skill?.characteristic ??
    reject('error.input.missing', { field: { field: 'characteristic' } });
  const own = input.skill === undefined ? undefined : skillOf(who, input.skill);
  const helper = input.helperId === undefined ? undefined : getCharacter(ctx, input.helperId);
  const invoked = input.invoke === undefined ? undefined : getTrait(who, input.invoke);
  const standing = input.traits?.map((code) => getTrait(who, code)) ?? standingTraits(who, field);

  const modifiers: Modifier[] = [];
  if (own) modifiers.push({ label: own.name, value: own.level });
  else if (input.skill !== undefined)
    modifiers.push({
      label: content('sleep.modifier.noSkill'),
      value: input.noSkill ?? houseRules(ctx).noSkill,
    });
  if (helper) modifiers.push({ label: message('sleep.modifier.help', { who: helper }), value: 1 });
  modifiers.push(...[...new Set(standing)].map(({ name, modifier }) => ({ label: name, value: modifier })));
  if (invoked) modifiers.push({ label: invoked.name, value: 1 });

  const objections: Check['objections'] = [];
  if (!isConscious(who)) objections.push(['unable', message('forbid.unable', { who })]);
  if (skill?.psionic && !stats.psionics)
    objections.push(['psionics', message('event.crew.sleep.psionicsLocked', { who, skill: skill.name })]);
  const fits = (each: Skill): boolean =>
    input.skill === undefined ? each.characteristic === field : each.code === input.skill;
  if (helper && (helper === who || !isConscious(helper) || !statsOf(helper).skills.some(fits)))
    objections.push(['helper', message('sleep.forbid.helper', { who: helper })]);
  if (invoked && (invoked.used || !isInvocable(invoked)))
    objections.push([
      'trait',
      message(invoked.used ? 'sleep.forbid.traitUsed' : 'sleep.forbid.notInvocable', { trait: invoked.name }),
    ]);

  return {
    who,
    characteristic: field,
    invoke: input.invoke,
    objections,
    attempt: message(skill ? 'sleep.attempt.skill' : 'sleep.attempt', {
      who,
      field: { field },
      skill: skill?.name ?? null,
    }),
    base: stats[field],
    modifiers: [...modifiers, ...circumstanceModifiers(input)],
    rerolls(current) {
      const now = getCharacter(current, who.id);
      const traits = traitRerolls(current, now).filter(({ id }) => id !== `trait:${input.invoke}`);
      return input.beyondControl ? [] : [...fateRerolls(current, [now]), ...traits];
    },
  };
}

/** Has the GM overrule what stands in the way, and uses up an invoked trait. */
export function commitTo(ctx: Context, { who, invoke, objections }: Check): void {
  for (const [key, reason] of objections) ctx.forbid(`${key}:${who.id}`, reason);
  if (invoke !== undefined) spendTrait(ctx, who.id, invoke);
}

export const checkOperations = {
  'deep-sleep.check': command({
    about:
      'A check: 3d6 at or under the characteristic with its modifiers. A `skill` that the character lacks costs `noSkill`. Prompts: `check`; after a failure `check:reroll` (`stands`, `fate:ID` or `trait:CODE`) and `check:again`. Result: `passed`, `margin`.',
    input: roller,
    run(ctx, input) {
      const check = planCheck(ctx, input);
      commitTo(ctx, check);
      ctx.title = check.attempt;
      const { passed, margin } = rollTrial(ctx, 'check', check);
      return { passed, margin };
    },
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
