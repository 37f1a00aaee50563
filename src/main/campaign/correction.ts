// A correction from its request to its commit. The preview is the same replay, without the commit.
import { isFields, type Fields } from '#rules/core/fields';
import type { Answers, Recorded } from '#rules/core/prompts';
import { parseInput, reject } from '#rules/core/rejection';
import { message } from '#rules/core/words';
import { Campaign } from './campaign';
import { previewOf, type Preview } from './correction-preview';
import { amendSchema, tryOut, type Correction } from './correction-trial';
import type { Outcome } from './outcome';
import { conclude, dropRedo, rollDie, waitingSeat, type Run } from './play';
import { rankCreations, storedOf } from './played';
import { EVENTS_SO_FAR, news, readPending, type Pending } from './questions';

export function previewCorrection(campaign: Campaign, correction: Correction, answers: Answers): Preview {
  return previewOf(campaign, tryOut(campaign, correction, answers, {}));
}

export type Corrected = Pick<Preview, 'changes' | 'stops'>;

function correct(
  campaign: Campaign,
  name: string,
  correction: Correction,
  answers: Answers,
  recorded: Recorded,
): Run<Corrected> {
  const trial = tryOut(campaign, correction, answers, recorded, rollDie);
  const { stage, replayed } = trial;
  const { conflicts, question, entries, notes } = replayed;
  const [conflict] = conflicts;
  if (conflict) {
    const { title, reason } = conflict;
    reject('error.history.conflicts', {
      title,
      reason,
      ids: conflicts.map(({ entryId }) => String(entryId)),
    });
  }
  if (question) {
    const { prompt, soFar } = question;
    const pending = {
      name,
      input: correction,
      recorded: replayed.recorded,
      pins: {},
      prompt,
      soFar: soFar.slice(-EVENTS_SO_FAR),
    };
    return { status: 'needs', pending };
  }
  const { changes, stops } = previewOf(campaign, trial);
  const { first, past, inserted, amendment } = stage;
  // It is named for what the entry says now.
  const amended = entries.find(({ id }) => id === amendment?.entryId);
  const title = amended?.title ? message('step.correction', { title: amended.title }) : stage.title;
  const notices = dropRedo(campaign);
  const stored = entries.map((entry) => storedOf(campaign, entry));
  campaign.history.revise({
    title,
    first,
    entries: stored,
    notes,
    nextId: past.nextId(),
    aside: amendment ? undefined : [],
  });
  rankCreations(campaign, [...inserted, ...entries]);
  return { status: 'done', result: { changes, stops }, events: [...news(campaign, title), ...notices] };
}

export function resumeCorrection(
  campaign: Campaign,
  { name, input, recorded }: Pending,
  answers: Answers,
): Run {
  return correct(
    campaign,
    name,
    parseInput(amendSchema.partial({ entryId: true }), input),
    answers,
    recorded,
  );
}

/** The same correction again goes on with the one that waits, whatever it now skips or overrules. */
export function playCorrection(
  campaign: Campaign,
  name: string,
  correction: Correction,
  answers: Answers,
): Outcome<Corrected> {
  const waiting = readPending(campaign);
  const gist = (sent: unknown): unknown => {
    const { entryId, input, remove }: Fields = isFields(sent) ? sent : {};
    return JSON.stringify([entryId, input, remove]);
  };
  const resumed = waiting?.name === name && gist(waiting.input) === gist(correction) ? waiting : null;
  const run = correct(campaign, name, correction, answers, resumed?.recorded ?? {});
  return conclude(campaign, run, waitingSeat(campaign, waiting, resumed !== null));
}
