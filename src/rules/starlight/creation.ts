import { z } from 'zod';
import { createCharacter } from '../common/crew/character';
import { createItem } from '../common/items/item';
import { crewOf } from '../common/model/lookup';
import { positiveSchema, type Character } from '../common/model/records';
import { warnAbout } from '../common/model/warnings';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { isSame } from '../core/store';
import { NAME_LIMIT, nameSchema, type Text } from '../core/words';
import { idealPerk, starterPerks } from './content/perks';
import { IDEAL_BONUSES, idealBonus } from './perks';
import { profession, PROFESSIONS } from './professions';
import { CHARACTERISTICS, HEALTH, starlightStats, STARTING_LEVEL, type CharacterStats } from './stats';

/** How many names there are in the locale files. */
export const NAMES = 16;

const recruitSchema = z.strictObject({
  name: nameSchema,
  player: z.string().max(NAME_LIMIT).optional(),
  type: z.enum(['player', 'npc']).optional(),
  placeId: idSchema.optional(),
  healthMax: positiveSchema.default(HEALTH.hero),
  ...starlightStats.character.pick({ mainProfession: true, secondaryProfession: true, perks: true }).shape,
  items: z.array(z.string()).max(50).default([]),
});
type Recruit = z.output<typeof recruitSchema>;

/** Makes a character whose characteristics follow from their ideal perks, with their arms and armour on. */
export function recruit(
  ctx: Context,
  { mainProfession, secondaryProfession, perks, items, ...fields }: Recruit,
  more: Partial<CharacterStats> = {},
): Character {
  const levels = CHARACTERISTICS.map((each): [string, number] => [
    each,
    STARTING_LEVEL + idealBonus(perks, each),
  ]);
  const stats = { ...Object.fromEntries(levels), mainProfession, secondaryProfession, perks, ...more };
  const who = createCharacter(ctx, { ...fields, stats });
  ctx.log('event.crew.joined', { who });
  for (const template of items) {
    const item = createItem(ctx, who.id, { template });
    const isWorn = item.role === 'suit' && ctx.store.get('character', who.id).suitId === null;
    if (isWorn) ctx.store.update('character', who.id, { suitId: item.id, seal: 'open' });
    if (isWorn || item.role === 'weapon' || item.role === 'armor')
      ctx.store.update('item', item.id, { equipped: true });
  }
  warnAbout(ctx, who.id);
  return who;
}

function pickName(ctx: Context): Text {
  const crew = crewOf(ctx);
  const names = Array.from({ length: NAMES }, (_, index) => ({ key: `starlight.name.${index + 1}` }));
  const unused = names.filter((name) => !crew.some((person) => isSame(person.name, name)));
  return ctx.dialogue.pick('name', unused.length > 0 ? unused : names);
}

function pickTwo<Option>(ctx: Context, key: string, options: readonly Option[]): [Option, Option] {
  const first = ctx.dialogue.pick(key, options);
  const others = options.filter((each) => each !== first);
  return [first, ctx.dialogue.pick(key, others)];
}

export const creationOperations = {
  'starlight.createCharacter': command({
    about:
      'Makes a character by the rules: characteristics are 1 plus the ideal perks. One of the twenty professions is given as `{"key": "starlight.profession.guard"}`. `items` are keys of item templates. Result: `id`.',
    input: recruitSchema,
    run: (ctx, input) => ({ id: recruit(ctx, input).id }),
  }),
  'starlight.randomCharacter': command({
    verbatim: true,
    about: 'Makes a hero with random perks, professions and a weapon. Result: `id`.',
    input: recruitSchema.pick({ name: true, player: true, placeId: true }).partial(),
    run(ctx, { name = pickName(ctx), ...fields }) {
      const [major, minor] = pickTwo(ctx, 'ideal', CHARACTERISTICS);
      const [main, secondary] = pickTwo(ctx, 'profession', PROFESSIONS);
      const who = recruit(ctx, {
        ...fields,
        name,
        healthMax: HEALTH.hero,
        mainProfession: profession(main),
        secondaryProfession: profession(secondary),
        perks: [
          idealPerk(major, IDEAL_BONUSES[0]),
          idealPerk(minor, IDEAL_BONUSES[1]),
          ctx.dialogue.pick('medal', starterPerks('medal')),
          ctx.dialogue.pick('flaw', starterPerks('flaw')),
        ],
        items: [ctx.dialogue.pick('weapon', ['knife', 'pistol', 'revolver', 'blaster']), 'leatherJacket'],
      });
      return { id: who.id };
    },
  }),
};
