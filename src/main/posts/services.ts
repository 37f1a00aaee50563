import { z } from 'zod';
import { sceneOf } from '#rules/common/features';
import { toldOf } from '#rules/common/model/telling';
import { TOPICS } from '#rules/core/context';
import { paragraph, type Block } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { translator, type Translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { readJournal } from '../campaign/journal';
import { readState } from '../storage/state';
import { eventLine, journalBlocks, statusBlocks } from './blocks';
import { playersBook, wholeBook } from './book';
import { MARKUPS, writeMarkup, type Markup } from './markup';

const query = declarer<Campaign>('query');

/** More than any forum would take in one post. */
const MOST_EVENTS = 5000;

function wordsFor({ sql }: Campaign): Translator {
  return translator(readState(sql).language);
}

const stretch = z.strictObject({
  format: z.enum(MARKUPS),
  fromEntry: idSchema.optional(),
  toEntry: idSchema.optional(),
  subjectId: idSchema.optional(),
  topic: z.enum(TOPICS).optional(),
  players: z.boolean().default(false),
});

function journalPost(
  campaign: Campaign,
  { fromEntry, toEntry, players, subjectId, topic }: z.output<typeof stretch>,
): Block[] {
  const { history } = campaign;
  const positionOf = (id: number): number =>
    history.positionOf(id) ?? reject('error.history.noSuchEntry', { id });
  const to = Math.min(toEntry === undefined ? Infinity : positionOf(toEntry), history.cursor);
  const from = fromEntry === undefined ? to : positionOf(fromEntry);
  const all = readJournal(campaign, { subjectId, topic, from, to, limit: MOST_EVENTS + 1 }).toReversed();
  if (all.length > MOST_EVENTS) reject('error.post.tooLong', { limit: MOST_EVENTS });
  const events = players ? toldOf(all) : all;
  if (events.length === 0) reject('error.post.empty');
  const words = wordsFor(campaign);
  return events.length === 1
    ? events.map((event) => paragraph(eventLine(event, words)))
    : journalBlocks(events, words);
}

export function exportMarkup(campaign: Campaign, format: Markup, players: boolean): string {
  return campaign.read(() => {
    const words = wordsFor(campaign);
    return writeMarkup(players ? playersBook(campaign.context(), words) : wholeBook(campaign, words), format);
  });
}

export const postServices = {
  'post.journal': query({
    about:
      'The journal from `fromEntry` to `toEntry` as a post, with its dice; by default the latest entry. With `players`, it holds only what they were told. Result: `text`.',
    input: stretch,
    run: (campaign, input) => ({ text: writeMarkup(journalPost(campaign, input), input.format) }),
  }),
  'post.status': query({
    about: "What the players' screen shows, but for the handout, as a post. Result: `text`.",
    input: z.strictObject({ format: z.enum(MARKUPS) }),
    run: (campaign, { format }) => ({
      text: writeMarkup(statusBlocks(sceneOf(campaign.context()), wordsFor(campaign)), format),
    }),
  }),
};
