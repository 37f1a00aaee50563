import type { Perk, PerkFace } from '#rules/starlight/stats';
import type { Translator } from '#words/translator';

/** When it counts. An ideal perk says that it has been counted already, or players would add its dice again. */
export function describePerk(
  { description, characteristic }: PerkFace & Partial<Perk>,
  { t, say }: Translator,
): string {
  const counted =
    characteristic && t('starlight.perk.counted', { characteristic: { field: characteristic } });
  return [counted, say(description)].filter(Boolean).join(' · ');
}
