import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '#rules/core/words';
import { LANGUAGE_NAMES } from '#words/translator';
import { act, actAtDesk } from '../api/commands';
import { useDesk } from '../api/queries';
import { useWords } from '../api/words';
import { optionsOf } from '../controls/fields';

export const LANGUAGE_OPTIONS = optionsOf(LANGUAGES, (language) => LANGUAGE_NAMES[language]);

/** An open campaign remembers its language; the start screen keeps the last one chosen. */
export function LanguageSwitch(): ReactNode {
  const { t } = useWords();
  const desk = useDesk();
  async function choose(language: Language): Promise<void> {
    if (desk.path !== null) await act('preferences.set', { language });
    await actAtDesk('prefer', { language });
  }
  return (
    <SegmentedControl
      aria-label={t('settings.language')}
      data={LANGUAGE_OPTIONS}
      value={desk.language}
      onChange={(language) => void choose(language)}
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

export const PAPER_OPTIONS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
] as const;
