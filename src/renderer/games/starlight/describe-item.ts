import type { Item } from '#rules/common/model/records';
import { itemDetails } from '#rules/starlight/profile';
import type { HouseRules } from '#rules/starlight/stats';
import { rowOf, tagsOf, type WeaponRow } from '#rules/starlight/weapons';
import type { Translator } from '#words/translator';

export function describeTags(row: WeaponRow, { say }: Translator): string[] {
  return tagsOf(row).map((tag) => say(tag).toLowerCase());
}

export function describeItem(item: Item, { say }: Translator): string[] {
  return itemDetails(item).map(say);
}

/** On paper a weapon's line has all that an attack needs, so that the player looks nothing up. */
export function describeForPlayer(item: Item, rules: HouseRules, words: Translator): string[] {
  if (item.role !== 'weapon') return describeItem(item, words);
  return describeRow(rowOf(item, rules), words);
}

export function describeRow(row: WeaponRow, words: Translator): string[] {
  const { close, medium, far, damage } = row;
  return [words.t('starlight.row', { close, medium, far, damage }), ...describeTags(row, words)];
}
