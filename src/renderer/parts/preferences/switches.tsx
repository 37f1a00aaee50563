import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '#rules/core/words';
import { LANGUAGE_NAMES } from '#words/translator';
import { act, actAtDesk, send } from '../../api/commands';
import { useDesk, useStatus } from '../../api/queries';
import { optionsOf } from '../../ui/fields';
import { useWords } from '../../ui/words';

export const LANGUAGE_OPTIONS = optionsOf(LANGUAGES, (language) => LANGUAGE_NAMES[language]);

/** An open campaign remembers its language; the start screen keeps the last one chosen. */
export async function chooseLanguage(language: Language, inCampaign: boolean): Promise<void> {
  if (inCampaign) await act('preferences.set', { language });
  await actAtDesk('prefer', { language });
}

export function LanguageSwitch(): ReactNode {
  const { t } = useWords();
  const desk = useDesk();
  return (
    <SegmentedControl
      aria-label={t('settings.language')}
      data={LANGUAGE_OPTIONS}
      value={desk.language}
      onChange={(language) => void chooseLanguage(language, desk.path !== null)}
    />
  );
}

export function ThemeSwitch(): ReactNode {
  const { t } = useWords();
  return (
    <SegmentedControl
      aria-label={t('settings.theme')}
      data={optionsOf(['dark', 'light', 'system'] as const, (theme) => t(`settings.theme.${theme}`))}
      value={useDesk().theme}
      onChange={(theme) => void actAtDesk('prefer', { theme })}
    />
  );
}

export function DiceSwitch(): ReactNode {
  const { t } = useWords();
  const { preferences } = useStatus();
  return (
    <SegmentedControl
      aria-label={t('settings.dice')}
      data={optionsOf(['app', 'ask'] as const, (mode) => t(`settings.dice.${mode}`))}
      value={preferences.dice}
      onChange={(dice) => send('preferences.set', { dice })}
    />
  );
}

export const PAPER_OPTIONS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
] as const;
