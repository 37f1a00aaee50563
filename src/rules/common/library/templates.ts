import { z } from 'zod';
import type { Context } from '../../core/context';
import { command, view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { isSame } from '../../core/store';
import { nameSchema, proseSchema, type Named, type Text } from '../../core/words';
import { createCharacter } from '../crew/character';
import { suitIfNeeded } from '../encounters/foes';
import { createItem } from '../items/item';
import { TEMPLATE_TYPES, type Template } from '../model/blueprints';
import { given } from '../model/edit';
import { noteText } from '../model/links';
import { campaignOf, getHolder, getPlace, inPlay, itemsOf, kindAmong } from '../model/lookup';
import { statsSchema, type Character, type Item, type Place } from '../model/records';
import { roomsOf } from '../model/rooms';
import { gaugesOf, homeOf, modulesOf, warnIfOverdrawn } from '../model/ship';
import type { FoeTemplate } from '../model/starter-content';
import {
  findTemplate,
  keyOf,
  ownTemplates,
  readTemplate,
  type OwnTemplate,
  type ShipTemplate,
} from '../model/templates';
import { packPlan, unpackPlan } from '../rooms/packed-plan';
import { createModule } from '../ships/modules';
import { createPlace, launch } from '../ships/places';
import { warnIfOverloaded } from '../stock/load';
import { holding, moveGoods } from '../stock/stock';

type Fields = Omit<Template, 'id' | 'archived'>;

/** An NPC with an enemy's statistics, gear and money. */
export function createFromFoe(ctx: Context, foe: FoeTemplate, name: Text, placeId?: number): Character {
  const who = createCharacter(ctx, {
    name,
    type: 'npc',
    healthMax: foe.healthMax,
    stats: foe.stats,
    placeId,
  });
  for (const template of foe.items) {
    const { role } = findTemplate(ctx, 'items', template);
    createItem(ctx, who.id, { template, equipped: role !== 'suit' });
  }
  moveGoods(ctx, { good: ctx.game.money, quantity: foe.money, toId: who.id, reason: 'found' });
  suitIfNeeded(ctx, who);
  return who;
}

export function createFromShip(
  ctx: Context,
  { name, description, blueprint }: ShipTemplate,
  patch: Partial<Place>,
): Place {
  const { gauges, parts, plan, ...fields } = blueprint;
  const place = createPlace(
    ctx,
    { name, description, ...fields, ...given(patch) },
    { fields: {}, gauges, modules: [] },
  );
  const rooms = plan ? unpackPlan(ctx, place, plan) : [];
  for (const { room = -1, ...part } of parts)
    createModule(ctx, place.id, { ...part, roomId: rooms[room]?.id });
  return place;
}

function build(ctx: Context, template: OwnTemplate, name: Text, holderId: number | undefined): Named {
  const { id, description } = template;
  switch (template.type) {
    case 'item':
      return createItem(ctx, getHolder(ctx, holderId ?? campaignOf(ctx).storeId).id, {
        template: keyOf(id),
        name,
      });
    case 'module':
      return createModule(ctx, getPlace(ctx, holderId ?? homeOf(ctx).id).id, { template: keyOf(id), name });
    case 'foe': {
      const who = createFromFoe(ctx, findTemplate(ctx, 'foes', keyOf(id)), name, holderId);
      ctx.store.writeNote({ recordId: who.id, audience: 'gm', body: description });
      return who;
    }
    case 'place':
      return createFromShip(ctx, template, { name });
  }
}

function asNew(item: Item): Item {
  return { ...item, condition: item.conditionMax, ammo: item.ammoMax, air: item.airMax };
}

/** Items, modules and enemies are saved as new; a place as it stands, since it may be meant as a wreck. */
function fieldsFrom(ctx: Context, id: number): Fields {
  const kind = kindAmong(ctx, ['item', 'module', 'character', 'place'], id);
  const words = ({
    name,
    description,
  }: Pick<Item, 'name' | 'description'>): Pick<Fields, 'name' | 'description'> => ({ name, description });
  switch (kind) {
    case 'item': {
      const item = ctx.store.get(kind, id);
      return { ...words(item), type: kind, blueprint: { ...asNew(item), quantity: 1 } };
    }
    case 'module': {
      const module = ctx.store.get(kind, id);
      return { ...words(module), type: kind, blueprint: { ...module, condition: module.conditionMax } };
    }
    case 'character': {
      const { name, healthMax, stats } = ctx.store.get(kind, id);
      // Enemies are given suits where they need them, and their first item is taken for their weapon.
      const parts = itemsOf(ctx, id)
        .filter(({ role }) => role !== 'suit')
        .toSorted((a, b) => Number(b.role === 'weapon') - Number(a.role === 'weapon'))
        .map(asNew);
      const money = holding(ctx, id, ctx.game.money).quantity;
      const description = ctx.resolved('description', () => noteText(ctx, ctx.store.note(id, 'gm')));
      return { name, description, type: 'foe', blueprint: { healthMax, stats, money, parts } };
    }
    case 'place': {
      const place = ctx.store.get(kind, id);
      const rooms = roomsOf(ctx, id).map((room) => room.id);
      const parts = modulesOf(ctx, id).map((part) => ({
        ...part,
        ...(part.roomId !== null && { room: rooms.indexOf(part.roomId) }),
      }));
      const plan = rooms.length > 0 && { plan: packPlan(ctx, id) };
      return {
        ...words(place),
        type: kind,
        blueprint: { ...place, gauges: gaugesOf(ctx, id), parts, ...plan },
      };
    }
  }
}

/** Keeps only what a blueprint holds, and tries it out, so that no template is stored that cannot be used. */
function write(ctx: Context, before: Template | undefined, fields: Fields): { id: number } {
  const { blueprint } = readTemplate({ ...fields, id: 0, archived: false });
  const what = before
    ? ctx.store.update('template', before.id, { ...fields, blueprint })
    : ctx.store.create('template', { ...fields, blueprint, archived: false });
  build(ctx.fork(), readTemplate(what), what.name, undefined);
  if (what !== before)
    ctx.log(before ? 'event.campaign.library.rewritten' : 'event.campaign.library.added', { what });
  return { id: what.id };
}

const editable = z.strictObject({ name: nameSchema, description: proseSchema, blueprint: statsSchema });

export const templateOperations = {
  'template.save': command({
    about:
      'Saves an item, module, character (as an enemy) or place as a template, over any of that type and name. Wherever a `template` key is taken, it is `own:ID`. Result: `id`.',
    input: z.strictObject({ id: idSchema, name: nameSchema.optional() }),
    run(ctx, { id, name }) {
      const found = fieldsFrom(ctx, id);
      const fields = { ...found, name: name ?? found.name };
      const namesake = ownTemplates(ctx).find(
        (each) => each.type === fields.type && isSame(each.name, fields.name),
      );
      return write(ctx, namesake, fields);
    },
  }),
  'template.create': command({
    about: 'Adds a template from its [blueprint](library.md#templates). Result: `id`.',
    input: editable.extend({ type: z.enum(TEMPLATE_TYPES), description: proseSchema.default('') }),
    run: (ctx, fields) => write(ctx, undefined, fields),
  }),
  'template.edit': command({
    about:
      'Changes a template; `blueprint` may hold just the fields that change. What was made from it stays as it is.',
    input: editable.partial().extend({ id: idSchema }),
    run(ctx, { id, ...patch }) {
      const before = inPlay(ctx.store.get('template', id));
      return write(ctx, before, {
        ...before,
        ...given(patch),
        blueprint: { ...before.blueprint, ...patch.blueprint },
      });
    },
  }),
  'template.use': command({
    about:
      'Makes an item, module, NPC or place from a template. The first three go to `holderId`; a place belongs to the crew if `ours`. Result: `id`.',
    input: z.strictObject({
      id: idSchema,
      name: nameSchema.optional(),
      holderId: idSchema.optional(),
      ours: z.boolean().optional(),
    }),
    run(ctx, { id, name, holderId, ours }) {
      const template = readTemplate(inPlay(ctx.store.get('template', id)));
      const what = build(ctx, template, name ?? template.name, holderId);
      ctx.log('event.campaign.library.used', { what, template });
      if (holderId !== undefined && template.type === 'item') warnIfOverloaded(ctx, holderId);
      if (template.type === 'place') launch(ctx, ctx.store.update('place', what.id, given({ ours })));
      if (template.type === 'module') warnIfOverdrawn(ctx, ctx.store.get('module', what.id).placeId);
      return { id: what.id };
    },
  }),
  'view.templates': view({ about: "The GM's own templates.", input: z.strictObject({}), run: ownTemplates }),
  'view.template': view({
    about: 'One template, even a removed one.',
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => readTemplate(ctx.store.get('template', id)),
  }),
};
