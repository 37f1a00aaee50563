import { expect, test } from 'vitest';
import { wordsOf } from '#words/locales';

test('the parameters of each message are up to date (npm run docs rewrites them)', async () => {
  const names = new Map();
  for (const [key, words] of Object.entries(wordsOf('en')).toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const code = key.replace(/_(one|other)$/, '');
    const found = [...words.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => `'${name}'`);
    if (found.length > 0) names.set(code, new Set([...(names.get(code) ?? []), ...found]));
  }
  const lines = [...names].map(([code, found]) => `  '${code}': ${[...found].join(' | ')};\n`);
  await expect(
    `// Written by \`npm run docs\` from the English words: the parameters that each message needs.\nexport interface Placeholders {\n${lines.join('')}}\n`,
  ).toMatchFileSnapshot('../../../resources/locales/placeholders.ts');
});
