import { z } from 'zod';
import { idSchema, type Records, type RecordsOf } from '../../core/records';
import { LONGEST_SPAN, MINUTE, momentSchema } from '../../core/time';
import { NAME_LIMIT, nameSchema } from '../../core/words';
import { amountSchema } from './records';

const id = idSchema;
const rate = z.int().min(0).max(1000);
const MOST_HAGGLED = 90;
export const haggleSchema = z.int().min(-MOST_HAGGLED).max(MOST_HAGGLED);

/** A place that trades. Its figures are percentages. */
const port = z.object({
  id,
  placeId: id,
  /** What the crew pays of a listed price, and what it gets. */
  buyRate: rate,
  sellRate: rate,
  /** What a successful haggle is worth. */
  haggleWorth: haggleSchema.min(0),
  /** How far the prices of the next basket move in the crew's favour. */
  haggle: haggleSchema,
  /** Its list is up on the players' screen. */
  shown: z.boolean(),
});

export const SUPPLIES = ['fuel', 'food'] as const;

/** A line of a port's price list. */
const ware = z.object({
  id,
  portId: id,
  name: nameSchema,
  type: z.enum(['good', 'supply', 'item']),
  /** The good, the supply or the item's template. An item without one is plain gear. */
  code: z.string().max(NAME_LIMIT).nullable(),
  price: amountSchema,
});

const debt = z.object({
  id,
  name: nameSchema,
  /** A person or a place. */
  debtorId: id,
  /** A person, a place or a faction. */
  creditorId: id.nullable(),
  amount: amountSchema,
  /** The interest for one period. */
  percent: z.number().min(0).max(1000),
  every: z.int().min(MINUTE).max(LONGEST_SPAN),
  instalment: amountSchema,
  /** `null` once it is paid off. */
  due: momentSchema.nullable(),
});

export const tradeKinds = { port, ware };
export const debtKinds = { debt };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof tradeKinds & typeof debtKinds> {}
}

export type Port = Records['port'];
export type Ware = Records['ware'];
export type Debt = Records['debt'];
export type Supply = (typeof SUPPLIES)[number];
