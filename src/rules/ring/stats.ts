import { z } from 'zod';
import { campaignOf } from '../common/model/lookup';
import { amountSchema, type Character, type Item, type Place } from '../common/model/records';
import { statReader, statWriter, type StatPatch } from '../common/model/stat-blocks';
import type { Context } from '../core/context';
import { NAME_LIMIT, proseSchema } from '../core/words';

export const ABILITIES = ['body', 'dexterity', 'savvy', 'tech'] as const;
export type Ability = (typeof ABILITIES)[number];

export const STORY_FIELDS = ['origin', 'background', 'drive', 'looks'] as const;

export const ATTACK_KINDS = ['melee', 'ranged'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const COVERS = ['none', 'partial', 'full'] as const;
export type Cover = (typeof COVERS)[number];

export const MORALE_TRIGGERS = ['halfDown', 'wounded', 'leaderDown', 'contractors'] as const;
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number];

export const ROUND = 10;
export const MOST_VOID_POINTS = 4;
export const CORRUPTION_READINGS = ['avoids', 'causes'] as const;

export const COMPONENTS = 'components';
export const MACHINE_PARTS = 'machineParts';
export const HOLOS = 'holos';

const modifier = z.int().min(-99).max(99).default(0);
const prose = proseSchema.default('');

export const ringStats = {
  campaign: z.strictObject({
    /** What a d6 at or under the Void Points left does. */
    corruption: z.enum(CORRUPTION_READINGS).default('avoids'),
    itemRepairPrice: amountSchema.default(30),
    vehicleRepairPrice: amountSchema.default(300),
  }),
  character: z.strictObject({
    body: modifier,
    dexterity: modifier,
    savvy: modifier,
    tech: modifier,
    /** The GM's own change to Defense, on top of Dexterity and armour. */
    defenseBonus: modifier,
    voidPoints: z.int().min(0).max(99).default(0),
    debt: amountSchema.default(0),
    experience: amountSchema.default(0),
    /** An enemy's stated Defense and attack bonus, which stand in for the worked-out ones. */
    fixedDefense: z.int().min(0).max(99).nullable().default(null),
    attackBonus: z.int().min(-99).max(99).nullable().default(null),
    /** `null` never breaks. */
    morale: z.int().min(0).max(99).nullable().default(7),
    /** An NPC who rolls to survive at 0 hit points, as player characters do. */
    important: z.boolean().default(false),
    contractor: z.boolean().default(false),
    breathless: z.boolean().default(false),
    origin: prose,
    background: prose,
    drive: prose,
    looks: prose,
  }),
  item: z.strictObject({
    attack: z.enum(ATTACK_KINDS).nullable().default(null),
    damage: z.string().max(NAME_LIMIT).default(''),
    /** `null` is Body in melee and Tech at range. */
    attackAbility: z.enum(ABILITIES).nullable().default(null),
    armor: modifier,
    /** `null` is against everything. */
    armorAgainst: z.enum(ATTACK_KINDS).nullable().default(null),
    /** A suit that is only fit for low gravity. */
    heavy: z.boolean().default(false),
    shield: z.boolean().default(false),
    /** A pack that takes both hands to fly. */
    thrusters: z.boolean().default(false),
    /** Teeth or claws, which cannot be looted. */
    natural: z.boolean().default(false),
  }),
  encounter: z.strictObject({
    /** Each trigger calls for morale once: it is `due` until the GM rolls or skips it. */
    moraleDue: z.array(z.enum(MORALE_TRIGGERS)).default([]),
    moraleDone: z.array(z.enum(MORALE_TRIGGERS)).default([]),
  }),
  fighter: z.strictObject({
    cover: z.enum(COVERS).default('none'),
    leader: z.boolean().default(false),
    /** Their morale has broken: they flee, give up or parley. */
    shaken: z.boolean().default(false),
    /** Pushed away by recoil in zero gravity. */
    adrift: z.boolean().default(false),
    /** A risky attack on them missed, so they say who goes next. */
    picksNext: z.boolean().default(false),
  }),
  place: z.strictObject({ defense: z.int().min(0).max(99).nullable().default(null) }),
};

export type HouseRules = z.output<typeof ringStats.campaign>;
export type CharacterStats = z.output<typeof ringStats.character>;
export type ItemStats = z.output<typeof ringStats.item>;
export type PlaceStats = z.output<typeof ringStats.place>;

export const statsOf: (character: Pick<Character, 'stats'>) => CharacterStats = statReader(
  ringStats.character,
);
export const itemStatsOf: (item: Pick<Item, 'stats'>) => ItemStats = statReader(ringStats.item);
export const placeStatsOf: (place: Pick<Place, 'stats'>) => PlaceStats = statReader(ringStats.place);
export const fighterStatsOf = statReader(ringStats.fighter);
export const encounterStatsOf = statReader(ringStats.encounter);
export const readHouseRules = statReader(ringStats.campaign);

export function houseRules(ctx: Context): HouseRules {
  return readHouseRules(campaignOf(ctx));
}

export const setStats = statWriter('character', ringStats.character);

export const setFighter = statWriter('fighter', ringStats.fighter);
export const setEncounter = statWriter('encounter', ringStats.encounter);

export type Patch = StatPatch<typeof ringStats>;
