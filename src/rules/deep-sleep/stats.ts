import { z } from 'zod';
import { campaignOf } from '../common/model/lookup';
import { amountSchema } from '../common/model/records';
import { statReader, statWriter, type StatPatch } from '../common/model/stat-blocks';
import type { Context } from '../core/context';
import { formulaSchema } from '../core/notation';
import { DAY, HOUR, MINUTE, spanSchema } from '../core/time';
import { NAME_LIMIT, nameSchema, proseSchema } from '../core/words';

export const CHARACTERISTICS = ['body', 'reflexes', 'mind', 'charisma', 'will'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const SHIP_CHARACTERISTICS = [
  'hull',
  'manoeuvrability',
  'firepower',
  'sensors',
  'systems',
  'hypernavigation',
] as const;
export type ShipCharacteristic = (typeof SHIP_CHARACTERISTICS)[number];

export const CREW_ROLES = ['pilot', 'gunner', 'engineer', 'sensorOfficer', 'captain'] as const;
export type CrewRole = (typeof CREW_ROLES)[number];

export const SKILL_GROUPS = ['personal', 'combat', 'ship', 'other'] as const;
export const STORY_FIELDS = ['looks', 'temper', 'history'] as const;
export const POOLS = ['health', 'stress'] as const;
export const FATE_READINGS = ['set', 'add'] as const;
export const MODULE_HARMS = ['none', 'disabled', 'destroyed'] as const;

/** What overload and heavy hits knock out, until it is repaired. */
export const OUTAGES = ['sensorsOut', 'lifeSupportOut', 'enginesOut', 'aiOut'] as const;

/** The settings that say how far each action in ship combat moves a target. */
export const ACTION_EFFECTS = [
  'evasionEffect',
  'positionEffect',
  'coverEffect',
  'stealthEffect',
  'scanEffect',
  'suppressionEffect',
  'aimedEffect',
  'redistributionEffect',
  'emergencyEffect',
] as const;
export const PRICES = ['hitPointPrice', 'faultPrice', 'upgradePrice'] as const;

export const AVERAGE = 10;
export const USUAL_RANGE = { least: 6, most: 16 };
export const HIGHEST_SKILL = 5;
export const MISSION_FATE = 3;
export const CREDITS = 'credits';
export const SPARES = 'spares';

const characteristic = z.int().min(1).max(99).default(AVERAGE);
const small = z.int().min(0).max(99);
export const modifierSchema = z.int().min(-99).max(99);
const prose = proseSchema.default('');
const span = z.int().min(1).max(DAY);
const flag = z.boolean().default(false);

/** The key of a starter skill or trait, or one made from the name of the GM's own. It survives a rename. */
export const codeSchema = z
  .string()
  .min(1)
  .max(2 * NAME_LIMIT);

export const skillSchema = z.strictObject({
  code: codeSchema,
  name: nameSchema,
  group: z.enum(SKILL_GROUPS),
  characteristic: z.enum(CHARACTERISTICS),
  level: small.min(1),
  psionic: flag,
});

export const traitSchema = z.strictObject({
  code: codeSchema,
  name: nameSchema,
  description: prose,
  good: z.boolean(),
  /** A standing modifier. A good trait without one is invoked instead. */
  modifier: modifierSchema.default(0),
  /** The characteristic whose checks get the modifier unasked. */
  appliesTo: z.enum(CHARACTERISTICS).nullable().default(null),
  /** It has been invoked in this scene. */
  used: flag,
});

export const sleepStats = {
  campaign: z.strictObject({
    mission: amountSchema.default(0),
    /** Whether a mission sets Fate to 3, or adds 3. */
    missionFate: z.enum(FATE_READINGS).default('set'),
    noSkill: modifierSchema.default(-2),
    roundSeconds: span.default(10),
    shipTurnSeconds: span.default(MINUTE),
    /** In percent: what each point of a jump's accuracy takes off its time, and the most either way. */
    jumpPercent: z.int().min(0).max(100).default(5),
    jumpMostPercent: z.int().min(0).max(99).default(50),
    restDice: formulaSchema.default('1d6'),
    shipWeapon: formulaSchema.default('2d6'),
    evasionEffect: modifierSchema.default(-2),
    positionEffect: modifierSchema.default(2),
    coverEffect: modifierSchema.default(-1),
    stealthEffect: modifierSchema.default(-2),
    scanEffect: modifierSchema.default(1),
    suppressionEffect: modifierSchema.default(-2),
    aimedEffect: modifierSchema.default(-2),
    redistributionEffect: modifierSchema.default(1),
    emergencyEffect: modifierSchema.default(-2),
    /** How long the air aboard lasts without life support. */
    reserveAirSeconds: spanSchema.min(1).default(12 * HOUR),
    hitPointPrice: amountSchema.default(10),
    faultPrice: amountSchema.default(150),
    upgradePrice: amountSchema.default(2000),
  }),
  character: z.strictObject({
    body: characteristic,
    reflexes: characteristic,
    mind: characteristic,
    charisma: characteristic,
    will: characteristic,
    stress: amountSchema.default(0),
    /** 0 is filled in from Will. */
    stressMax: amountSchema.default(0),
    fate: amountSchema.default(MISSION_FATE),
    crewRole: z.enum(CREW_ROLES).nullable().default(null),
    skills: z.array(skillSchema).max(200).default([]),
    traits: z.array(traitSchema).max(200).default([]),
    psionics: flag,
    breathless: flag,
    looks: prose,
    temper: prose,
    history: prose,
    /** The rules have none, so it is there only once the GM has given some. */
    experience: amountSchema.optional(),
  }),
  item: z.strictObject({
    damage: formulaSchema.nullable().default(null),
    harms: z.enum(POOLS).default('health'),
    /** The code of the skill that it is used with. */
    skill: codeSchema.default('melee'),
    natural: flag,
  }),
  module: z.strictObject({
    energyCost: small.default(0),
    /** Who has to be at their station to activate it. */
    crewRole: z.enum(CREW_ROLES).nullable().default(null),
    // What it gives while active.
    coreBonus: modifierSchema.default(0),
    shield: small.default(0),
    stealth: flag,
    damage: formulaSchema.nullable().default(null),
    boosts: z.enum(SHIP_CHARACTERISTICS).nullable().default(null),
    price: amountSchema.default(0),
    harm: z.enum(MODULE_HARMS).default('none'),
  }),
  place: z.strictObject({
    hull: characteristic,
    manoeuvrability: characteristic,
    firepower: characteristic,
    sensors: characteristic,
    systems: characteristic,
    hypernavigation: characteristic,
    hitPoints: amountSchema.default(0),
    /** 0 is filled in from Hull. */
    hitPointsMax: amountSchema.default(0),
    shield: small.default(0),
    cores: small.default(1),
    slots: small.default(4),
    /** `null` is the campaign's usual weapon. */
    damage: formulaSchema.nullable().default(null),
    /** The characteristic that the AI adds to; `null` if there is no AI. */
    ai: z.enum(SHIP_CHARACTERISTICS).nullable().default(null),
    aiName: prose,
    /** The skill of an unnamed crew, which holds every empty station but the captain's. */
    crewSkill: small.nullable().default(null),
    lowered: z.partialRecord(z.enum(SHIP_CHARACTERISTICS), small).default({}),
    aiGlitches: small.default(0),
    sensorsOut: flag,
    lifeSupportOut: flag,
    enginesOut: flag,
    aiOut: flag,
    wrecked: flag,
    /** Life support has been out for longer than the air lasts. */
    staleAir: flag,
    /** A field repair has been tried since it was last damaged. */
    patched: flag,
    jumpAccuracy: z.int().nullable().default(null),
  }),
  encounter: z.strictObject({ betweenShips: flag }),
  fighter: z.strictObject({ initiative: z.int().min(-999).max(999).nullable().default(null) }),
};

export type HouseRules = z.output<typeof sleepStats.campaign>;
export type CharacterStats = z.output<typeof sleepStats.character>;
export type ItemStats = z.output<typeof sleepStats.item>;
export type ModuleStats = z.output<typeof sleepStats.module>;
export type ShipStats = z.output<typeof sleepStats.place>;
export type Skill = z.output<typeof skillSchema>;
export type Trait = z.output<typeof traitSchema>;

export const statsOf = statReader(sleepStats.character);
export const itemStatsOf = statReader(sleepStats.item);
export const moduleStatsOf = statReader(sleepStats.module);
export const shipStatsOf = statReader(sleepStats.place);
export const encounterStatsOf = statReader(sleepStats.encounter);
export const fighterStatsOf = statReader(sleepStats.fighter);
export const readHouseRules = statReader(sleepStats.campaign);

export const setStats = statWriter('character', sleepStats.character);
export const setFighter = statWriter('fighter', sleepStats.fighter);
export const setModuleStats = statWriter('module', sleepStats.module);
export const setShipStats = statWriter('place', sleepStats.place);
export const setHouseRules = statWriter('campaign', sleepStats.campaign);

export function houseRules(ctx: Context): HouseRules {
  return readHouseRules(campaignOf(ctx));
}

export type Patch = StatPatch<typeof sleepStats>;
