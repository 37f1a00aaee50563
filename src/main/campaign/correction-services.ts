import { z } from 'zod';
import { correctablesOf } from '#rules/common/history/fields';
import { Context } from '#rules/core/context';
import { declarer } from '#rules/core/operation';
import { OVERRULE, type Recorded } from '#rules/core/prompts';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { momentSchema } from '#rules/core/time';
import type { Asked } from '#rules/core/trace';
import type { Message } from '#rules/core/words';
import { Campaign } from './campaign';
import { conducted } from './conducted';
import { playCorrection, previewCorrection } from './correction';
import { amendSchema, replaySchema } from './correction-trial';
import { done } from './outcome';
import { rollDie } from './play';
import { locateToReplay, pastFrom } from './played';
import { discard, rewind } from './rewind';

const view = declarer<Campaign>('view');

export const corrections = {
  'history.amend': conducted('command', {
    about:
      'Corrects a journal entry and [replays](corrections.md) all after it, as one undo step. `input` and `answers` hold only what changes; or it is `remove`d. It is rejected while an entry that no longer applies is in neither `skipIds` nor `overruleIds`. A new die or choice is a prompt, `ENTRY/key`. Result: `changes`, `stops`.',
    input: amendSchema,
    run: (campaign, correction, answers) => playCorrection(campaign, 'history.amend', correction, answers),
  }),
  'history.preview': conducted('query', {
    about:
      'What `history.amend` would do, or without `entryId` what `history.replay` would. Result: `changes` to the present; `conflicts`, each with `entryId`, `reason` and `overrulable`; `masks`, which set a value outright; new `stops` and `warnings`; those `spared`; and the `prompt` at which it had to stop, if any.',
    input: amendSchema.partial({ entryId: true }),
    run(campaign, correction, answers) {
      if (correction.entryId === undefined && (correction.input || correction.remove))
        reject('error.input.missing', { field: { field: 'entryId' } });
      return done(previewCorrection(campaign, correction, answers));
    },
  }),
  'history.rewind': conducted('command', {
    about:
      'Goes back to just before an entry, or to the moment `at` inside its advance, and sets it and all after it aside. Result: `now`, and their `count`.',
    input: z.strictObject({ entryId: idSchema, at: momentSchema.optional() }),
    run: (campaign, { entryId, at }) => rewind(campaign, entryId, at),
  }),
  'history.replay': conducted('command', {
    about: 'Replays the entries that a rewind set aside. Otherwise as `history.amend`.',
    input: replaySchema,
    run: (campaign, correction, answers) => playCorrection(campaign, 'history.replay', correction, answers),
  }),
  'history.discard': conducted('command', {
    about: 'Gives up the entries that a rewind set aside. It can be undone. Result: `count`.',
    input: z.strictObject({}),
    run: discard,
  }),
};

function entryView(campaign: Campaign, entryId: number): EntryView {
  const { entries, past } = pastFrom(campaign, locateToReplay(campaign, entryId));
  const entry = entries[0] ?? reject('error.history.noSuchEntry', { id: entryId });
  const { title, answers, trace } = entry;
  const questions = (trace.asked ?? []).flatMap((asked) => {
    const answer = answers[asked.key];
    const isFlavour = typeof answer === 'object' && answer.meant !== undefined;
    return answer === undefined || isFlavour || answer === OVERRULE ? [] : { ...asked, answer };
  });

  return {
    title,
    ...correctablesOf(new Context(campaign.game, past), entry),
    questions: questions,
  };
}

export interface EntryView extends ReturnType<typeof correctablesOf> {
  title: Message;
  questions: (Asked & { answer: Recorded[string] })[];
}

export const correctionViews = {
  'view.journalEntry': view({
    about:
      'What can be corrected in an entry: the `fields` of its request, and its `questions` with their answers.',
    input: z.strictObject({ entryId: idSchema }),
    run: (campaign, { entryId }) => entryView(campaign, entryId),
  }),
  'view.roll': view({
    about: "Faces from the app's dice, for a correction that is being previewed. Nothing is journalled.",
    input: z.strictObject({ dice: z.array(z.int().min(1).max(1_000_000)).max(10_000) }),
    run: (_campaign, { dice }) => dice.map(rollDie),
  }),
};
