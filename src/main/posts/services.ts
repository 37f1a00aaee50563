import { z } from 'zod';
import { lineUpOf } from '#rules/common/encounters/line-up';
import { sceneOf } from '#rules/common/players/scene';
import { isInSight, isKnown } from '#rules/common/players/secrecy';
import { TOPICS, type Context } from '#rules/core/context';
import { paragraph, type Block } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { translator, type Translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { listEvents, type JournalEvent } from '../storage/events';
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

/** Those who have been seen in a fight count as known here, as does the fight. */
function isOpenSecret(ctx: Context, id: number): boolean {
  if (isKnown(ctx, id)) return true;
  if (ctx.store.kindOf(id) === 'encounter') return ctx.store.get('encounter', id).seenRound > 0;
  if (ctx.store.kindOf(id) === 'item') return isOpenSecret(ctx, ctx.store.get('item', id).holderId);
  if (ctx.store.kindOf(id) === 'module') return isOpenSecret(ctx, ctx.store.get('module', id).placeId);
  return ctx.store
    .all('encounter')
    .some(
      (encounter) =>
        encounter.seenRound > 0 && lineUpOf(ctx, encounter).some((each) => each.id === id && isInSight(each)),
    );
}

function withoutSecrets(ctx: Context, events: JournalEvent[]): JournalEvent[] {
  const subjects = new Set(events.flatMap((event) => event.subjects));
  const open = new Set([...subjects].filter((id) => isOpenSecret(ctx, id)));
  // A skip that a secret timer cut in two would give the timer away, and lurking gives away the lurker.
  const tells = ['event.clock.advanced', 'event.fight.lurks'];
  return events.filter(
    ({ message, subjects: named }) => !tells.includes(message.code) && named.every((id) => open.has(id)),
  );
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
  const { sql, history } = campaign;
  const last = Math.min(toEntry ?? history.cursor, history.cursor);
  const all = listEvents(sql, last, {
    subjectId,
    topic,
    fromEntry: fromEntry ?? last,
    limit: MOST_EVENTS + 1,
  }).toReversed();
  if (all.length > MOST_EVENTS) reject('error.post.tooLong', { limit: MOST_EVENTS });
  const events = players ? withoutSecrets(campaign.context(), all) : all;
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
      'The journal from `fromEntry` to `toEntry` as a post, with its dice; by default the latest entry. With `players`, lines that name something secret are left out. Result: `text`.',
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
