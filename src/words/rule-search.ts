import type { RuleEntry } from '#rules/common/model/starter-content';
import { formsIn, hasTerms, SHORTEST_PREFIX, termsOf } from './stems';
import { translator, wordings } from './translator';

/** The keys of all that an entry says, after its title. */
export function ruleKeys({ key, table }: RuleEntry): string[] {
  const rows = Array.from({ length: table?.rows ?? 0 }, (_, row) => `${table?.key}.${row + 1}`);
  return [`${key}.text`, `${key}.ruling`, ...rows].filter(translator('en').has);
}

const stemmed = new Map<string, string[]>();

function formsOf(key: string): string[] {
  const forms = stemmed.get(key) ?? formsIn(wordings({ key }).join(' '));
  stemmed.set(key, forms);
  return forms;
}

/**
 * Entries whose words, in either language, hold every word typed. Those with it in the title come first.
 * `reworded` is the GM's own text for rows of tables, by key.
 */
export function findRules(entries: RuleEntry[], query: string, reworded?: Map<string, string>): RuleEntry[] {
  const terms = termsOf(query);
  const allForms = (entry: RuleEntry): string[] =>
    [entry.key, ...ruleKeys(entry)].flatMap((key) => [...formsOf(key), ...formsIn(reworded?.get(key) ?? '')]);
  const inTitle = ({ key }: RuleEntry): number => Number(hasTerms(formsOf(key), terms));
  // A letter or two starts some word of nearly every rule.
  const strict = terms.map((either) =>
    either.map(({ form }) => ({ form, prefix: form.length >= SHORTEST_PREFIX })),
  );
  if (terms.length === 0) return entries;
  return entries
    .filter((entry) => inTitle(entry) || hasTerms(allForms(entry), strict))
    .toSorted((a, b) => inTitle(b) - inTitle(a));
}
