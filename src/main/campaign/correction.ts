// A correction from its request to its commit. The preview is the same replay, without the commit.
import { z } from 'zod';
import { Past } from '#rules/common/history/past';
import { alarmsOnlyIn, differencesOf, type Difference } from '#rules/common/history/differences';
import type { PlayedEntry } from '#rules/common/history/entry';
import { patched } from '#rules/common/history/fields';
import {
  entryKey,
  replay,
  type Amendment,
  type Caveat,
  type Conflict,
  type Replayed,
} from '#rules/common/history/replay';
import { Context, type GameEvent } from '#rules/core/context';
import { isFields, type Fields } from '#rules/core/fields';
import {
  answerSchema,
  ROLL_FOR_ME,
  type Answers,
  type DiceSource,
  type Prompt,
  type Recorded,
} from '#rules/core/prompts';
import { CLOCK_ID, idSchema } from '#rules/core/records';
import { parseInput, reject } from '#rules/core/rejection';
import { isSame } from '#rules/core/store';
import { mentions, message, type Message } from '#rules/core/words';
import { translator } from '#words/translator';
import { idAt, readEntries } from '../storage/entries';
import { FOUNDING_ENTRY } from '../storage/history';
import { readShelf } from '../storage/revisions';
import { readState } from '../storage/state';
import { report } from '../system/progress';
import { Campaign } from './campaign';
import type { Outcome } from './outcome';
import { conclude, dropRedo, rollDie, waitingSeat, type Run } from './play';
import { locateToReplay, pastFrom, playedOf, rankCreations, storedOf } from './played';
import { EVENTS_SO_FAR, news, readPending, type Pending } from './questions';

const ids = z.array(idSchema).max(100_000).default([]);
/** Faces that `view.roll` gave are journalled as the app's. */
const givenAnswer = z.union([answerSchema, z.strictObject({ rolled: z.array(z.int()).max(10_000) })]);

export const replaySchema = z.strictObject({
  skipIds: ids,
  overruleIds: ids,
  answers: z.record(z.string(), givenAnswer).default({}),
});
export const amendSchema = replaySchema.extend({
  entryId: idSchema,
  input: z.record(z.string(), z.unknown()).optional(),
  remove: z.boolean().default(false),
});

/** Without an `entryId`, it replays what is set aside. */
export type Correction = z.output<typeof replaySchema> & Partial<z.output<typeof amendSchema>>;

/** What a correction plays again, and on what. */
interface Stage {
  title: Message;
  first: number;
  past: Past;
  entries: PlayedEntry[];
  /** What was played between a rewind and its replay. */
  inserted: PlayedEntry[];
  amendment?: Amendment;
}

function stageAmendment(campaign: Campaign, entryId: number, { input, remove }: Correction): Stage {
  const first = locateToReplay(campaign, entryId);
  const { entries, past } = pastFrom(campaign, first);
  const { title = null, input: sent } = entries[0] ?? {};
  const wanted = patched(sent, input ?? {});
  return {
    title: message(remove ? 'step.removal' : 'step.correction', { title }),
    first,
    past,
    entries,
    inserted: [],
    amendment: { entryId, remove, input: isSame(wanted, sent) ? undefined : wanted },
  };
}

function stageReplay(campaign: Campaign): Stage {
  const { sql, history, records } = campaign;
  const { shelf, count, lastId } = history.aside ?? reject('error.history.nothingAside');
  const entries = readShelf(sql, shelf).map((entry) => playedOf(campaign, entry));
  const { cursor } = history;

  let since = cursor;
  while (since > FOUNDING_ENTRY && idAt(sql, since) > lastId) since--;
  const inserted = readEntries(sql, since + 1, cursor).map((entry) => playedOf(campaign, entry));
  return {
    title: message('step.replay', { count }),
    first: cursor + 1,
    past: new Past(records, []),
    entries,
    inserted,
  };
}

/** Puts each answer under its entry, and makes sure that every entry that is named is one of those replayed. */
function answersOf(
  { entries, amendment }: Stage,
  correction: Correction,
  more: Answers,
): { answers: Answers; rolled: Set<string> } {
  const known = new Set(entries.map(({ id }) => id));
  const stranger = [...correction.skipIds, ...correction.overruleIds].find((id) => !known.has(id));
  if (stranger !== undefined) reject('error.history.notReplayed', { id: String(stranger) });
  const answers: Answers = {};
  const rolled = new Set<string>();
  for (const [key, answer] of Object.entries({ ...correction.answers, ...more })) {
    const named = /^(\d+)\//.exec(key)?.[1];
    if (named === undefined ? !amendment : !known.has(Number(named)))
      reject('error.request.unaskedAnswer', { keys: key });
    const whole = named === undefined && amendment ? entryKey(amendment.entryId, key) : key;
    const isRolled = typeof answer === 'object' && 'rolled' in answer;
    answers[whole] = isRolled ? answer.rolled : answer;
    if (isRolled) rolled.add(whole);
  }
  return { answers, rolled };
}

interface Trial {
  stage: Stage;
  replayed: Replayed;
}

function tryOut(
  campaign: Campaign,
  correction: Correction,
  more: Answers,
  recorded: Recorded,
  roll?: DiceSource['roll'],
): Trial {
  const { entryId, skipIds, overruleIds } = correction;
  const stage = entryId === undefined ? stageReplay(campaign) : stageAmendment(campaign, entryId, correction);
  const { answers, rolled } = answersOf(stage, correction, more);
  // What has been rolled for this correction is not rolled again when its request is.
  for (const key of Object.keys(recorded))
    if (answers[key] === ROLL_FOR_ME) Reflect.deleteProperty(answers, key);
  const onProgress = (done: number, all: number): void => report('replaying', done, all);
  const replayed = replay({
    ...stage,
    game: campaign.game,
    skipIds,
    overruleIds,
    answers,
    rolled,
    recorded,
    roll,
    onProgress,
  });
  return { stage, replayed };
}

/** The present that the correction is measured against. Before a replay, it is the one from before the rewind. */
function oldPresent({ game, records }: Campaign, { entries, inserted, amendment }: Stage): Context {
  const present = new Past(
    records,
    inserted.flatMap(({ changes }) => changes),
  );
  if (!amendment)
    for (const { changes } of entries)
      for (const { kind, id, after } of changes) present.put(kind, id, after);
  return new Context(game, present);
}

type Worded<Line> = Line & { text: string };

export interface Preview {
  changes: Worded<Difference>[];
  conflicts: Worded<Conflict>[];
  masks: Worded<Caveat>[];
  /** The stops that are new, and that the clock is taken through. */
  stops: Worded<Pick<GameEvent, 'at' | 'message'>>[];
  /** Other warnings that are new, and those that no longer come about. */
  warnings: Worded<Pick<GameEvent, 'at' | 'message'>>[];
  spared: Worded<Pick<GameEvent, 'at' | 'message'>>[];
  /** The new question at which it stopped. Then it has no `changes` yet. */
  prompt: Prompt | null;
  promptEvents: GameEvent[];
}

function previewOf(campaign: Campaign, { stage, replayed }: Trial): Preview {
  const { say } = translator(readState(campaign.sql).language);
  const { question, entries, unrolled } = replayed;
  const eventsOf = (all: PlayedEntry[]): GameEvent[] => all.flatMap(({ events }) => events);
  const [before, after] = [eventsOf(stage.entries), eventsOf(entries)];
  const alarms = alarmsOnlyIn(after, before);
  const lineOf = ({ at, message: said }: GameEvent): Preview['stops'][number] => ({
    at,
    message: said,
    text: say(said),
  });
  const presents = (): Parameters<typeof differencesOf>[0] => ({
    old: oldPresent(campaign, stage),
    new: new Context(campaign.game, stage.past),
  });
  const touched = [...stage.inserted, ...stage.entries, ...entries].flatMap(({ changes }) => changes);
  const dice = unrolled.map((reason) => ({
    id: mentions(reason)[0] ?? CLOCK_ID,
    message: message('difference.unrolled', { reason }),
  }));
  return {
    changes: question
      ? []
      : [...differencesOf(presents(), touched), ...dice].map((each) => ({
          ...each,
          text: say(each.message),
        })),
    conflicts: replayed.conflicts.map((each) => ({ ...each, text: say(each.reason) })),
    masks: replayed.masks.map((each) => ({ ...each, text: say(each.reason) })),
    stops: alarms.filter(({ tone }) => tone === 'stop').map(lineOf),
    warnings: alarms.filter(({ tone }) => tone !== 'stop').map(lineOf),
    spared: question ? [] : alarmsOnlyIn(before, after).map(lineOf),
    prompt: question?.prompt ?? null,
    promptEvents: question?.soFar.slice(-EVENTS_SO_FAR) ?? [],
  };
}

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
  const { title, first, past, inserted, amendment } = stage;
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
