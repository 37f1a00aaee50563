import { z } from 'zod';
import { sceneOf } from '#rules/common/features';
import { toldOf } from '#rules/common/model/telling';
import { TOPICS } from '#rules/core/context';
import { paragraph, type Block } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { MINUTE } from '#rules/core/time';
import { PROSE_LIMIT } from '#rules/core/words';
import type { Campaign } from '../campaign/campaign';
import { readJournal } from '../campaign/journal';
import { campaignWords } from '../campaign/words';
import { eventLine, journalBlocks, statusBlocks } from './blocks';
import { playersBook, wholeBook } from './book';
import { composePost } from './compose';
import { draftPost, markPosted, MOST_POSTED_EVENTS, recentScenes } from './draft';
import { MARKUPS, writeMarkup, type Markup } from './markup';

const query = declarer<Campaign>('query');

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
  const all = readJournal(campaign, {
    subjectId,
    topic,
    from,
    to,
    limit: MOST_POSTED_EVENTS + 1,
  }).toReversed();
  if (all.length > MOST_POSTED_EVENTS) reject('error.post.tooLong', { limit: MOST_POSTED_EVENTS });
  const events = players ? toldOf(all) : all;
  if (events.length === 0) reject('error.post.empty');
  const words = campaignWords(campaign);
  return events.length === 1
    ? events.map((event) => paragraph(eventLine(event, words)))
    : journalBlocks(events, words);
}

export function exportMarkup(campaign: Campaign, format: Markup, players: boolean): string {
  return campaign.read(() => {
    const words = campaignWords(campaign);
    return writeMarkup(players ? playersBook(campaign.context(), words) : wholeBook(campaign, words), format);
  });
}

const postInput = z.strictObject({
  format: z.enum(MARKUPS),
  sceneEntry: idSchema.nullable().default(null),
  opening: z.string().max(PROSE_LIMIT).default(''),
  closing: z.string().max(PROSE_LIMIT).default(''),
  edits: z.record(z.string(), z.string().max(PROSE_LIMIT)).default({}),
  spoilRolls: z.boolean().default(false),
  spoilerId: idSchema.nullable().default(null),
});

function writePost(
  campaign: Campaign,
  { sceneEntry, ...style }: z.output<typeof postInput>,
): ReturnType<typeof draftPost> & { parts: string[] } {
  const words = campaignWords(campaign);
  const scene =
    sceneEntry === null
      ? undefined
      : (recentScenes(campaign).find(({ entryId }) => entryId === sceneEntry) ??
        reject('error.history.noSuchEntry', { id: sceneEntry }));
  const draft = draftPost(campaign, scene, words);
  const { now } = campaign.context();
  const headings = {
    story: null,
    status: words.t('post.heading.status', { now: { moment: now - (now % MINUTE) } }),
    waiting: words.t('post.heading.waiting'),
  };
  return { ...draft, parts: composePost(draft.lines, style, headings) };
}

export const postServices = {
  'post.write': query({
    about:
      "A post for the players: what they were told since the last one, or in the scene or fight that began with `sceneEntry`; the status; and who is waited for. `edits` rewords `lines` by their `key`. Result: `lines`, `until`, and `parts`: one text in BBCode, or Discord's messages in Markdown.",
    input: postInput,
    run: writePost,
  }),
  'post.markSent': declarer<Campaign>('command')({
    about: 'The next post starts from here, or from the `until` of the one that was written. Outside undo.',
    input: z.strictObject({
      until: z.strictObject({ entryId: idSchema, lineId: z.int().min(0) }).optional(),
    }),
    run: (campaign, { until }) => markPosted(campaign, until),
  }),
  'view.postScenes': declarer<Campaign>('view')({
    about: 'The latest scenes and fights that a post can be of.',
    input: z.strictObject({}),
    run: recentScenes,
  }),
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
      text: writeMarkup(statusBlocks(sceneOf(campaign.context()), campaignWords(campaign)), format),
    }),
  }),
};
