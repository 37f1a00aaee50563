import { LIMITS } from '#rules/common/exchange/limits';
import { reject } from '#rules/core/rejection';
import { LANGUAGES } from '#rules/core/words';
import { translator } from '#words/translator';

/** A `JSON.stringify` replacer that gives shipped content its words, for readers without the locale files. */
export function withWords(_field: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('key' in value) || Object.keys(value).length > 1)
    return value;
  const key = String(value.key);
  return {
    key,
    ...Object.fromEntries(LANGUAGES.map((language) => [language, translator(language).say({ key })])),
  };
}

/** Takes back what `withWords` added, in place. */
export function dropWords(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  if ('key' in value) for (const language of LANGUAGES) Reflect.deleteProperty(value, language);
  for (const inner of Object.values(value)) dropWords(inner);
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') inString = !inString;
    else if (inString) index += sign === '\\' ? 1 : 0;
    else if (sign === ']' || sign === '}') depth--;
    else if ((sign === '[' || sign === '{') && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Nesting is bounded first, because all that walks the result does so by recursion. */
export function parseJson(text: string, code: 'error.request.notJson' | 'error.import.notJson'): unknown {
  if (isTooDeep(text)) reject('error.limit.nesting', { limit: LIMITS.nesting });
  try {
    return JSON.parse(text);
  } catch (error) {
    return reject(code, { detail: error instanceof Error ? error.message.replace(/\s+/g, ' ') : '' });
  }
}
