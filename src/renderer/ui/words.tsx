import { createContext, use, type ReactNode } from 'react';
import type { Language } from '#rules/core/words';
import { translator, type Translator } from '#words/translator';

const LanguageContext = createContext<Language>('en');

export function WordsProvider({
  language,
  children,
}: {
  language: Language;
  children: ReactNode;
}): ReactNode {
  return <LanguageContext value={language}>{children}</LanguageContext>;
}

export function useWords(): Translator {
  return translator(use(LanguageContext));
}
