import type { Language } from '#rules/core/words';

type Words = Record<string, string>;

// Bundled as text, so that a language costs nothing to load until it is spoken.
const FILES = import.meta.glob<string>('../../resources/locales/*/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const readWords: (text: string) => Words = JSON.parse;
const known = new Map<Language, Words>();

export function wordsOf(language: Language): Words {
  let words = known.get(language);
  if (words) return words;
  known.set(language, (words = {}));
  for (const [path, text] of Object.entries(FILES))
    if (path.includes(`/${language}/`)) Object.assign(words, readWords(text));
  return words;
}
