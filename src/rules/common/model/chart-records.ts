import { z } from 'zod';
import { idSchema, type Records, type RecordsOf } from '../../core/records';
import { LONGEST_SPAN, momentSchema, spanSchema } from '../../core/time';
import { nameSchema } from '../../core/words';
import { LAST_HEX } from './hexes';
import { pointSchema } from './outline';

export const MOST_SYSTEMS = 5000;
export const MOST_LANES = 5000;
/** Fuel and food are reckoned in hundredths, so that a saving is never rounded away. */
export const PARTS_A_UNIT = 100;

export const fuelSchema = z.int().min(0).max(1_000_000);
export const lengthSchema = z.int().min(1).max(LONGEST_SPAN);

const id = idSchema;
const link = idSchema.nullable();
const coordinate = z.int().min(1).max(LAST_HEX);

const system = z.object({
  id,
  name: nameSchema,
  column: coordinate,
  row: coordinate,
  factionId: link,
  /** To the players. */
  known: z.boolean(),
  visited: z.boolean(),
  archived: z.boolean(),
});

/** It runs both ways, and any ship can take it whatever its reach. */
const lane = z.object({
  id,
  fromId: id,
  toId: id,
  seconds: lengthSchema,
  fuel: fuelSchema,
  known: z.boolean(),
});

/** The places that travel together refer to it by `voyageId`. It is removed when it ends. */
const voyage = z.object({
  id,
  placeId: id,
  /** A system or a place. */
  toId: id,
  hold: z.enum(['halted', 'dry']).nullable(),
  /** Seconds flown of the present leg, as of `since`. */
  progress: spanSchema,
  since: momentSchema,
  /** The hundredths of fuel that the present leg has yet to get, and how much of it can be flown without them. */
  owed: z.int().min(0),
  paidSeconds: spanSchema,
});

/** One that is still to be flown; the first is the present one. Off the chart it has no systems. */
const voyageLeg = z.object({
  id,
  voyageId: id,
  fromId: link,
  toId: link,
  /** Where on the chart it begins, which after a diversion is between systems. */
  origin: pointSchema,
  hexes: z.int().min(0),
  seconds: lengthSchema,
  /** In hundredths, before any saving. */
  fuel: z.int().min(0),
  byLane: z.boolean(),
});

export const chartKinds = { system, lane, voyage, voyageLeg };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof chartKinds> {}
}

export type StarSystem = Records['system'];
export type StarLane = Records['lane'];
export type Voyage = Records['voyage'];
export type VoyageLeg = Records['voyageLeg'];
