import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '#rules/core/words';

/** The locale files of a language, for main and its workers. Bundled, both languages would slow the start of each. */
export function textsOf(language: Language): string[] {
  // The built file is as far from the root as this one.
  const folder = join(import.meta.dirname, '..', '..', 'resources', 'locales', language);
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}
