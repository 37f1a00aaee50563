// All that a phone can ask for. It names no command, and no record but by its seat's handles.
import { z } from 'zod';
import type { Intent, IntentReply } from '#channels/phones';
import { itemsOf } from '#rules/common/model/lookup';
import { positiveSchema, type Character } from '#rules/common/model/records';
import { toldOf, veiled } from '#rules/common/model/telling';
import { planDeed, type Deed } from '#rules/common/players/deeds';
import { ownShare } from '#rules/common/players/own-questions';
import { receiversOf } from '#rules/common/players/seat-sheet';
import type { GameEvent } from '#rules/core/context';
import { checkFaces } from '#rules/core/formula';
import { ROLL_FOR_ME, type Answer } from '#rules/core/prompts';
import { reject, Rejection } from '#rules/core/rejection';
import type { Text, Message } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { Campaign } from '../campaign/campaign';
import {
  describeAnswer,
  getSeated,
  hasToWait,
  LONGEST_LETTER,
  playChange,
  playerName,
  postLetter,
  type Change,
} from '../inbox/changes';
import { openQuestions, questionsFor, type OwnQuestion } from '../inbox/own-questions';
import { eventLine } from '../posts/blocks';
import { findReply, keepReply, openLetters, writePlayerNote, type LetterRow } from '../storage/letters';
import { fromJson } from '../storage/sql';
import { PHONE_LIMITS } from './limits';
import { handleOf, type PhoneSeat } from './seats';

const handle = z.string().max(64);
const key = z.string().min(1).max(PHONE_LIMITS.keyLength);
const intent = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ key: typeof key; type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ key, type: z.literal(type), ...shape });

export const keyedSchema = z.object({ key });

export const intentSchema = z.discriminatedUnion('type', [
  intent('declare', { text: z.string().trim().min(1).max(LONGEST_LETTER) }),
  intent('notes', { text: z.string().max(LONGEST_LETTER) }),
  intent('roll', { text: z.string().trim().min(1).max(200) }),
  intent('check', { check: z.string().max(300), options: z.array(handle).max(100).default([]) }),
  intent('answer', {
    question: handle,
    faces: z.array(z.int()).max(1000).optional(),
    choice: z.int().min(0).optional(),
  }),
  intent('boost', { question: handle }),
  intent('ammo', { item: handle, change: z.int().min(-1000).max(1000) }),
  intent('equip', { item: handle, equipped: z.boolean() }),
  intent('give', { item: handle, to: handle, quantity: positiveSchema.optional() }),
  intent('pay', { good: handle, to: handle, quantity: positiveSchema }),
]);

/** What the GM's window needs to know of an intent that changed something. */
export interface PhoneNews {
  /** It came to the inbox from this player. */
  letterFrom: Text | null;
  events: GameEvent[];
  /** It finished the action that was waiting in her window, with this result. */
  finished: { result: unknown } | null;
}

interface Taken {
  reply: IntentReply;
  news?: PhoneNews;
}

function answerTo({ share }: OwnQuestion, { faces, choice }: { faces?: number[]; choice?: number }): Answer {
  if (share.type === 'decision') return share.choices[choice ?? -1]?.id ?? reject('error.phone.noSuchChoice');
  if (choice !== undefined) reject('error.phone.noSuchChoice');
  if (faces) checkFaces(share.dice, faces);
  return faces ?? ROLL_FOR_ME;
}

/** Turns handles back into what they stand for, looking only among what is this seat's. */
function resolve(
  present: Campaign,
  seat: PhoneSeat,
  who: Character,
  sent: Intent,
): { change: Change; what: Message; question?: OwnQuestion } {
  const ctx = present.context();
  const idOf = (records: { id: number }[], wanted: string): number | undefined =>
    records.find(({ id }) => handleOf(seat, id) === wanted)?.id;
  const item = (wanted: string): number =>
    idOf(itemsOf(ctx, who.id), wanted) ?? reject('error.phone.notYours');
  const to = (wanted: string): number =>
    idOf(receiversOf(ctx, who), wanted) ?? reject('error.phone.notAtHand');
  const deed = (change: Deed): ReturnType<typeof resolve> => ({
    change,
    what: planDeed(ctx, who, change).what,
  });
  switch (sent.type) {
    case 'answer':
    case 'boost': {
      const question =
        questionsFor(ctx, who, openQuestions(present)).find(
          ({ name }) => handleOf(seat, name) === sent.question,
        ) ?? reject('error.phone.late');
      if (sent.type === 'boost' && !question.boost) reject('error.phone.late');
      const answer = sent.type === 'answer' ? answerTo(question, sent) : undefined;
      const change: Change =
        answer === undefined
          ? { type: 'boost', question: question.name }
          : { type: 'answer', question: question.name, answer };
      return { change, question, what: describeAnswer(question, answer) };
    }
    case 'check':
      return deed({ type: 'check', check: sent.check, options: sent.options });
    case 'ammo':
      return deed({ type: 'ammo', itemId: item(sent.item), change: sent.change });
    case 'equip':
      return deed({ type: 'equip', itemId: item(sent.item), equipped: sent.equipped });
    case 'give':
      return deed({ type: 'give', itemId: item(sent.item), toId: to(sent.to), quantity: sent.quantity });
    case 'pay':
      return deed({ type: 'pay', good: sent.good, toId: to(sent.to), quantity: sent.quantity });
    default:
      return deed({ type: 'roll', text: sent.text });
  }
}

function carryOut(
  campaign: Campaign,
  present: Campaign,
  seat: PhoneSeat,
  sent: Intent,
  words: Translator,
): Taken {
  const who = getSeated(present.context(), seat.characterId ?? 0);
  const letter = { letterFrom: playerName(who), events: [], finished: null };
  if (sent.type === 'notes') {
    writePlayerNote(campaign.sql, who.id, sent.text);
    return { reply: { status: 'done', text: '' } };
  }
  if (sent.type === 'declare') {
    postLetter(campaign, who, 'move', sent.text);
    return { reply: { status: 'done', text: words.t('phone.sent') }, news: letter };
  }
  const { change, what, question } = resolve(present, seat, who, sent);
  if (hasToWait(campaign, change, question)) {
    const isAnswer = ({ character_id: id, change: held }: LetterRow): boolean =>
      id === who.id && fromJson<{ question?: string } | null>(held ?? 'null')?.question === question?.name;
    if (question && openLetters(campaign.sql).some(isAnswer)) reject('error.phone.late');
    postLetter(campaign, who, 'change', what, change);
    return { reply: { status: 'held', text: words.t('phone.held') }, news: letter };
  }
  const outcome = playChange(campaign, who, change);
  const events = outcome.status === 'done' ? outcome.events : [];
  const finished =
    outcome.status === 'done' && question && question.id === undefined ? { result: outcome.result } : null;
  const told = toldOf(events).map((event) => eventLine(event, words));
  const isWithGm =
    outcome.status === 'needs' && !question && !ownShare(campaign.context(), who, outcome.prompt);
  const text = isWithGm ? words.t('prompt.players.gm') : told.slice(0, 4).join('\n');
  return { reply: { status: 'done', text }, news: { letterFrom: null, events, finished } };
}

export function firstReply(campaign: Campaign, seat: PhoneSeat, repeated: string): IntentReply | undefined {
  const reply = campaign.read(() => findReply(campaign.sql, seat.id, repeated));
  return reply === undefined ? undefined : fromJson(reply);
}

/** The reply is committed with what it tells of, so a repeat gets it again even after a crash. */
export function takeIntent(
  campaign: Campaign,
  present: () => Campaign | null,
  seat: PhoneSeat,
  sent: z.output<typeof intentSchema>,
  words: Translator,
): Taken {
  const { sql } = campaign;
  function attempt(): Taken {
    const seen = present() ?? reject('error.phone.away');
    try {
      return sql.db.transaction(carryOut)(campaign, seen, seat, sent, words);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      return { reply: { status: 'rejected', text: words.say(veiled(seen.context(), error.reason)) } };
    }
  }
  return campaign.write(() => {
    const taken = attempt();
    keepReply(sql, seat.id, sent.key, JSON.stringify(taken.reply));
    return taken;
  });
}
