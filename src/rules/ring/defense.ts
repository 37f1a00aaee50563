import { itemsOf } from '../common/model/lookup';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { tally, type Modifier, type Tally } from '../core/modifiers';
import { itemStatsOf, statsOf, type AttackKind } from './stats';

const BASE_DEFENSE = 12;

/** Of the worn, unbroken armour that applies to this kind of attack, the best counts. */
export function defenseOf(ctx: Context, who: Character, against: AttackKind): Tally {
  const { dexterity, defenseBonus, fixedDefense } = statsOf(who);
  const ruling = defenseBonus === 0 ? [] : [{ label: { field: 'defenseBonus' }, value: defenseBonus }];
  if (fixedDefense !== null) return tally(fixedDefense, ruling);
  const [armor] = itemsOf(ctx, who.id)
    .filter(
      (item) =>
        item.equipped && item.condition !== 0 && (itemStatsOf(item).armorAgainst ?? against) === against,
    )
    .map((item): Modifier => ({ label: item.name, value: itemStatsOf(item).armor }))
    .filter(({ value }) => value !== 0)
    .toSorted((a, b) => b.value - a.value);
  return tally(BASE_DEFENSE, [
    { label: { field: 'dexterity' }, value: dexterity },
    ...(armor ? [armor] : []),
    ...ruling,
  ]);
}
