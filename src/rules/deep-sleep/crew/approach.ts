// What the GM may say about any 3d6 roll, a person's or a ship's.
import { z } from 'zod';
import { getCharacter, isConscious } from '../../common/model/lookup';
import type { Character } from '../../common/model/records';
import type { Context } from '../../core/context';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message, type Message } from '../../core/words';
import { codeSchema, modifierSchema, statsOf, type Skill, type Trait } from '../stats';
import type { UnderRoll } from '../under-roll';
import { getTrait, isInvocable, spendTrait } from './traits';

export const approach = z.strictObject({
  bonus: modifierSchema.default(0),
  complications: modifierSchema.min(0).default(0),
  /** Nothing can reroll it. */
  beyondControl: z.boolean().default(false),
  rerollSuccess: z.boolean().optional(),
  noSkill: modifierSchema.optional(),
  helperId: idSchema.optional(),
  /** The standing traits that count; left out, those that come unasked. */
  traits: z.array(codeSchema).max(200).optional(),
  invoke: codeSchema.optional(),
});
export type Approach = z.output<typeof approach>;

export const PLAIN: Approach = approach.parse({});

export type Objection = [key: string, reason: Message];

/** Whoever makes a roll. A ship's station may have nobody at it. */
interface Maker {
  who: Character | undefined;
  standing: Trait[];
  /** Whether a helper who has this skill is of any use. */
  fits(skill: Skill): boolean;
}

export function weighApproach(
  ctx: Context,
  given: Approach,
  maker: Maker,
): Pick<UnderRoll, 'modifiers' | 'begin' | 'rerollSuccess'> & { objections: Objection[] } {
  const { who } = maker;
  const traitOf = (code: string): Trait => getTrait(who ?? reject('error.sleep.nobodyForTrait'), code);
  const helper = given.helperId === undefined ? undefined : getCharacter(ctx, given.helperId);
  const invoked = given.invoke === undefined ? undefined : traitOf(given.invoke);
  const standing = new Set(given.traits?.map(traitOf) ?? maker.standing);
  const objections: Objection[] = [];
  if (
    helper &&
    (helper.id === who?.id ||
      !isConscious(helper) ||
      !statsOf(helper).skills.some((skill) => maker.fits(skill)))
  )
    objections.push(['helper', message('sleep.forbid.helper', { who: helper })]);
  if (invoked && (invoked.used || !isInvocable(invoked)))
    objections.push([
      'trait',
      message(invoked.used ? 'sleep.forbid.traitUsed' : 'sleep.forbid.notInvocable', { trait: invoked.name }),
    ]);
  return {
    objections,
    rerollSuccess: given.rerollSuccess,
    modifiers: [
      ...(helper ? [{ label: message('sleep.modifier.help', { who: helper }), value: 1 }] : []),
      ...[...standing].map(({ name, modifier }) => ({ label: name, value: modifier })),
      ...(invoked ? [{ label: invoked.name, value: 1 }] : []),
      { label: content('sleep.modifier.bonus'), value: given.bonus },
      { label: content('sleep.modifier.complications'), value: -given.complications },
    ],
    begin: (current) => who && invoked && spendTrait(current, who.id, invoked.code),
  };
}
