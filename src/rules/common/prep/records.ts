import { z } from 'zod';
import { idSchema as id, type Records, type RecordsOf } from '../../core/records';
import { momentSchema, spanSchema } from '../../core/time';
import { NAME_LIMIT, nameSchema, proseSchema } from '../../core/words';
import { goodSchema, positiveSchema } from '../model/records';

export const LINE_TYPES = ['scene', 'encounter', 'countdown', 'loot', 'secret', 'check', 'link'] as const;

/** One game night. Its note for players is the recap. */
const plan = z.object({
  id,
  name: nameSchema,
  state: z.enum(['draft', 'playing', 'played']),
  startedAt: momentSchema.nullable(),
  endedAt: momentSchema.nullable(),
  archived: z.boolean(),
});

const planLine = z.object({
  id,
  planId: id,
  type: z.enum(LINE_TYPES),
  position: z.int(),
  /** Empty where the line stands for a record, a template or a good, which has a name of its own. */
  text: proseSchema,
  /** Played, revealed, started or handed out. What is not moves on to the next plan. */
  done: z.boolean(),
  /** The linked record, or the prepared encounter. */
  targetId: id.nullable(),
  template: z.string().max(NAME_LIMIT).nullable(),
  good: goodSchema.nullable(),
  quantity: positiveSchema,
  seconds: spanSchema,
});

export const prepKinds = { plan, planLine };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof prepKinds> {}
}

export type Plan = Records['plan'];
export type PlanLine = Records['planLine'];
export type LineType = PlanLine['type'];
