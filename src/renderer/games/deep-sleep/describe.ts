import type { Item, Module } from '#rules/common/model/records';
import { itemDetails } from '#rules/deep-sleep/profile';
import { moduleStatsOf } from '#rules/deep-sleep/stats';
import type { Translator } from '#words/translator';

export function describeItem(item: Item, { say }: Translator): string[] {
  return itemDetails(item).map(say);
}

/** What a module gives while it is active. */
export function describeModule(module: Module, { t }: Translator): string[] {
  const { coreBonus, shield, stealth, damage, boosts } = moduleStatsOf(module);
  return [
    coreBonus !== 0 && t('sleep.modules.givesEnergy', { bonus: { signed: coreBonus } }),
    shield > 0 && `${t('field.shield')} ${shield}`,
    stealth && t('sleep.stealthMode'),
    damage !== null && `${t('field.damage')} ${damage}`,
    boosts !== null && `${t(`field.${boosts}`)} +1`,
  ].filter((part) => part !== false);
}
