import type { Language } from '#rules/core/words';
import { textsOf } from '#words/texts';

type Words = Record<string, string>;

const readWords: (text: string) => Words = JSON.parse;
const known = new Map<Language, Words>();

export function wordsOf(language: Language): Words {
  let words = known.get(language);
  if (words) return words;
  words = {};
  for (const text of textsOf(language)) Object.assign(words, readWords(text));
  known.set(language, words);
  return words;
}
