// The request for a correction, and its replay on a past that is only in memory.
import { z } from 'zod';
import { Past } from '#rules/common/history/past';
import { asPlainAdvance, lengthOf, type PlayedEntry } from '#rules/common/history/entry';
import { patched } from '#rules/common/history/fields';
import { entryKey, replay, type Amendment, type Replayed } from '#rules/common/history/replay';
import { answerSchema, ROLL_FOR_ME, type Answers, type DiceSource, type Recorded } from '#rules/core/prompts';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { isSame } from '#rules/core/store';
import { message, type Message } from '#rules/core/words';
import { idAt, readEntries } from '../storage/entries';
import { FOUNDING_ENTRY } from '../storage/history';
import { readShelf } from '../storage/revisions';
import { report } from '../system/progress';
import { Campaign } from './campaign';
import { locateToReplay, pastFrom, playedOf } from './played';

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
  if (remove && input) reject('error.history.removedAndChanged');
  const first = locateToReplay(campaign, entryId);
  const { entries, past } = pastFrom(campaign, first);
  const [entry] = entries;
  const length = entry && lengthOf(entry);
  // An advance is asked for in one way or another, so a new length takes the place of its whole request.
  const isNewLength = entry && length !== undefined && Object.keys(input ?? {}).length > 0;
  if (isNewLength) entries[0] = asPlainAdvance(entry, length);
  const { title = null, input: sent } = entries[0] ?? {};
  const wanted = isNewLength ? input : patched(sent, input ?? {});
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

export interface Trial {
  stage: Stage;
  replayed: Replayed;
}

export function tryOut(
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
