/** Folds case and ё, which neither SQLite nor `includes` does. The letter й stays distinct from и. */
export function normalise(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('ё', 'е');
}

/** Whether each word typed is somewhere in the text. */
export function matchesAll(text: string, query: string): boolean {
  const folded = normalise(text);
  return normalise(query)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
