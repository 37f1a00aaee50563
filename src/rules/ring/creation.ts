import { z } from 'zod';
import { createCharacter } from '../common/crew/character';
import { createItem } from '../common/items/item';
import { crewOf } from '../common/model/lookup';
import { moveGoods } from '../common/stock/stock';
import type { Context } from '../core/context';
import { writeSum } from '../core/formula';
import { command } from '../core/operation';
import { dice, sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { isSame } from '../core/store';
import { message, NAME_LIMIT, nameSchema, type Text } from '../core/words';
import { ABILITIES, HOLOS, STORY_FIELDS } from './stats';

/** How many entries each table of starter flavour has in the locale files. */
export const FLAVOUR_TABLES = { name: 20, origin: 6, background: 12, drive: 12, looks: 12 };
type Flavour = keyof typeof FLAVOUR_TABLES;

const STARTING_GEAR = ['flashlight', 'crowbar', 'multitool', 'knife', 'radio', 'tether'];

function entriesOf(table: Flavour): Text[] {
  return Array.from({ length: FLAVOUR_TABLES[table] }, (_, index) => ({ key: `ring.${table}.${index + 1}` }));
}

function pickName(ctx: Context): Text {
  const crew = crewOf(ctx);
  const unused = entriesOf('name').filter((name) => !crew.some((person) => isSame(person.name, name)));
  return ctx.dialogue.pick('name', unused.length > 0 ? unused : entriesOf('name'));
}

export const creationOperations = {
  'ring.randomCharacter': command({
    verbatim: true,
    about:
      'Rolls up a character with a light suit and one piece of gear. Prompts: `abilities` (two d4 for each, the second taken from the first), `health`, `holos`. Result: `id`.',
    input: z.strictObject({
      name: nameSchema.optional(),
      player: z.string().max(NAME_LIMIT).optional(),
      placeId: idSchema.optional(),
    }),
    run(ctx, { name = pickName(ctx), ...fields }) {
      const pairs = ctx.roll({
        key: 'abilities',
        reason: message('ring.prompt.abilities', { name }),
        dice: dice(8, 4),
      });
      const health = ctx.rollOne('health', message('ring.prompt.health', { name }), 8);
      const holos = ctx.roll({
        key: 'holos',
        reason: message('ring.prompt.holos', { name }),
        dice: dice(3, 10),
      });

      const abilities = ABILITIES.map((ability, index) => {
        const terms = [pairs[index * 2] ?? 0, -(pairs[index * 2 + 1] ?? 0)];
        return { ability, terms, value: sum(terms) };
      });
      const flavour = STORY_FIELDS.map((table): [string, Text] => [
        table,
        ctx.dialogue.pick(table, entriesOf(table)),
      ]);
      const stats = {
        ...Object.fromEntries(abilities.map(({ ability, value }) => [ability, value])),
        ...Object.fromEntries(flavour),
      };
      const who = createCharacter(ctx, { ...fields, name, healthMax: health, stats });
      for (const template of ['lightSuit', ctx.dialogue.pick('gear', STARTING_GEAR)])
        createItem(ctx, who.id, { template });
      moveGoods(ctx, { good: HOLOS, quantity: sum(holos), toId: who.id, reason: 'found' });

      ctx.title = message('event.crew.joined', { who });
      ctx.log('event.crew.ring.rolledUp', {
        who,
        abilities: abilities.map(({ ability, terms, value }) =>
          message('ring.creation.ability', { ability: { field: ability }, sum: writeSum(terms), value }),
        ),
        health,
        holos: sum(holos),
      });
      return { id: who.id };
    },
  }),
};
