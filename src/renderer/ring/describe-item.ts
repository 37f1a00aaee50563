import type { Item } from '#rules/common/records';
import { itemStatsOf } from '#rules/ring/stats';
import { signed, type Translator } from '#words/translator';

export function describeItem(item: Item, { t }: Translator): string[] {
  const { attack, damage, armor, armorAgainst } = itemStatsOf(item);
  return [
    [damage, attack ? t(`ring.attack.${attack}`) : ''].join(' ').trim(),
    armor === 0 ? '' : t(`ring.armor.${armorAgainst ?? 'all'}`, { bonus: signed(armor) }),
  ].filter((detail) => detail !== '');
}
