import { z } from 'zod';
import { campaignOf } from '../common/model/lookup';
import { amountSchema, SIDES, type Fighter } from '../common/model/records';
import { statReader, statWriter, type StatPatch } from '../common/model/stat-blocks';
import type { Context } from '../core/context';
import { formulaSchema } from '../core/notation';
import { HOUR } from '../core/time';
import { nameSchema, proseSchema } from '../core/words';
import { profession } from './professions';

export const CHARACTERISTICS = ['action', 'stealth', 'influence', 'research', 'craft'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export const STARTING_LEVEL = 1;

export const RANGES = ['close', 'medium', 'far'] as const;
export type Range = (typeof RANGES)[number];

export const MOVEMENTS = ['evade', 'approach', 'withdraw', 'position'] as const;
export type Movement = (typeof MOVEMENTS)[number];

export const STAGES = ['surprise', 'range', 'hiding', 'turns'] as const;
export type Stage = (typeof STAGES)[number];

export const WEAPON_TYPES = ['fists', 'knife', 'pistol', 'rifle', 'blaster', 'lasgun'] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

export const PERK_KINDS = ['ideal', 'medal', 'flaw', 'skill', 'penalty'] as const;
export const STORY_FIELDS = ['concept', 'looks'] as const;

export const HEALTH = { ordinary: 6, hero: 8, superhuman: 10 };
export const CREDITS = 'credits';
export const SPARES = 'spares';

export type Side = Fighter['side'];

const MOST_PERKS = 50;
/** The most that one thing adds to a pool or a difficulty, or takes from it. */
export const MOST_CHANGE = 9;
export const changeSchema = z.int().min(-MOST_CHANGE).max(MOST_CHANGE);
const level = z.int().min(-9).max(20).default(STARTING_LEVEL);
/** The difficulty of an attack at one range; `null` is out of range. */
const cell = z.int().min(0).max(9).nullable();

const perkFace = { name: nameSchema, description: proseSchema.default(''), dice: changeSchema };

export const perkSchema = z.strictObject({
  kind: z.enum(PERK_KINDS),
  ...perkFace,
  /** What an ideal perk has raised by its dice. They are part of the characteristic, not switched on. */
  characteristic: z.enum(CHARACTERISTICS).nullable().default(null),
  /** The other side of a medal, or the flaw that an extra skill is paired with. */
  drawback: z.strictObject(perkFace).nullable().default(null),
});
export type Perk = z.output<typeof perkSchema>;
export type PerkFace = NonNullable<Perk['drawback']>;

export const starlightStats = {
  campaign: z.strictObject({
    roundSeconds: z.int().min(1).max(HOUR).default(10),
    nightHealing: formulaSchema.default('1'),
    medbayHealing: formulaSchema.default('1d6'),
    blasterFar: cell.default(null),
    /** In percent, of the fuel and of the food. */
    navigatorSaving: z.int().min(0).max(100).default(25),
    cookSaving: z.int().min(0).max(100).default(25),
    attackProfession: nameSchema.default(profession('guard')),
  }),
  character: z.strictObject({
    action: level,
    stealth: level,
    influence: level,
    research: level,
    craft: level,
    mainProfession: nameSchema.nullable().default(null),
    secondaryProfession: nameSchema.nullable().default(null),
    perks: z.array(perkSchema).max(MOST_PERKS).default([]),
    /** An NPC whom wounds do not put to flight. */
    fearless: z.boolean().default(false),
    breathless: z.boolean().default(false),
    concept: proseSchema.default(''),
    looks: proseSchema.default(''),
    /** The rules have none, so it is there only once the GM has given some. */
    experience: amountSchema.optional(),
  }),
  item: z.strictObject({
    /** A row of the weapon table. A weapon without one has the cells that follow. */
    weaponType: z.enum(WEAPON_TYPES).nullable().default(null),
    atClose: cell.default(1),
    atMedium: cell.default(null),
    atFar: cell.default(null),
    damage: formulaSchema.default('1d6'),
    silent: z.boolean().default(false),
    recoilless: z.boolean().default(false),
    protection: z.int().min(0).max(99).default(0),
    /** Teeth or plating, which cannot be looted. */
    natural: z.boolean().default(false),
  }),
  module: z.strictObject({ medbay: z.boolean().default(false) }),
  encounter: z.strictObject({
    battleStage: z.enum(STAGES).default('surprise'),
    surpriseBy: z.enum(SIDES).nullable().default(null),
    /** By how many successes surprise was won; 0 if it was declared. */
    surpriseMargin: z.int().min(0).default(0),
    /** Between opponents who have no range of their own. */
    usualRange: z.enum(RANGES).default('medium'),
    firstSide: z.enum(SIDES).nullable().default(null),
  }),
  fighter: z.strictObject({
    /** Made in the turn that is under way. */
    movementMade: z.enum(MOVEMENTS).nullable().default(null),
    evading: z.boolean().default(false),
    lostMovement: z.boolean().default(false),
    /** It was lost to damage that the GM dealt by hand, so moving all the same is only a warning. */
    lostByHand: z.boolean().default(false),
    /** They have just spotted someone, and have to attack or leave. */
    spotted: z.boolean().default(false),
    /** A wounded NPC whom the GM has kept in the fight. */
    fightsOn: z.boolean().default(false),
    /** Where the GM has put them. Without it they go with their side. */
    placeInOrder: z.int().min(0).nullable().default(null),
  }),
};

export type HouseRules = z.output<typeof starlightStats.campaign>;
export type CharacterStats = z.output<typeof starlightStats.character>;
export type ItemStats = z.output<typeof starlightStats.item>;

export const statsOf = statReader(starlightStats.character);
export const itemStatsOf = statReader(starlightStats.item);
export const moduleStatsOf = statReader(starlightStats.module);
export const battleOf = statReader(starlightStats.encounter);
export const fighterStatsOf = statReader(starlightStats.fighter);
export const readHouseRules = statReader(starlightStats.campaign);

export const setStats = statWriter('character', starlightStats.character);
export const setBattle = statWriter('encounter', starlightStats.encounter);
export const setFighter = statWriter('fighter', starlightStats.fighter);

export function houseRules(ctx: Context): HouseRules {
  return readHouseRules(campaignOf(ctx));
}

export function otherSide(side: Side): Side {
  return side === 'crew' ? 'enemy' : 'crew';
}

export type Patch = StatPatch<typeof starlightStats>;
