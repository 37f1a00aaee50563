import type { Item } from '#rules/common/records';
import { itemStatsOf, RANGES } from '#rules/starlight/stats';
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

/** The cells of a row of the table depend on the campaign, so only a weapon's own are given. */
export function describeItem(item: Item, words: Translator): string[] {
  const { weaponType, protection } = itemStatsOf(item);
  if (item.role === 'armor' || item.role === 'suit') return [words.t('starlight.protects', { protection })];
  if (item.role !== 'weapon') return [];
  const row = rowOf(item, { blasterFar: null });
  if (!weaponType) return [row.damage, cellsOf(row, words), ...tagsOf(row, words)];
  const type = words.t(`starlight.item.${weaponType}`).toLowerCase();
  const countsAs = item.template === weaponType ? [] : [words.t('starlight.countsAs', { type })];
  return [row.damage, ...countsAs, ...tagsOf(row, words)];
}
