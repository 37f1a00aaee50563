import type { Language } from '#rules/core/words';

// Bundled as text, so that a language is not parsed until it is spoken.
const FILES = import.meta.glob<string>('../../resources/locales/*/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The locale files of a language, for a page. */
export function textsOf(language: Language): string[] {
  return Object.entries(FILES).flatMap(([path, text]) => (path.includes(`/${language}/`) ? text : []));
}
