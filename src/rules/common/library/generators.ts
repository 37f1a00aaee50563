import { z } from 'zod';
import { pickNumber } from '../../core/amount';
import type { Context } from '../../core/context';
import { bullets, documentOf } from '../../core/document';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, nameSchema, type Named, type Param, type Text } from '../../core/words';
import { fitOut, planDie, roomCountSchema } from '../hulls/fit-out';
import { createItem } from '../items/item';
import { campaignOf, getHolder, getPlace, itemsOf } from '../model/lookup';
import type { Item } from '../model/records';
import { hasPlan } from '../model/rooms';
import type { FoeTemplate } from '../model/starter-content';
import { setTags } from '../model/tags';
import { findTemplate, ownTemplates, withOwn } from '../model/templates';
import { createPlace } from '../ships/places';
import { DERELICT, wreckPlace } from '../ships/wreck';
import { warnIfOverloaded } from '../stock/load';
import { counted, moveGoods } from '../stock/stock';
import { createFromFoe } from './templates';
import { NAME_KINDS, pickName, pickWord } from './word-lists';

const NAMES_OFFERED = 6;
const FINDS_IN_A_WRECK = 4;
const MOST_PARTS_FOUND = 3;
const JUNK_PRICES = [1, 2, 5, 10, 20, 40];

type Trait = 'trade' | 'look' | 'manner' | 'want' | 'secret' | 'fate' | 'hazard' | 'oddity';

function describe(ctx: Context, { id }: Named, traits: Trait[]): void {
  const lines = traits.map((list) => [content(`list.${list}`), ': ', pickWord(ctx, list)]);
  ctx.store.writeNote({ recordId: id, audience: 'gm', body: documentOf(bullets(lines)) });
}

function isLoot({ game }: Context, item: Item): boolean {
  return game.items.isLoot(item);
}

/** Games do not say which of their enemies are people, so it is those who breathe and have no claws. */
function isPerson(ctx: Context, foe: FoeTemplate): boolean {
  const fork = ctx.fork();
  const who = createFromFoe(fork, foe, foe.name);
  return ctx.game.air.breathes(fork, who) && itemsOf(fork, who.id).every((item) => isLoot(ctx, item));
}

function pickPerson(ctx: Context): FoeTemplate {
  const foes = Object.values(ctx.game.templates.foes);
  const people = foes.filter((foe) => isPerson(ctx, foe));
  return ctx.dialogue.pick('template', people.length > 0 ? people : foes);
}

/** Worn gear from the templates and odds and ends to sell, by turns, and a few of one kind of spare part. */
function scatterSalvage(ctx: Context, holderId: number, count: number): { items: Item[]; finds: Param[] } {
  const fork = ctx.fork();
  const gear = Object.keys(withOwn(ctx, ownTemplates(ctx)).items).filter((template) =>
    isLoot(ctx, createItem(fork, holderId, { template })),
  );
  const items = Array.from({ length: count }, (_, index) => {
    if (index % 2 === 1)
      return createItem(ctx, holderId, {
        name: pickWord(ctx, 'junk'),
        price: ctx.dialogue.pick('price', JUNK_PRICES),
      });
    const { id, conditionMax, ammoMax } = createItem(ctx, holderId, {
      template: ctx.dialogue.pick('gear', gear),
    });
    return ctx.store.update('item', id, {
      condition: conditionMax && pickNumber(ctx, 'condition', conditionMax + 1) - 1,
      ammo: ammoMax && Math.floor(ammoMax / pickNumber(ctx, 'ammo', 4)),
    });
  });
  const parts = ctx.game.goods.filter(({ id }) => id !== ctx.game.money);
  if (parts.length === 0) return { items, finds: items };
  const [{ id: good }, quantity] = [
    ctx.dialogue.pick('good', parts),
    pickNumber(ctx, 'parts', MOST_PARTS_FOUND),
  ];
  moveGoods(ctx, { good, quantity, toId: holderId, reason: 'found' });
  return { items, finds: [...items, counted(ctx, good, quantity)] };
}

export const generatorOperations = {
  'generate.names': command({
    verbatim: true,
    about: 'Suggests six names that are not in use, each a _text_ that any `name` takes. Result: `names`.',
    input: z.strictObject({ of: z.enum(NAME_KINDS).default('person') }),
    run(ctx, { of }) {
      const names: Text[] = [];
      while (names.length < NAMES_OFFERED) names.push(pickName(ctx, of, names));
      ctx.log('event.dice.names', { names });
      return { names };
    },
  }),
  'generate.npc': command({
    verbatim: true,
    about:
      "Makes an NPC with the statistics and gear of an enemy `template` (by default, some person's), and a note of who they are. Result: `id`.",
    input: z.strictObject({ name: nameSchema, template: z.string(), placeId: idSchema }).partial(),
    run(ctx, { name = pickName(ctx, 'person'), template, placeId }) {
      const foe = template === undefined ? pickPerson(ctx) : findTemplate(ctx, 'foes', template);
      const who = createFromFoe(ctx, foe, name, placeId);
      describe(ctx, who, ['trade', 'look', 'manner', 'want', 'secret']);
      ctx.log('event.crew.joined', { who });
      return { id: who.id };
    },
  }),
  'generate.wreck': command({
    verbatim: true,
    about:
      'Makes a damaged, airless ship with salvage aboard, and a note of what happened to it. With `rooms`, from 5 to 30, it has a deck plan. Result: `id`.',
    input: z.strictObject({ name: nameSchema.optional(), rooms: roomCountSchema.optional() }),
    run(ctx, { name = pickName(ctx, 'ship'), rooms }) {
      const place = wreckPlace(
        ctx,
        createPlace(ctx, { name, type: 'ship', description: pickWord(ctx, 'hulk'), ...DERELICT }),
      );
      describe(ctx, place, ['fate', 'hazard', 'oddity']);
      setTags(ctx, place.id, [content('list.tag.wreck')]);
      ctx.log('event.ship.added', { place });
      ctx.log('event.item.salvage', {
        holder: place,
        finds: scatterSalvage(ctx, place.id, Math.max(FINDS_IN_A_WRECK, Math.floor((rooms ?? 0) / 2))).finds,
      });
      if (rooms !== undefined) fitOut(ctx, place, rooms, planDie(ctx));
      return { id: place.id };
    },
  }),
  'generate.plan': command({
    verbatim: true,
    about:
      "Gives a place that has no deck plan one of `rooms` rooms: a wreck's if it is airless and not the crew's, and otherwise a sound ship's.",
    input: z.strictObject({ placeId: idSchema, rooms: roomCountSchema }),
    run(ctx, { placeId, rooms }) {
      const place = getPlace(ctx, placeId);
      if (hasPlan(ctx, placeId)) reject('error.room.hasPlan', { place });
      ctx.log('event.ship.room.planned', { place, count: rooms });
      fitOut(ctx, place, rooms, planDie(ctx));
    },
  }),

  'generate.salvage': command({
    verbatim: true,
    about:
      'Gives a person or place (by default the home base) `count` finds and some spare parts. Result: `ids`.',
    input: z.strictObject({ holderId: idSchema.optional(), count: z.int().min(1).max(20).default(3) }),
    run(ctx, { holderId = campaignOf(ctx).storeId, count }) {
      const holder = getHolder(ctx, holderId);
      const { items, finds } = scatterSalvage(ctx, holderId, count);
      ctx.log('event.item.salvage', { holder, finds });
      warnIfOverloaded(ctx, holderId);
      return { ids: items.map(({ id }) => id) };
    },
  }),
};
