import { z } from 'zod';
import { idSchema as id, type Records, type RecordsOf } from '../../core/records';
import { NAME_LIMIT, nameSchema, proseSchema } from '../../core/words';
import { commonKinds, signedSchema, statsSchema } from '../records';

/** The kinds that take tags and a picture. */
export const WORLD_KINDS = ['page', 'faction', 'character', 'place'] as const;
export const TEMPLATE_TYPES = ['item', 'module', 'foe', 'place'] as const;

/** A page or a faction. What it says is in its notes. */
const page = z.object({
  id,
  name: nameSchema,
  portrait: commonKinds.character.shape.portrait,
  archived: z.boolean(),
});

const tag = z.object({ id, recordId: id, text: nameSchema });

const template = z.object({
  id,
  name: nameSchema,
  description: proseSchema,
  type: z.enum(TEMPLATE_TYPES),
  /** The fields of what it makes. Like a stat block, it holds no ids. */
  blueprint: statsSchema,
  archived: z.boolean(),
});

const rollTable = z.object({
  id,
  name: nameSchema,
  /** A formula, such as `2d6`. */
  dice: z.string().max(NAME_LIMIT),
  archived: z.boolean(),
});

/** In its text, `[2d6]` is rolled and `[Name]` calls the table of that name. */
const tableRow = z.object({ id, tableId: id, low: signedSchema, high: signedSchema, text: proseSchema });

export const libraryKinds = { page, faction: page, tag, template, rollTable, tableRow };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof libraryKinds> {}
}

export type WorldKind = (typeof WORLD_KINDS)[number];
export type TemplateType = (typeof TEMPLATE_TYPES)[number];
export type Page = Records['page'];
export type Template = Records['template'];
export type RollTable = Records['rollTable'];
export type TableRow = Records['tableRow'];
