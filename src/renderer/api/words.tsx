import { createContext, use, type ReactNode } from 'react';
import type { Language } from '#rules/core/words';
import { translator, type Translator } from '#words/translator';

const WordsContext = createContext(translator('en'));

export function WordsProvider({
  language,
  children,
}: {
  language: Language;
  children: ReactNode;
}): ReactNode {
  return <WordsContext value={translator(language)}>{children}</WordsContext>;
}

export function useWords(): Translator {
  return use(WordsContext);
}
