import { z } from 'zod';
import { CALENDARS } from '../../core/calendar';
import { idSchema, type Records, type RecordsOf } from '../../core/records';
import { DAY, HOUR, LONGEST_SPAN, MINUTE, momentSchema, spanSchema } from '../../core/time';
import { NAME_LIMIT, nameSchema, proseSchema } from '../../core/words';
import { fuelSchema } from './chart-records';

export const LARGEST_AMOUNT = 1_000_000_000;
export const HIGHEST_CONDITION = 99;

export const amountSchema = z.int().min(0).max(LARGEST_AMOUNT);
export const positiveSchema = z.int().min(1).max(LARGEST_AMOUNT);
export const signedSchema = z.int().min(-LARGEST_AMOUNT).max(LARGEST_AMOUNT);
export const goodSchema = z.string().max(NAME_LIMIT);

/** A game's own stat block. It is the only JSON in a record, and holds no ids. */
export const statsSchema = z.record(z.string(), z.unknown());
export type Stats = z.output<typeof statsSchema>;

const id = idSchema;
const link = idSchema.nullable();
/** The hash of a stored picture. */
const portrait = z.string().max(64).nullable();
const secondOfDay = z
  .int()
  .min(0)
  .max(DAY - 1);

/** `null` in both means that the object has no Condition, which is not the same as broken. */
const wearing = {
  condition: z.int().min(0).max(HIGHEST_CONDITION).nullable(),
  conditionMax: z.int().min(1).max(HIGHEST_CONDITION).nullable(),
  /** The good that repairs it. */
  part: goodSchema.nullable(),
};

export const ZONES = ['inside', 'airless', 'outside'] as const;
export const ITEM_ROLES = ['gear', 'weapon', 'armor', 'suit', 'lifeSupport', 'tools'] as const;
export const PLACE_TYPES = ['ship', 'station', 'vehicle', 'site'] as const;
export const ATMOSPHERES = ['breathable', 'airless', 'vacuum'] as const;
export const GRAVITIES = ['full', 'low', 'zero'] as const;
export const MODULE_ROLES = ['other', 'lifeSupport', 'workshop'] as const;
const GAUGE_ROLES = ['other', 'fuel', 'air', 'food'] as const;
export const STATUSES = ['active', 'down', 'dead'] as const;
export const STOP_RULES = ['always', 'whenEmpty', 'never'] as const;
export const JOB_EFFECTS = ['condition', 'integrity', 'gauge'] as const;

const flow = z.int().min(1).max(100_000);
const pace = z.int().min(1).max(DAY);

/** The figures of rooms, air and walking that the GM may set. */
const deckRules = {
  /** In cubic metres a minute. */
  pinholeFlow: flow,
  holeFlow: flow,
  supplyFlow: flow,
  /** What one person uses up in an hour. */
  breathLitres: z.int().min(0).max(100_000),
  doorSeconds: pace,
  airlockSeconds: pace,
  crossingSeconds: pace,
  searchSeconds: pace,
  /** The air to spare on turning back. */
  marginSeconds: z.int().min(0).max(DAY),
  /** How many times faster a leaking suit drains. */
  leakFactor: z.int().min(1).max(1000),
};

export const USUAL_DECK_RULES = {
  pinholeFlow: 1,
  holeFlow: 10,
  supplyFlow: 10,
  breathLitres: 500,
  doorSeconds: MINUTE,
  airlockSeconds: 3 * MINUTE,
  crossingSeconds: 10 * MINUTE,
  searchSeconds: 10 * MINUTE,
  marginSeconds: 10 * MINUTE,
  leakFactor: 10,
};

export const USUAL_CHART_RULES = { mealTime: 18 * HOUR, mealSize: 1, chartShown: false };

/** A place's fields when it is nowhere and has no larder. No template or copy takes them along. */
export const UNCHARTED = {
  systemId: null,
  voyageId: null,
  larderId: null,
  travelTableId: null,
  fuelSpare: 0,
  foodSpare: 0,
  hungryDays: 0,
};

export const USUAL_DRIVE = {
  secondsPerHex: DAY,
  fuelPerHex: 1,
  secondsPerLeg: 0,
  longestLeg: null,
  travelSeconds: 2 * DAY,
};

const campaign = z.object({
  id,
  name: nameSchema,
  /** The home base, where things go when no place is named. */
  storeId: id,
  /** Daily working hours; `null` is round the clock. */
  workFrom: secondOfDay.nullable(),
  workUntil: secondOfDay.nullable(),
  /** Whether suits run out of air. */
  suitAir: z.boolean(),
  refillSeconds: z.int().min(MINUTE).max(DAY),
  ...deckRules,
  /** When those aboard a place with a larder eat, and how much each. */
  mealTime: secondOfDay,
  mealSize: z.int().min(0).max(1000),
  /** The chart is on the players' screen even while no ship of theirs is under way. */
  chartShown: z.boolean(),
  calendar: z.enum(CALENDARS),
  firstDay: z.int().min(0),
  stats: statsSchema,
});

const place = z.object({
  id,
  name: nameSchema,
  type: z.enum(PLACE_TYPES),
  /** The crew's own, as opposed to a wreck or a stranger's dock. */
  ours: z.boolean(),
  description: proseSchema,
  portrait,
  atmosphere: z.enum(ATMOSPHERES),
  gravity: z.enum(GRAVITIES),
  /** As on a planet. */
  airOutside: z.boolean(),
  /** The air of its rooms is on the clock, even if it is not the crew's. */
  airStarted: z.boolean(),
  /** The roll table for a search of one of its rooms. */
  searchTableId: link,
  /** `null` under way, and for a place that is not on the chart. */
  systemId: link,
  voyageId: link,
  secondsPerHex: spanSchema,
  fuelPerHex: fuelSchema,
  secondsPerLeg: spanSchema,
  /** In hexes. */
  longestLeg: z.int().min(1).max(999).nullable(),
  /** The roll table for its voyages, and how often it is rolled. */
  travelTableId: link,
  travelSeconds: z.int().min(MINUTE).max(LONGEST_SPAN),
  /** One of its gauges, or a stack in its hold. */
  larderId: link,
  /** The hundredths that are left of an opened unit. */
  fuelSpare: z.int().min(0).max(99),
  foodSpare: z.int().min(0).max(99),
  /** Meals in a row that were not served in full. */
  hungryDays: amountSchema,
  ...wearing,
  integrity: z.int().min(0).max(100).nullable(),
  powerOutput: amountSchema,
  destroyed: z.boolean(),
  archived: z.boolean(),
  stats: statsSchema,
});

const module = z.object({
  id,
  name: nameSchema,
  description: proseSchema,
  placeId: id,
  roomId: link,
  role: z.enum(MODULE_ROLES),
  installed: z.boolean(),
  switchedOn: z.boolean(),
  powerDraw: amountSchema,
  powerOutput: amountSchema,
  ...wearing,
  template: z.string().nullable(),
  archived: z.boolean(),
  stats: statsSchema,
});

const gauge = z.object({
  id,
  name: nameSchema,
  placeId: id,
  role: z.enum(GAUGE_ROLES),
  value: amountSchema,
  max: positiveSchema.nullable(),
  archived: z.boolean(),
});

const character = z.object({
  id,
  name: nameSchema,
  /** A `foe` exists for one fight, and is not listed with the party. */
  type: z.enum(['player', 'npc', 'foe']),
  player: z.string().max(NAME_LIMIT),
  portrait,
  status: z.enum(STATUSES),
  health: amountSchema,
  healthMax: positiveSchema,
  placeId: id,
  zone: z.enum(ZONES),
  roomId: link,
  /** They have walked, or been put in a room by name. Only such people walk to work and are told to turn back. */
  byRoom: z.boolean(),
  walkId: link,
  /** The person whom they carry. */
  carryingId: link,
  /** Since the suit was last filled. */
  toldToTurnBack: z.boolean(),
  /** They are on their suit's air, with no way back. */
  cutOff: z.boolean(),
  suitId: link,
  seal: z.enum(['donning', 'sealed', 'open']).nullable(),
  /** Where they go once the suit is sealed. */
  nextPlaceId: link,
  nextZone: z.enum(ZONES).nullable(),
  nextRoomId: link,
  /** The ship or portable unit that the suit's cable runs to. */
  cableId: link,
  refilling: z.boolean(),
  suffocation: z.enum(['conscious', 'unconscious', 'dying']).nullable(),
  /** Their player is not at the table tonight. */
  away: z.boolean(),
  /** One of the game's kinds of rest. */
  resting: z.string().nullable(),
  /** From the larder of the place where they are. An android does not, nor someone in cold sleep. */
  eats: z.boolean(),
  template: z.string().nullable(),
  archived: z.boolean(),
  stats: statsSchema,
});

const item = z.object({
  id,
  name: nameSchema,
  description: proseSchema,
  /** A person or a place. */
  holderId: id,
  /** Where it lies, if a place holds it. */
  roomId: link,
  role: z.enum(ITEM_ROLES),
  quantity: amountSchema,
  /** For each piece. */
  slots: z.int().min(0).max(10_000),
  price: amountSchema,
  equipped: z.boolean(),
  ammo: amountSchema.nullable(),
  ammoMax: positiveSchema.nullable(),
  ...wearing,
  /** Seconds of air as of `drainSince`; from then on `drainRate` people have been breathing it. */
  air: spanSchema.nullable(),
  airMax: z.int().min(MINUTE).max(LONGEST_SPAN).nullable(),
  drainRate: amountSchema,
  drainSince: momentSchema.nullable(),
  donningSeconds: spanSchema,
  leaking: z.boolean(),
  foamUsed: z.boolean(),
  template: z.string().nullable(),
  destroyed: z.boolean(),
  archived: z.boolean(),
  stats: statsSchema,
});

/** How much of one good a person or place holds. `reserved` is the share of it promised to jobs. */
const stock = z.object({
  id,
  holderId: id,
  good: goodSchema,
  quantity: z.int().min(0),
  reserved: z.int().min(0),
});

const LEDGER_REASONS = [
  'bought',
  'sold',
  'found',
  'moved',
  'corrected',
  'used',
  'salvaged',
  'paid',
  'refunded',
  'countdown',
  'debt',
  'split',
  'pooled',
  'wages',
] as const;

/** One movement of a good. A missing end is the world outside the campaign. */
const ledgerEntry = z.object({
  id,
  at: momentSchema,
  good: goodSchema,
  quantity: z.int().min(1),
  fromId: link,
  toId: link,
  reason: z.enum(LEDGER_REASONS),
  jobId: link,
  remark: proseSchema,
});

const WAITS = [
  'paused',
  'broke',
  'noWorker',
  'down',
  'noAir',
  'resting',
  'fighting',
  'busy',
  'donning',
  'refilling',
  'walking',
  'away',
  'offShift',
] as const;

const job = z.object({
  id,
  name: nameSchema,
  /** The item, module, place, gauge, breach or door worked on. */
  targetId: link,
  effect: z.enum([...JOB_EFFECTS, 'patch', 'cut']).nullable(),
  destroysTarget: z.boolean(),
  /** Where parts come from and salvage goes. */
  storeId: id,
  /** A hired job has no worker and runs round the clock. */
  hired: z.boolean(),
  paid: z.int().min(0),
  workerId: link,
  /** Its place among the worker's jobs; the lowest that is not held goes first. */
  turn: z.int(),
  siteId: link,
  siteZone: z.enum(ZONES).nullable(),
  siteRoomId: link,
  /** The site is the `room` where the worker was, or is `fixed`, and they walk there. `null` is for one who never went by rooms. */
  siting: z.enum(['room', 'fixed']).nullable(),
  autoRefill: z.boolean(),
  state: z.enum(['live', 'done', 'cancelled']),
  hold: z.enum(['paused', 'broke']).nullable(),
  waiting: z.enum(WAITS).nullable(),
  stepsBegun: z.int().min(0),
  stepsDone: z.int().min(0),
  /** Seconds put into the present step as of `workingSince`. */
  progress: z.int().min(0),
  workingSince: momentSchema.nullable(),
  orderedAt: momentSchema,
  endedAt: momentSchema.nullable(),
});

/** A stretch of a job. It `takes` goods when it begins; it `yields` goods and `gain`s the effect when it ends. */
const jobStep = z.object({
  id,
  jobId: id,
  seconds: spanSchema,
  good: goodSchema.nullable(),
  takes: amountSchema,
  yields: amountSchema,
  gain: signedSchema,
});

const countdown = z.object({
  id,
  name: nameSchema,
  due: momentSchema,
  every: z.int().min(MINUTE).max(LONGEST_SPAN).nullable(),
  /** One that repeats monthly does so on this day of the calendar's month. */
  monthDay: z.int().min(1).max(35).nullable(),
  /** How many more times a repeating one fires; `null` is without end. */
  times: positiveSchema.nullable(),
  stop: z.enum(STOP_RULES),
  /** A gauge, or with `good` the holder of that good. */
  targetId: link,
  good: goodSchema.nullable(),
  change: signedSchema,
});

const encounter = z.object({
  id,
  name: nameSchema,
  /** At most one is running. */
  state: z.enum(['prepared', 'running', 'paused', 'ended']),
  /** 0 until the first turn. */
  round: z.int().min(0),
  /** The character or ship whose turn it is. */
  turnId: link,
  /** The same, as of the last turn that the players could see. */
  seenRound: z.int().min(0),
  seenTurnId: link,
  /** Where foes appear. */
  placeId: id,
  zone: z.enum(ZONES),
  roomId: link,
  stats: statsSchema,
});

export const SIDES = ['crew', 'enemy'] as const;

/** A character's part in one encounter. */
const fighter = z.object({
  id,
  encounterId: id,
  characterId: id,
  side: z.enum(SIDES),
  hidden: z.boolean(),
  /** The players have had them in sight, at some time in this fight. */
  seen: z.boolean(),
  /** They have had their turn this round. */
  acted: z.boolean(),
  /** They fled, surrendered or were taken out of the fight. */
  left: z.boolean(),
  /** The character whom they shield. */
  guardingId: link,
  stats: statsSchema,
});

/** An item, module or vessel that was used in an encounter, for the reckoning at its end. */
const usage = z.object({ id, encounterId: id, thingId: id });

/** The GM's own words for a line of a shipped table. */
const wording = z.object({ id, contentKey: z.string(), text: proseSchema });

export const commonKinds = {
  encounter,
  fighter,
  usage,
  wording,
  campaign,
  place,
  module,
  gauge,
  character,
  item,
  stock,
  ledgerEntry,
  job,
  jobStep,
  countdown,
};

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof commonKinds> {}
}

export const CAMPAIGN_ID = 2;

/** A character's fields when they wear no suit. */
export const NO_SUIT = {
  suitId: null,
  seal: null,
  nextPlaceId: null,
  nextZone: null,
  nextRoomId: null,
  cableId: null,
  refilling: false,
} as const;

export type Campaign = Records['campaign'];
export type Place = Records['place'];
export type Module = Records['module'];
export type Gauge = Records['gauge'];
export type Character = Records['character'];
export type Item = Records['item'];
export type LedgerEntry = Records['ledgerEntry'];
export type Job = Records['job'];
export type JobStep = Records['jobStep'];
export type Countdown = Records['countdown'];
export type Encounter = Records['encounter'];
export type Fighter = Records['fighter'];
export type Zone = Character['zone'];
export type Wait = (typeof WAITS)[number];
