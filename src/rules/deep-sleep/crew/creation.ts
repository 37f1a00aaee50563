import { z } from 'zod';
import { createCharacter } from '../../common/crew/character';
import { statsSchema, type Character } from '../../common/model/records';
import { aboveMaximum, warnAbout } from '../../common/model/warnings';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { sum } from '../../core/prompts';
import { parseInput } from '../../core/rejection';
import { message, NAME_LIMIT, nameSchema, type Message, type Text } from '../../core/words';
import { skillInput, withSkill } from '../content/skills';
import { POOL_PER_POINT } from '../pools';
import {
  CHARACTERISTICS,
  HIGHEST_SKILL,
  sleepStats,
  statsOf,
  USUAL_RANGE,
  type CharacterStats,
} from '../stats';
import { traitInput, withTrait } from './traits';

/** What a new character has to spend. */
export const BUDGET = { characteristics: 52, skills: 5, goodTraits: 2, badTraits: 1 };
export const HIGHEST_STARTING_SKILL = 2;
const PARTS = ['characteristics', 'skills', 'goodTraits', 'badTraits'] as const;

export function outsideRange<Field extends string>(
  who: Text | { id: number; name: Text },
  fields: readonly Field[],
  values: Record<Field, number>,
): Message[] {
  return fields
    .filter((field) => values[field] < USUAL_RANGE.least || values[field] > USUAL_RANGE.most)
    .map((field) =>
      message('event.crew.sleep.outsideRange', {
        who,
        field: { field },
        value: values[field],
        ...USUAL_RANGE,
      }),
    );
}

function outsideRules(who: Parameters<typeof outsideRange>[0], stats: CharacterStats): Message[] {
  return [
    ...outsideRange(who, CHARACTERISTICS, stats),
    ...stats.skills.flatMap(({ name: skill, level, psionic }) => [
      ...(level > HIGHEST_SKILL
        ? [message('event.crew.sleep.skillTooHigh', { who, skill, level, most: HIGHEST_SKILL })]
        : []),
      ...(psionic && !stats.psionics ? [message('event.crew.sleep.psionicsLocked', { who, skill })] : []),
    ]),
  ];
}

export function characterWarnings(_ctx: Context, who: Character): Message[] {
  const stats = statsOf(who);
  return [
    ...aboveMaximum(who, ['stress', stats.stress, stats.stressMax || null]),
    ...(who.type === 'foe' ? [] : outsideRules(who, stats)),
  ];
}

function pointsLeft(stats: CharacterStats): typeof BUDGET {
  const good = stats.traits.filter((trait) => trait.good).length;
  return {
    characteristics: BUDGET.characteristics - sum(CHARACTERISTICS.map((field) => stats[field])),
    skills: BUDGET.skills - sum(stats.skills.map(({ level }) => level)),
    goodTraits: BUDGET.goodTraits - good,
    badTraits: BUDGET.badTraits - (stats.traits.length - good),
  };
}

function overspent(stats: CharacterStats): Message[] {
  const left = pointsLeft(stats);
  return [
    ...PARTS.filter((part) => left[part] < 0).map((part) =>
      message('event.crew.sleep.overspent', { part: { key: `sleep.budget.${part}` }, over: -left[part] }),
    ),
    ...stats.skills
      .filter(({ level }) => level > HIGHEST_STARTING_SKILL)
      .map(({ name: skill, level }) =>
        message('event.crew.sleep.startsTooHigh', { skill, level, most: HIGHEST_STARTING_SKILL }),
      ),
  ];
}

function unspent(stats: CharacterStats): Message[] {
  const left = pointsLeft(stats);
  return PARTS.filter((part) => left[part] > 0).map((part) =>
    message('event.crew.sleep.unspent', { part: { key: `sleep.budget.${part}` }, left: left[part] }),
  );
}

const build = z.strictObject({
  stats: statsSchema.default({}),
  skills: z.array(skillInput).max(200).default([]),
  traits: z.array(traitInput).max(200).default([]),
});

function statsFrom({ stats, skills, traits }: z.output<typeof build>): CharacterStats {
  return parseInput(sleepStats.character, {
    ...stats,
    skills: skills.reduce(withSkill, []),
    traits: traits.reduce(withTrait, []),
  });
}

export const creationOperations = {
  'deep-sleep.createCharacter': command({
    about:
      'Makes a player character, with `skills` and `traits` as `deep-sleep.setSkill` and `deep-sleep.setTrait` take them. Points overspent or left over are warnings. Result: `id`.',
    input: build.extend({ name: nameSchema, player: z.string().max(NAME_LIMIT).default('') }),
    run(ctx, { name, player, ...input }) {
      const stats = statsFrom(input);
      const who = createCharacter(ctx, { name, player, stats });
      ctx.log('event.crew.joined', { who });
      warnAbout(ctx, who.id);
      for (const warning of [...overspent(stats), ...unspent(stats)]) ctx.emit('warning', warning);
      return { id: who.id };
    },
  }),
  'deep-sleep.budget': query({
    about: 'For a character in the making: the points `left`, `health`, `stress`, and `warnings`.',
    input: build,
    run(_ctx, input) {
      const stats = statsFrom(input);
      return {
        left: pointsLeft(stats),
        health: stats.body * POOL_PER_POINT,
        stress: stats.will * POOL_PER_POINT,
        warnings: [...overspent(stats), ...outsideRules({ key: 'party.new' }, stats)],
      };
    },
  }),
};
