import { z } from 'zod';
import { playerOperations } from '#rules/common/players/commands';
import { getPlan } from '#rules/common/prep/plans';
import { recapOf } from '#rules/common/prep/recap';
import { bullets, documentOf, heading, paragraph } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { translator } from '#words/translator';
import { listEvents } from '../storage/events';
import { writeNote } from '../storage/notes';
import { readState } from '../storage/state';
import type { Campaign } from './campaign';
import { play } from './play';

/** Far more than one plan is ever the subject of. */
const MOST_EVENTS = 10_000;

function draftRecap(campaign: Campaign, id: number): void {
  const { sql, history, records } = campaign;
  const ctx = campaign.context();
  const plan = getPlan(ctx, id);
  const events = listEvents(sql, history.cursor, { subjectId: id, limit: MOST_EVENTS });
  const entryOf = (code: string): number | undefined =>
    events.find(({ message }) => message.code === code)?.entryId;
  const first = entryOf('event.campaign.plan.began') ?? reject('error.plan.notPlaying', { what: plan });
  const changes = history
    .imagesBetween(first, entryOf('event.campaign.plan.ended') ?? history.cursor)
    .map((image) => records.changeOf(image));

  const { time, sections } = recapOf(ctx, plan, changes);
  const { say, t } = translator(readState(sql).language);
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
  'plan.recap': declarer<Campaign>('command')({
    about:
      "Drafts the recap of a night from the journal, as the plan's note for players. What that said before is kept as a revision. Outside undo; but a recap that was shown becomes secret again, as a step of its own.",
    input: z.strictObject({ id: idSchema }),
    run: (campaign, { id }) => draftRecap(campaign, id),
  }),
};
