import type { Item, Module } from '#rules/common/records';
import { SKILLS } from '#rules/deep-sleep/content/skills';
import { starter } from '#rules/deep-sleep/crew/skills';
import { itemStatsOf, moduleStatsOf } from '#rules/deep-sleep/stats';
import type { Translator } from '#words/translator';

export function describeItem(item: Item, { t, say }: Translator): string[] {
  const { damage, harms, skill } = itemStatsOf(item);
  if (damage === null) return [];
  return [
    harms === 'stress' ? t('sleep.item.toStress', { damage }) : damage,
    say(starter(SKILLS, skill)?.name ?? skill.replace('own:', '')),
  ];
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
