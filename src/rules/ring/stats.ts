import { z } from 'zod';
import { campaignOf } from '../common/campaign';
import { amountSchema, type Character, type Item, type Place, type Stats } from '../common/records';
import type { Context } from '../core/context';
import { NAME_LIMIT, proseSchema } from '../core/words';

export const ABILITIES = ['body', 'dexterity', 'savvy', 'tech'] as const;
export type Ability = (typeof ABILITIES)[number];

export const STORY_FIELDS = ['origin', 'background', 'drive', 'looks'] as const;

export const ATTACK_KINDS = ['melee', 'ranged'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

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
    origin: prose,
    background: prose,
    drive: prose,
    looks: prose,
  }),
  item: z.strictObject({
    attack: z.enum(ATTACK_KINDS).nullable().default(null),
    damage: z.string().max(NAME_LIMIT).default(''),
    armor: modifier,
    /** `null` is against everything. */
    armorAgainst: z.enum(ATTACK_KINDS).nullable().default(null),
    /** A suit that is only fit for low gravity. */
    heavy: z.boolean().default(false),
  }),
  place: z.strictObject({ defense: z.int().min(0).max(99).nullable().default(null) }),
};

export type HouseRules = z.output<typeof ringStats.campaign>;
export type CharacterStats = z.output<typeof ringStats.character>;
export type ItemStats = z.output<typeof ringStats.item>;
export type PlaceStats = z.output<typeof ringStats.place>;

/** Validates a stat block the first time that it is read. */
function reader<Schema extends z.ZodType<object>>(
  schema: Schema,
): (owner: { stats: Stats }) => z.output<Schema> {
  const parsed = new WeakMap<Stats, z.output<Schema>>();
  return ({ stats }) => {
    const result = parsed.get(stats) ?? schema.parse(stats);
    parsed.set(stats, result);
    return result;
  };
}

export const statsOf: (character: Pick<Character, 'stats'>) => CharacterStats = reader(ringStats.character);
export const itemStatsOf: (item: Pick<Item, 'stats'>) => ItemStats = reader(ringStats.item);
export const placeStatsOf: (place: Pick<Place, 'stats'>) => PlaceStats = reader(ringStats.place);
export const readHouseRules = reader(ringStats.campaign);

export function houseRules(ctx: Context): HouseRules {
  return readHouseRules(campaignOf(ctx));
}
