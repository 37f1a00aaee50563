import type { Item } from '#rules/common/records';
import { itemDetails } from '#rules/starlight/profile';
import { RANGES } from '#rules/starlight/stats';
import type { WeaponRow } from '#rules/starlight/weapons';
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
