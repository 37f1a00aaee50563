import { z } from 'zod';
import { idSchema as id, type Records, type RecordsOf } from '../../core/records';
import { AUDIENCES } from '../../core/store';
import { nameSchema, proseSchema } from '../../core/words';
import { BREACH_SIZES, deckKinds, MOST_DOORS, MOST_ROOMS, volumeSchema } from './deck-records';
import { amountSchema, commonKinds, PLACE_TYPES, positiveSchema, statsSchema } from './records';

const MOST_PARTS = 50;
const NOT_ITS_OWN = { id: true, name: true, template: true, archived: true } as const;

const item = commonKinds.item
  .omit({
    ...NOT_ITS_OWN,
    holderId: true,
    roomId: true,
    leaking: true,
    foamUsed: true,
    equipped: true,
    drainRate: true,
    drainSince: true,
    destroyed: true,
  })
  .partial();
const module = commonKinds.module.omit({ ...NOT_ITS_OWN, placeId: true, roomId: true }).partial();

/** A room's place in the list. */
const index = z.int().min(0);

/** A deck plan apart from any place. */
export const packedPlanSchema = z.object({
  rooms: z
    .array(
      deckKinds.room.pick({ name: true, deck: true, outline: true }).extend({
        volume: volumeSchema.optional(),
        air: z.number().min(0).max(100).optional(),
        notes: z.partialRecord(z.enum(AUDIENCES), proseSchema).optional(),
        breaches: z.array(z.enum(BREACH_SIZES)).max(MOST_PARTS).optional(),
      }),
    )
    .max(MOST_ROOMS),
  doors: z
    .array(
      deckKinds.door
        .pick({ type: true, state: true, secret: true, seconds: true, marks: true })
        .partial()
        .extend({ from: index, to: index.nullable() }),
    )
    .max(MOST_DOORS),
});
export type PackedPlan = z.output<typeof packedPlanSchema>;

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
    .omit({
      id: true,
      name: true,
      description: true,
      portrait: true,
      airStarted: true,
      searchTableId: true,
      systemId: true,
      voyageId: true,
      larderId: true,
      travelTableId: true,
      fuelSpare: true,
      foodSpare: true,
      hungryDays: true,
      destroyed: true,
      archived: true,
    })
    .partial()
    .extend({
      type: z.enum(PLACE_TYPES).default('ship'),
      gauges: z
        .array(commonKinds.gauge.pick({ name: true, role: true, value: true, max: true }))
        .max(MOST_PARTS)
        .default([]),
      parts: z
        .array(module.extend({ name: nameSchema, room: index.optional() }))
        .max(MOST_PARTS)
        .default([]),
      plan: packedPlanSchema.optional(),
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
