import { z } from 'zod';
import { momentSchema } from './time';

export const idSchema = z.int().min(1);

/** The one clock of a campaign. `target` is where a stopped advance was heading. */
const clock = z.object({ id: idSchema, now: momentSchema, target: momentSchema.nullable() });

const timer = z.object({ id: idSchema, type: z.string(), subjectId: idSchema, due: momentSchema });

export const coreKinds = { clock, timer };

export type RecordsOf<Kinds extends Record<string, z.ZodType>> = { [K in keyof Kinds]: z.output<Kinds[K]> };

/** Every kind of record. `common` and the games add theirs by declaration merging. */
export interface Records extends RecordsOf<typeof coreKinds> {}

export type Kind = keyof Records;
export type AnyRecord = Records[Kind];
export type Timer = Records['timer'];

/** Ids are unique across all kinds, so a record can refer to "a person or a place" with one number. */
export const CLOCK_ID = 1;
