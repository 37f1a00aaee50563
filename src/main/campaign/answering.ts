// Answering questions, putting them off, and dropping them.
import { z } from 'zod';
import { checkFaces } from '#rules/core/formula';
import { declarer } from '#rules/core/operation';
import { operationNamed } from '#rules/core/parked-timer';
import {
  answerSchema,
  diceByHandful,
  handfulKey,
  PARKED,
  parkedTimersIn,
  ROLL_FOR_ME,
  type Answer,
  type Answers,
  type Prompt,
  type Roll,
} from '#rules/core/prompts';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { addParked, markLatest, parkedRows, removeParked } from '../storage/parked';
import { fromJson } from '../storage/sql';
import { Campaign } from './campaign';
import { conducted } from './conducted';
import { resumeCorrection } from './correction';
import { done, type Outcome } from './outcome';
import { conclude, rollDie, runAction, waitingSeat, type Run, type Seat } from './play';
import {
  droppedNotice,
  parkedIn,
  readPending,
  upToDate,
  writeParked,
  writePending,
  type Pending,
} from './questions';

/** Each of them is run again after every command. */
const MOST_PARKED = 100;

interface Question {
  pending: Pending;
  seat: Seat;
  isParked: boolean;
}

/** Without an id it is the waiting one, or else the parked one that the last answer led on to. */
function questionOf(campaign: Campaign, id: number | undefined): Question {
  const { sql } = campaign;
  const waiting = id === undefined ? readPending(campaign) : null;
  if (waiting) return { pending: waiting, seat: waitingSeat(campaign, waiting, true), isParked: false };
  const row =
    parkedRows(sql).find((each) => (id === undefined ? each.latest === 1 : each.id === id)) ??
    (id === undefined ? reject('error.prompt.none') : reject('error.prompt.noSuch', { id: String(id) }));
  const seat: Seat = {
    keep(pending) {
      writeParked(campaign, row.id, pending);
      markLatest(sql, row.id);
    },
    leave: () => removeParked(sql, row.id),
  };
  return { pending: fromJson(row.action), seat, isParked: true };
}

function resume(campaign: Campaign, pending: Pending, answers: Answers): Run {
  const { name, input } = pending;
  const operation = operationNamed(campaign.game, name);
  return operation
    ? runAction(campaign, operation, { name, input, answers }, pending)
    : resumeCorrection(campaign, pending, answers);
}

/** The dice of one person, or of one handful, out of all that a prompt asks for. */
function shareOf(
  prompt: Prompt,
  characterId: number | undefined,
  handful: number | undefined,
): { key: string; dice: number[] }[] {
  if (prompt.type !== 'dice') return [];
  const { key, dice, handfuls = [], others = [] } = prompt;
  const sides = diceByHandful(dice, handfuls);
  const own = handfuls.flatMap((each, index) =>
    (handful === undefined ? each.characterId === characterId && !each.faces : index === handful)
      ? { key: handfulKey(key, index), dice: sides[index] ?? [] }
      : [],
  );
  return own.length > 0 || handful !== undefined
    ? own
    : others.filter((other) => other.characterId === characterId).slice(0, 1);
}

/** Keeps the faces of a part of the question with the action, which goes on once it has them all. */
function answerShare(pending: Pending, share: { key: string; dice: number[] }[], answer: Answer): Pending {
  const dice = share.flatMap((part) => part.dice);
  if (!Array.isArray(answer) && answer !== ROLL_FOR_ME) reject('error.prompt.onlyFaces');
  const faces = Array.isArray(answer) ? [...answer] : dice.map(rollDie);
  checkFaces(dice, faces);
  const by = Array.isArray(answer) ? 'hand' : 'app';
  const rolls = share.map((part): [string, Roll] => [
    part.key,
    { dice: part.dice, faces: faces.splice(0, part.dice.length), by },
  ]);
  return { ...pending, recorded: { ...pending.recorded, ...Object.fromEntries(rolls) } };
}

const which = z.strictObject({ id: idSchema.optional() });
const answerInput = which.extend({
  answer: answerSchema,
  key: z.string().optional(),
  characterId: idSchema.optional(),
  handful: z.int().min(0).optional(),
});

export function answerQuestion(
  campaign: Campaign,
  { id, answer, key, characterId, handful }: z.output<typeof answerInput>,
): Outcome {
  const { pending: asked, seat, isParked } = questionOf(campaign, id);
  if (key !== undefined && key !== asked.prompt.key) reject('error.phone.late');
  // Undo leaves a parked question as it was, so it may be out of date.
  const pending = isParked ? upToDate(campaign, asked) : asked;
  if (!pending && campaign.history.aside) reject('error.prompt.rewound');
  if (!pending)
    return conclude(campaign, { status: 'done', result: null, events: droppedNotice(campaign, asked) }, seat);
  const { prompt } = pending;
  if (prompt.key !== asked.prompt.key) return conclude(campaign, { status: 'needs', pending }, seat);

  const isWhole = handful === undefined && (characterId === undefined || characterId === prompt.characterId);
  if (isWhole) return conclude(campaign, resume(campaign, pending, { [prompt.key]: answer }), seat);
  const share = shareOf(prompt, characterId, handful);
  if (share.length === 0) reject('error.prompt.noShare');
  return conclude(campaign, resume(campaign, answerShare(pending, share, answer), {}), seat);
}

function park(campaign: Campaign): Outcome<{ id: number | null }> {
  const { sql } = campaign;
  const pending = readPending(campaign) ?? reject('error.prompt.none');
  const known = parkedRows(sql).map(({ id }) => id);
  if (known.length >= MOST_PARKED) reject('error.prompt.tooManyParked', { limit: MOST_PARKED });
  markLatest(sql);
  if (!pending.timer) {
    writePending(campaign, null);
    return done({ id: addParked(sql, pending) });
  }

  const pins = { ...pending.pins, [PARKED]: [...parkedTimersIn(pending.pins), pending.timer] };
  const outcome = conclude(
    campaign,
    resume(campaign, { ...pending, pins }, {}),
    waitingSeat(campaign, pending, true),
  );
  const id = parkedRows(sql).find((row) => !known.includes(row.id))?.id ?? null;
  return outcome.status === 'done' ? { ...outcome, result: { id } } : outcome;
}

export const answering = {
  'prompt.answer': conducted('command', {
    about:
      'Answers the waiting prompt, or the parked one `id`, with real faces, `"roll"` for the app\'s dice, the id of a choice or outcome, or a declared `{"total"}`. With `characterId`, or the place of a `handful` from 0, it answers only that part of a group\'s roll. With `key`, it is rejected if that is no longer the question, as when a phone was quicker. The reply is that of the action that was waiting.',
    input: answerInput,
    run: answerQuestion,
  }),
  'prompt.park': conducted('command', {
    about:
      "Puts the waiting question off, so that play can go on. If a timer asks it, the clock's movement is committed up to there, and only that timer waits. Result: `id`.",
    input: z.strictObject({}),
    run: park,
  }),
};

export const questionServices = {
  'prompt.cancel': declarer<Campaign>('command')({
    about:
      'Drops the action that is waiting for an answer, or the parked one `id`. A parked timer then asks again when the clock next moves.',
    input: which,
    run: (campaign, { id }) => questionOf(campaign, id).seat.leave(),
  }),
  'prompt.list': declarer<Campaign>('query')({
    about:
      'The parked questions, oldest first. Each is a prompt with its `id`, the `name` of its action, the `people` who have yet to answer, and the events `soFar`.',
    input: z.strictObject({}),
    run(campaign) {
      const { store } = campaign.context();
      return parkedRows(campaign.sql)
        .map(parkedIn)
        .map(({ id, name, prompt, soFar }) => {
          const { handfuls = [], others = [] } = prompt.type === 'dice' ? prompt : {};
          const open = [prompt, ...handfuls.filter(({ faces }) => !faces), ...others];
          const people = [...new Set(open.map(({ characterId }) => characterId ?? null))]
            .flatMap((each) => store.find('character', each) ?? [])
            .map((who) => ({ id: who.id, name: who.name, player: who.player }));
          return { ...prompt, id, name, people, soFar };
        });
    },
  }),
};
