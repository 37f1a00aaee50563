// The GM's own templates, in the shapes that a game's starter templates have.
import { z } from 'zod';
import type { Context } from '../../core/context';
import { parseInput, reject } from '../../core/rejection';
import { nameSchema } from '../../core/words';
import type { FoeTemplate, ItemTemplate, ModuleTemplate } from '../game';
import { amountSchema, commonKinds, PLACE_TYPES, positiveSchema, statsSchema } from '../records';
import type { Template, TemplateType } from './records';

const MOST_PARTS = 50;
const NOT_ITS_OWN = { id: true, name: true, template: true, archived: true } as const;

const item = commonKinds.item
  .omit({
    ...NOT_ITS_OWN,
    holderId: true,
    equipped: true,
    drainRate: true,
    drainSince: true,
    destroyed: true,
  })
  .partial();
const module = commonKinds.module.omit({ ...NOT_ITS_OWN, placeId: true }).partial();

/** An enemy's items and a ship's modules are copies, so a template depends on no other record. */
export const BLUEPRINTS = {
  item: item.omit({ description: true }),
  module: module.omit({ description: true, installed: true, switchedOn: true }),
  foe: z.object({
    healthMax: positiveSchema,
    stats: statsSchema.default({}),
    money: amountSchema.default(0),
    parts: z
      .array(item.extend({ name: nameSchema }))
      .max(MOST_PARTS)
      .default([]),
  }),
  place: commonKinds.place
    .omit({ id: true, name: true, description: true, portrait: true, destroyed: true, archived: true })
    .partial()
    .extend({
      type: z.enum(PLACE_TYPES).default('ship'),
      gauges: z
        .array(commonKinds.gauge.pick({ name: true, role: true, value: true, max: true }))
        .max(MOST_PARTS)
        .default([]),
      parts: z
        .array(module.extend({ name: nameSchema }))
        .max(MOST_PARTS)
        .default([]),
    }),
};

export type Blueprints = { [Type in TemplateType]: z.output<(typeof BLUEPRINTS)[Type]> };

/** A template whose blueprint has been read. */
export type OwnTemplate = {
  [Type in TemplateType]: Omit<Template, 'type' | 'blueprint'> & { type: Type; blueprint: Blueprints[Type] };
}[TemplateType];

export type ShipTemplate = Extract<OwnTemplate, { type: 'place' }>;

export function readTemplate(template: Template): OwnTemplate {
  // The schema is chosen by the type; the checker cannot pair the two unions up.
  return { ...template, blueprint: parseInput(BLUEPRINTS[template.type], template.blueprint) } as OwnTemplate;
}

export function ownTemplates(ctx: Context): OwnTemplate[] {
  return ctx.store.all('template').flatMap((template) => (template.archived ? [] : readTemplate(template)));
}

/** `own:12` is the GM's template 12, and `own:12/0` the first of its parts. */
export function keyOf(id: number, part?: number): string {
  return part === undefined ? `own:${id}` : `own:${id}/${part}`;
}

export function isOwnKey(key: string | undefined): boolean {
  return key?.startsWith('own:') ?? false;
}

interface Offered {
  items: ItemTemplate;
  modules: ModuleTemplate;
  foes: FoeTemplate;
}

type Templates = { [Of in keyof Offered]: Record<string, Offered[Of]> };

/** The game's starter templates and these of the GM's, by key. */
export function withOwn(ctx: Context, own: OwnTemplate[], { parts: withParts = false } = {}): Templates {
  const { items, modules, foes } = ctx.game.templates;
  const all: Templates = { items: { ...items }, modules: { ...modules }, foes: { ...foes } };
  for (const { id, name, description, type, blueprint } of own) {
    if (type === 'item') all.items[keyOf(id)] = { ...blueprint, name, description };
    else if (type === 'module') all.modules[keyOf(id)] = { ...blueprint, name, description };
    else if (type === 'foe') {
      const { parts, ...fields } = blueprint;
      all.foes[keyOf(id)] = {
        ...fields,
        name,
        description,
        items: parts.map((_part, index) => keyOf(id, index)),
      };
      if (withParts) parts.forEach((part, index) => (all.items[keyOf(id, index)] = part));
    }
  }
  return all;
}

/** A starter template, or one of the GM's. */
export function findTemplate<Of extends keyof Offered>(ctx: Context, of: Of, key: string): Offered[Of] {
  const id = Number(/^own:(\d+)/.exec(key)?.[1]);
  const own = ctx.store.find('template', id || null);
  const all: Templates = own ? withOwn(ctx, [readTemplate(own)], { parts: true }) : ctx.game.templates;
  const templates: Record<string, Offered[Of]> = all[of];
  return (
    (Object.hasOwn(templates, key) ? templates[key] : undefined) ??
    reject('error.input.notOneOf', {
      field: 'template',
      options: Object.keys(withOwn(ctx, ownTemplates(ctx))[of]),
    })
  );
}

/** The GM's templates of ships by key, for a game that has starter ships of its own to offer beside them. */
export function ownShips(ctx: Context): Record<string, ShipTemplate> {
  return Object.fromEntries(
    ownTemplates(ctx).flatMap((each) => (each.type === 'place' ? [[keyOf(each.id), each]] : [])),
  );
}

/** Only what came from a starter template is marked with it. */
export function starterKey(key: string | undefined): string | null {
  return key === undefined || isOwnKey(key) ? null : key;
}
