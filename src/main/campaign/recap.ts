import { z } from 'zod';
import { playerOperations } from '#rules/common/players/commands';
import { getPlan } from '#rules/common/prep/plans';
import { recapOf } from '#rules/common/prep/recap';
import { comingDue, whereabouts } from '#rules/common/prep/standing';
import { storyOf, type Passage } from '#rules/common/prep/story';
import { bullets, documentOf, heading, paragraph } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import type { Message, Param, Text } from '#rules/core/words';
import { FOUNDING_ENTRY } from '../storage/history';
import { writeNote } from '../storage/notes';
import type { Campaign } from './campaign';
import { nightOf, readJournal } from './journal';
import { play } from './play';
import { campaignWords } from './words';

/** Without a plan, "Previously" tells of this many entries, and with one of no more. */
const MOST_ENTRIES_RECALLED = 500;
const MOST_BEATS_RECALLED = 40;

function passagesBetween(campaign: Campaign, { from, to }: { from: number; to: number }): Passage[] {
  const { history, records } = campaign;
  const listed = readJournal(campaign, { from, to, limit: Number.MAX_SAFE_INTEGER }).toReversed();
  const events = Map.groupBy(listed, ({ position }) => position);
  return Array.from({ length: to - from + 1 }, (_, index) => ({
    events: events.get(from + index) ?? [],
    changes: history.imagesBetween(from + index, from + index).map((image) => records.changeOf(image)),
  }));
}

/** The last night and whatever was played since, as the GM knows it. */
function previously(campaign: Campaign): Previously {
  const ctx = campaign.context();
  const to = campaign.history.cursor;
  const earliest = Math.max(FOUNDING_ENTRY, to - MOST_ENTRIES_RECALLED);
  const starts = readJournal(campaign, { topic: 'campaign', from: earliest, limit: Number.MAX_SAFE_INTEGER });
  const start = starts.find(({ message }) => message.code === 'event.campaign.plan.began');
  const story = storyOf(ctx, passagesBetween(campaign, { from: start?.position ?? earliest, to }), false);
  return {
    night: ctx.store.find('plan', start?.subjects[0] ?? null)?.name ?? null,
    story: story.slice(-MOST_BEATS_RECALLED),
    whereabouts: whereabouts(ctx),
    due: comingDue(ctx),
  };
}

export interface Previously {
  night: Text | null;
  story: Param[];
  whereabouts: Message[];
  due: { at: number; what: Param }[];
}

function draftRecap(campaign: Campaign, id: number): void {
  const { sql, records } = campaign;
  const ctx = campaign.context();
  const plan = getPlan(ctx, id);
  const { time, sections } = recapOf(ctx, plan, passagesBetween(campaign, nightOf(campaign, plan)));
  const { say, t } = campaignWords(campaign);
  const body = documentOf(
    paragraph(say(time)),
    ...sections.flatMap((section) => [
      heading(t(section.heading)),
      bullets(section.lines.map((line) => [say(line)])),
    ]),
  );
  writeNote(sql, { recordId: id, audience: 'sheet', body });
  records.refreshSearch(id);
  // A new draft is not live until the GM has read it and shown it.
  play(campaign, playerOperations['players.show'], { name: 'players.show', input: { id, shown: false } });
}

export const recapServices = {
  'view.previously': declarer<Campaign>('view')({
    about:
      'The `story` of the last `night` with its secrets, the `whereabouts` of the party, and what falls `due` next.',
    input: z.strictObject({}),
    run: previously,
  }),
  'plan.recap': declarer<Campaign>('command')({
    about:
      "Drafts the recap of a night from the journal, as the plan's note for players. What that said before is kept as a revision. Outside undo; but a recap that was shown becomes secret again, as a step of its own.",
    input: z.strictObject({ id: idSchema }),
    run: (campaign, { id }) => draftRecap(campaign, id),
  }),
};
