import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as russian } from '@orama/stemmers/russian';
import { normalise } from './matching';

/** A shorter stem would be the start of too many other words, so it has to match whole. */
export const SHORTEST_PREFIX = 3;
const WORD = /[\p{L}\p{N}]+/gu;

/** Whatever is not a letter or a digit only parts words, so nothing typed can act as an operator. */
function wordsIn(text: string): string[] {
  return [...new Set(normalise(text).replaceAll('\u0301', '').match(WORD))];
}

/** The stemmer leaves «осколок» and «осколки» apart, so the form without the fleeting vowel is added. */
function stemsOf(word: string): string[] {
  if (!/[а-я]/.test(word)) return [english(word)];
  const stem = russian(word);
  return [stem, stem.replace(/(?<=[аеиоуыэюя][^аеиоуыэюя]+)[ое](?=[кцнл]$)/, '')];
}

/** Every word of a text with its stems, which is what gets indexed. */
export function formsIn(text: string): string[] {
  return [...new Set(wordsIn(text).flatMap((word) => [word, ...stemsOf(word)]))];
}

export interface Term {
  form: string;
  prefix: boolean;
}

/** For each word typed, the forms of which one has to be found. */
export function termsOf(query: string): Term[][] {
  return wordsIn(query).map((word) =>
    formsIn(word).map((form) => ({ form, prefix: form === word || form.length >= SHORTEST_PREFIX })),
  );
}

/** The same test as the index makes, for text that is not in it. */
export function hasTerms(forms: string[], terms: Term[][]): boolean {
  return terms.every((either) =>
    either.some(({ form, prefix }) => forms.some((each) => (prefix ? each.startsWith(form) : each === form))),
  );
}

const EXCERPT = { before: 30, length: 110 };

/** Gives the stretch of a text around the first word that was looked for. */
export function excerptFinder(terms: Term[][]): (text: string) => string | undefined {
  // English stems may end in a letter that the word lacks: battery, batteri.
  const starts = terms.flat().map(({ form }) => form.replace(/(?<=...)i$/, ''));
  const anyStart = new RegExp(`(?<![\\p{L}\\p{N}])(?:${starts.join('|')})`, 'u');
  return (text) => {
    // Matching every single space would be most of the work.
    const flat = text.normalize('NFC').replace(/\s{2,}|[^\S ]/g, ' ');
    const at = normalise(flat).search(anyStart);
    if (at < 0) return undefined;
    const from = at <= EXCERPT.before ? 0 : Math.min(at, flat.indexOf(' ', at - EXCERPT.before) + 1 || at);
    const until = from + EXCERPT.length;
    return `${from > 0 ? '…' : ''}${flat.slice(from, until)}${until < flat.length ? '…' : ''}`;
  };
}
