import type { Item } from '#rules/common/records';
import { itemDetails } from '#rules/starlight/profile';
import { RANGES, type HouseRules } from '#rules/starlight/stats';
import { rowOf, type WeaponRow } from '#rules/starlight/weapons';
import type { Translator } from '#words/translator';

export function tagsOf(row: WeaponRow, { t }: Translator): string[] {
  return (['silent', 'recoilless'] as const).flatMap((tag) =>
    row[tag] ? t(`field.${tag}`).toLowerCase() : [],
  );
}

/** `2/1/—`: the difficulty at close, medium and far range. */
export function cellsOf(row: WeaponRow, { say }: Translator): string {
  return RANGES.map((range) => say(row[range])).join('/');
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
  return [words.t('starlight.row', { close, medium, far, damage }), ...tagsOf(row, words)];
}
