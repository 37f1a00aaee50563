import { z } from 'zod';
import { idSchema, type Records } from '../../core/records';
import { DAY, momentSchema } from '../../core/time';
import { nameSchema } from '../../core/words';
import { outlineSchema, pointSchema } from './outline';
import { ZONES } from './records';

export const DOOR_TYPES = ['door', 'opening', 'airlock'] as const;
export const DOOR_STATES = ['open', 'closed', 'locked'] as const;
export const BREACH_SIZES = ['pinhole', 'hole', 'gash'] as const;
/** From the best to the worst. */
export const AIR_STATES = ['breathable', 'thin', 'vacuum'] as const;

export const MOST_ROOMS = 1000;
export const MOST_DOORS = 4000;
export const MOST_DECKS = 99;
export const LARGEST_VOLUME = 1_000_000;

const id = idSchema;
const link = idSchema.nullable();
export const deckSchema = z.int().min(1).max(MOST_DECKS);
export const volumeSchema = z.number().min(0.1).max(LARGEST_VOLUME);

const room = z.object({
  id,
  name: nameSchema,
  placeId: id,
  deck: deckSchema,
  outline: outlineSchema,
  /** In cubic metres. Unless it was given, it follows the outline. */
  volume: volumeSchema,
  volumeGiven: z.boolean(),
  /** To the players. */
  known: z.boolean(),
  /** A player character has been in it. */
  visited: z.boolean(),
  searched: z.boolean(),
  archived: z.boolean(),
});

/** An end with no room is outside, or in a dock the inside of a place that has no plan. */
const door = z.object({
  id,
  placeId: id,
  roomId: link,
  toRoomId: link,
  /** The other place, for a dock. */
  toPlaceId: link,
  type: z.enum(DOOR_TYPES),
  state: z.enum(DOOR_STATES),
  secret: z.boolean(),
  /** How long it takes to pass, if not the usual time. */
  seconds: z.int().min(1).max(DAY).nullable(),
  /** Where it is drawn in each of its two ends. */
  marks: z.array(pointSchema).length(2),
  archived: z.boolean(),
});

/** A sealed one is archived. */
const breach = z.object({ id, roomId: id, placeId: id, size: z.enum(BREACH_SIZES), archived: z.boolean() });

/** The air of rooms that open doors join. Kept once for them all, it makes a door cost the same in any plan. */
const compartment = z.object({
  id,
  /** Its place, or the campaign for one that reaches across a dock. */
  scopeId: id,
  roomIds: z.array(id),
  capacity: z.int().min(1),
  /** As of `since`. From then on it changes by `rate` an hour, until it reaches `target`. */
  air: z.int().min(0),
  since: momentSchema,
  rate: z.int(),
  target: z.int().min(0),
  cause: z.enum(['still', 'outside', 'breach', 'supply', 'breathing']),
  state: z.enum(AIR_STATES),
});

/** A picture under one deck, to trace over. The players never get it. */
const backdrop = z.object({
  id,
  placeId: id,
  deck: deckSchema,
  portrait: z.string().max(64),
  /** Its top left and bottom right corners. */
  corners: z.array(pointSchema).length(2),
});

/** People on their way together, who refer to it by `walkId`. Its first three fields are their goal. */
const walk = z.object({
  id,
  placeId: id,
  roomId: link,
  zone: z.enum(ZONES),
  stage: z.enum(['waiting', 'stepping', 'halted', 'searching']),
  /** The door of the present step, if it has one, and where the step leads. */
  doorId: link,
  toPlaceId: id,
  toRoomId: link,
  toZone: z.enum(ZONES),
  /** They search the room when they get there. */
  search: z.boolean(),
});

export const deckKinds = { room, door, breach, compartment, backdrop, walk };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof deckKinds> {}
}

export type Room = Records['room'];
export type Door = Records['door'];
export type Breach = Records['breach'];
export type Compartment = Records['compartment'];
export type Backdrop = Records['backdrop'];
export type Walk = Records['walk'];
export type AirState = Compartment['state'];
