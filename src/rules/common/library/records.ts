import { z } from 'zod';
import { formulaSchema } from '../../core/notation';
import { idSchema as id, type Records, type RecordsOf } from '../../core/records';
import { nameSchema, proseSchema } from '../../core/words';
import { commonKinds, signedSchema } from '../model/records';

/** The kinds that take tags and a picture. */
export const WORLD_KINDS = ['page', 'faction', 'character', 'place'] as const;

/** A page or a faction. What it says is in its notes. */
const page = z.object({
  id,
  name: nameSchema,
  portrait: commonKinds.character.shape.portrait,
  archived: z.boolean(),
});

const rollTable = z.object({
  id,
  name: nameSchema,
  dice: formulaSchema,
  archived: z.boolean(),
});

/** In its text, `[2d6]` is rolled and `[Name]` calls the table of that name. */
const tableRow = z.object({ id, tableId: id, low: signedSchema, high: signedSchema, text: proseSchema });

const digest = z.string().max(64);

/**
 * One import of a record's notes from a file. Notes are outside undo, so it holds their digests, by which undo and
 * redo find the revisions to bring back. `…Before` is `null` for a note that it did not replace.
 */
const noteImport = z.object({
  id,
  recordId: id,
  folder: z.string(),
  path: z.string(),
  /** The tags that the file gave, a line each. */
  tags: z.string(),
  sheetBefore: digest.nullable(),
  sheetAfter: digest,
  gmBefore: digest.nullable(),
  gmAfter: digest,
});

export const libraryKinds = { page, faction: page, rollTable, tableRow, noteImport };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof libraryKinds> {}
}

export type WorldKind = (typeof WORLD_KINDS)[number];
export type Page = Records['page'];
export type RollTable = Records['rollTable'];
export type TableRow = Records['tableRow'];
export type NoteImport = Records['noteImport'];
