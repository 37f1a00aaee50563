import { z } from 'zod';
import { linkTo, noteText, type RecordLink } from '#rules/common/model/links';
import { declarer } from '#rules/core/operation';
import { AUDIENCES } from '#rules/core/store';
import { LANGUAGES, type Text } from '#rules/core/words';
import { findRules, ruleKeys } from '#words/rule-search';
import { excerptFinder, termsOf } from '#words/stems';
import { translator } from '#words/translator';
import { idsByName, idsByText } from '../storage/search';
import { readState } from '../storage/state';
import type { Campaign } from './campaign';

const MOST = { named: 20, records: 30, rules: 5, words: 20 };

/** One letter starts a word in nearly every note. */
const SHORTEST_FULL_SEARCH = 2;

interface Found {
  title: string;
  /** Where the words were found, unless that was in the title. */
  excerpt: string | null;
}

export type Hit = Found & (RecordLink | { kind: 'rule'; id: null; key: string });

function search(campaign: Campaign, query: string, namesOnly: boolean): Hit[] {
  const terms = termsOf(query).slice(0, MOST.words);
  if (terms.length === 0) return [];
  const { sql, records, game } = campaign;
  const ctx = campaign.context();
  const { language } = readState(sql);
  const { say } = translator(language);
  const excerptOf = excerptFinder(terms);
  const excerpt = (texts: Text[]): string | null =>
    [language, ...LANGUAGES].reduce<string | undefined>(
      (found, each) => found ?? excerptOf(texts.map(translator(each).say).filter(Boolean).join(' · ')),
      undefined,
    ) ?? null;

  const named = idsByName(sql, terms, MOST.named);
  const others = namesOnly ? [] : idsByText(sql, terms, MOST.records);
  const hits = new Map<number, Hit>();
  for (const id of [...named, ...others]) {
    const link = linkTo(ctx, id);
    if (!link || hits.has(link.id) || (link.archived && link.id !== id)) continue;
    const texts = (): Text[] => [
      ...records.textsOf(id),
      ...AUDIENCES.map((audience) => noteText(ctx, records.note(id, audience))),
    ];
    hits.set(link.id, {
      ...link,
      title: say(link.name),
      excerpt: named.includes(id) ? null : excerpt(texts()),
    });
  }
  if (namesOnly) return [...hits.values()];

  const reworded = new Map(ctx.store.all('wording').map(({ contentKey, text }) => [contentKey, say(text)]));
  const rules = findRules(game.reference, query, reworded).slice(0, MOST.rules);
  return [
    ...hits.values(),
    ...rules.map((entry): Hit => {
      const title = say({ key: entry.key });
      const texts = ruleKeys(entry).map((key) => reworded.get(key) ?? { key });
      return {
        kind: 'rule',
        id: null,
        key: entry.key,
        title,
        excerpt: excerpt([{ key: entry.key }]) ? null : excerpt(texts),
      };
    }),
  ];
}

export const searchServices = {
  search: declarer<Campaign>('query')({
    about:
      "Finds records, by their names, texts, tags and notes, and then entries of the rules reference. A word matches its other forms and longer words, in any case and either language. Result: a list of `id`, `kind`, `title` (the name, in the campaign's language), `excerpt` and `holder`; a hit of the kind `rule` has a `key` and no `id`.",
    input: z.strictObject({ text: z.string().max(1000), namesOnly: z.boolean().default(false) }),
    run: (campaign, { text, namesOnly }) =>
      search(campaign, text, namesOnly || text.trim().length < SHORTEST_FULL_SEARCH),
  }),
};
