import { z } from 'zod';
import { idSchema as id, type Records, type RecordsOf } from '../../core/records';
import { NAME_LIMIT, nameSchema, proseSchema } from '../../core/words';
import { signedSchema } from '../records';

const rollTable = z.object({
  id,
  name: nameSchema,
  /** A formula, such as `2d6`. */
  dice: z.string().max(NAME_LIMIT),
  archived: z.boolean(),
});

/** In its text, `[2d6]` is rolled and `[Name]` calls the table of that name. */
const tableRow = z.object({ id, tableId: id, low: signedSchema, high: signedSchema, text: proseSchema });

export const libraryKinds = { rollTable, tableRow };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof libraryKinds> {}
}

export type RollTable = Records['rollTable'];
export type TableRow = Records['tableRow'];
