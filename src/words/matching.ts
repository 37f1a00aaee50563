/** Latin letters that Unicode does not take apart into a letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** Folds case, ё and Latin accents, which neither SQLite nor `includes` does. The letter й stays distinct from и. */
export function normalise(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-zøæ])[\u0300-\u036f]+/g, '')
    .replace(/[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC')
    .replaceAll('ё', 'е');
}

/** Whether each word typed is somewhere in the text. */
export function matchesAll(text: string, query: string): boolean {
  const folded = normalise(text);
  return normalise(query)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
