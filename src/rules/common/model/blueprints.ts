import { z } from 'zod';
import { idSchema as id, type Records, type RecordsOf } from '../../core/records';
import { nameSchema, proseSchema } from '../../core/words';
import { amountSchema, commonKinds, PLACE_TYPES, positiveSchema, statsSchema } from './records';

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

export const TEMPLATE_TYPES = ['item', 'module', 'foe', 'place'] as const;

export const template = z
  .object({
    id,
    name: nameSchema,
    description: proseSchema,
    type: z.enum(TEMPLATE_TYPES),
    /** The fields of what it makes. Like a stat block, it holds no ids. */
    blueprint: statsSchema,
    archived: z.boolean(),
  })
  .refine(({ type, blueprint }) => BLUEPRINTS[type].safeParse(blueprint).success, { path: ['blueprint'] });
export type TemplateType = (typeof TEMPLATE_TYPES)[number];
export type Template = Records['template'];

export const templateKinds = { template };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof templateKinds> {}
}
