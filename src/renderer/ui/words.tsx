import { createContext, use, type ReactNode } from 'react';
import type { Calendar } from '#rules/core/calendar';
import type { Language } from '#rules/core/words';
import { translator, type Translator } from '#words/translator';

const WordsContext = createContext<Translator | null>(null);

export function WordsProvider({
  language,
  calendar,
  children,
}: {
  language: Language;
  calendar: Calendar | undefined;
  children: ReactNode;
}): ReactNode {
  return <WordsContext value={translator(language, calendar)}>{children}</WordsContext>;
}

export function useWords(): Translator {
  return use(WordsContext) ?? translator('en');
}
