import { itemsOf } from '../common/model/lookup';
import type { Character, Item } from '../common/model/records';
import type { Context } from '../core/context';
import { meanOf } from '../core/formula';
import { parseFormula } from '../core/notation';
import { itemStatsOf, RANGES, type HouseRules, type Range, type WeaponType } from './stats';

export interface WeaponRow extends Record<Range, number | null> {
  damage: string;
  silent: boolean;
  recoilless: boolean;
}

const LOUD = { silent: false, recoilless: false };
const QUIET = { silent: true, recoilless: false };
const BEAM = { silent: true, recoilless: true };

/** The difficulty at each range; `null` is out of range. */
const TABLE: Record<WeaponType, WeaponRow> = {
  fists: { close: 1, medium: null, far: null, damage: '1d3', ...QUIET },
  knife: { close: 1, medium: null, far: null, damage: '1d6', ...QUIET },
  pistol: { close: 2, medium: 1, far: null, damage: '1d6', ...LOUD },
  rifle: { close: 2, medium: 1, far: 1, damage: '1d6+3', ...LOUD },
  blaster: { close: 2, medium: 1, far: null, damage: '1d6', ...BEAM },
  lasgun: { close: 2, medium: 1, far: 1, damage: '1d6+3', ...BEAM },
};

type TableRules = Pick<HouseRules, 'blasterFar'>;

export function tableRow(type: WeaponType, { blasterFar }: TableRules): WeaponRow {
  return type === 'blaster' ? { ...TABLE.blaster, far: blasterFar } : TABLE[type];
}

/** `null` is bare hands. */
export function rowOf(weapon: Pick<Item, 'stats'> | null, rules: TableRules): WeaponRow {
  if (!weapon) return TABLE.fists;
  const { weaponType, atClose, atMedium, atFar, damage, silent, recoilless } = itemStatsOf(weapon);
  return weaponType
    ? tableRow(weaponType, rules)
    : { close: atClose, medium: atMedium, far: atFar, damage, silent, recoilless };
}

export const WEAPON_TAGS = ['silent', 'recoilless'] as const;

export function tagsOf(row: WeaponRow): { field: string }[] {
  return WEAPON_TAGS.flatMap((field) => (row[field] ? { field } : []));
}

/** `2/1/—`: the difficulty at close, medium and far range. */
export function cellsOf(row: WeaponRow): string {
  return RANGES.map((range) => row[range] ?? '—').join('/');
}

/** Out of range, which takes overruling, is the nearest cell that there is, and 1 more for each band beyond it. */
export function difficultyAt(row: WeaponRow, range: Range): number {
  const own = row[range];
  if (own !== null) return own;
  const stretched = RANGES.flatMap((band, index) => {
    const [cell, bands] = [row[band], Math.abs(index - RANGES.indexOf(range))];
    return cell === null ? [] : { bands, difficulty: cell + bands };
  });
  return stretched.toSorted((a, b) => a.bands - b.bands)[0]?.difficulty ?? 1;
}

/** Those in hand first. */
export function weaponsOf(ctx: Context, who: Character): Item[] {
  return itemsOf(ctx, who.id)
    .filter((item) => item.role === 'weapon' && item.quantity > 0)
    .toSorted((a, b) => Number(b.equipped) - Number(a.equipped));
}

/**
 * Of the weapons that work at this range: one in hand, the hardest hitting, the easiest. Failing that bare hands, if
 * they reach, or else the first there is.
 */
export function weaponFor(weapons: Item[], range: Range, rules: TableRules): Item | null {
  const usable = weapons.filter(({ ammo, condition }) => ammo !== 0 && condition !== 0);
  const force = (weapon: Item): number => meanOf(parseFormula(rowOf(weapon, rules).damage));
  const difficulty = (weapon: Item): number => difficultyAt(rowOf(weapon, rules), range);
  const [reaching] = usable
    .filter((weapon) => rowOf(weapon, rules)[range] !== null)
    .toSorted(
      (a, b) =>
        Number(b.equipped) - Number(a.equipped) || force(b) - force(a) || difficulty(a) - difficulty(b),
    );
  return reaching ?? (TABLE.fists[range] === null ? (usable[0] ?? null) : null);
}

/** Of what is worn, the best counts. */
export function armourOf(ctx: Context, who: Character): { item: Item | null; protection: number } {
  const worn = itemsOf(ctx, who.id)
    .filter((item) => item.equipped && item.quantity > 0 && item.condition !== 0)
    .filter(({ role }) => role === 'armor' || role === 'suit')
    .map((item) => ({ item, protection: itemStatsOf(item).protection }));
  return worn.toSorted((a, b) => b.protection - a.protection)[0] ?? { item: null, protection: 0 };
}
