import { z } from 'zod';
import { foesInPlay } from '../../common/model/combatants';
import { given } from '../../common/model/edit';
import { crewOf, getCharacter } from '../../common/model/lookup';
import type { Character } from '../../common/model/records';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { parseInput, reject } from '../../core/rejection';
import { message, nameSchema, proseSchema } from '../../core/words';
import { codeFor, starter, withEntry } from '../content/entries';
import { TRAITS } from '../content/traits';
import {
  CHARACTERISTICS,
  codeSchema,
  modifierSchema,
  setStats,
  statsOf,
  traitSchema,
  type Characteristic,
  type Trait,
} from '../stats';
import type { Reroll } from '../under-roll';

export function getTrait(who: Character, code: string): Trait {
  return (
    statsOf(who).traits.find((trait) => trait.code === code) ?? reject('error.sleep.noTrait', { who, code })
  );
}

/** It is good for +1 or a reroll, once a scene. */
export function isInvocable({ good, modifier }: Trait): boolean {
  return good && modifier === 0;
}

/** The traits that count in every check of a characteristic, unless the GM says otherwise. */
export function standingTraits(who: Pick<Character, 'stats'>, field: Characteristic): Trait[] {
  return statsOf(who).traits.filter(({ appliesTo }) => appliesTo === field);
}

export function spendTrait(ctx: Context, id: number, code: string): void {
  const who = ctx.store.get('character', id);
  setStats(ctx, id, { traits: withEntry(statsOf(who).traits, { ...getTrait(who, code), used: true }) });
}

export function traitRerolls(ctx: Context, who: Character): Reroll[] {
  return statsOf(who)
    .traits.filter((trait) => isInvocable(trait) && !trait.used)
    .map(({ code, name: trait }) => ({
      id: `trait:${code}`.slice(0, 100),
      label: message('sleep.reroll.trait', { trait }),
      pay() {
        spendTrait(ctx, who.id, code);
        ctx.log('event.check.sleep.traitReroll', { who, trait });
      },
    }));
}

export function refreshTraits(ctx: Context): void {
  for (const who of [...crewOf(ctx), ...foesInPlay(ctx)])
    setStats(ctx, who.id, { traits: statsOf(who).traits.map((trait) => ({ ...trait, used: false })) });
}

export const traitInput = z
  .strictObject({
    code: codeSchema,
    name: nameSchema,
    description: proseSchema,
    good: z.boolean(),
    modifier: modifierSchema,
    appliesTo: z.enum(CHARACTERISTICS).nullable(),
    used: z.boolean(),
  })
  .partial();

export function withTrait(traits: Trait[], input: z.output<typeof traitInput>): Trait[] {
  const code = codeFor(input);
  const known = traits.find((trait) => trait.code === code) ?? starter(TRAITS, code);
  return withEntry(traits, parseInput(traitSchema, { good: true, ...known, ...given(input), code }));
}

export const traitOperations = {
  'deep-sleep.setTrait': command({
    about:
      "Gives or changes a trait: a starter one by its `code`, or the GM's own by `name`. A `modifier` is standing, and comes unasked on checks of `appliesTo`.",
    input: traitInput.extend({ characterId: idSchema }),
    run(ctx, { characterId, ...input }) {
      const who = getCharacter(ctx, characterId);
      const { traits } = statsOf(who);
      const changed = setStats(ctx, who.id, { traits: withTrait(traits, input) });
      if (changed === who) return;
      const isNew = statsOf(changed).traits.length > traits.length;
      ctx.log(isNew ? 'event.crew.sleep.traitGained' : 'event.crew.sleep.traitChanged', {
        who,
        trait: getTrait(changed, codeFor(input)).name,
      });
    },
  }),
  'deep-sleep.removeTrait': command({
    about: 'Takes a trait away.',
    input: z.strictObject({ characterId: idSchema, code: codeSchema }),
    run(ctx, { characterId, code }) {
      const who = getCharacter(ctx, characterId);
      ctx.log('event.crew.sleep.traitLost', { who, trait: getTrait(who, code).name });
      setStats(ctx, who.id, { traits: withEntry(statsOf(who).traits, code) });
    },
  }),
  'deep-sleep.newScene': command({
    about: 'Begins a new scene, in which every trait can be invoked again.',
    input: z.strictObject({}),
    run(ctx) {
      refreshTraits(ctx);
      ctx.log('event.campaign.sleep.scene');
    },
  }),
};
