// A player's change: played under their name, or kept in the inbox until the GM lets it through.
import type { Character } from '#rules/common/model/records';
import { planDeed, seatedCharacter, type Deed } from '#rules/common/players/deeds';
import { Context } from '#rules/core/context';
import { operationNamed } from '#rules/core/parked-timer';
import { ANSWERERS, playersIn, ROLL_FOR_ME, SENDER, type Answer, type Sender } from '#rules/core/prompts';
import { reject, Rejection } from '#rules/core/rejection';
import { isSame } from '#rules/core/store';
import { type Text, content, message, type Message, type Param } from '#rules/core/words';
import { answerQuestion } from '../campaign/answering';
import { Campaign } from '../campaign/campaign';
import type { Outcome } from '../campaign/outcome';
import { conclude, runAction } from '../campaign/play';
import { parkedIn, upToDate, writeParked, writePending, type Pending } from '../campaign/questions';
import { addLetter, openLetters, readCorrespondence, type LetterRow } from '../storage/letters';
import { addParked, parkedRows, removeParked } from '../storage/parked';
import { fromJson } from '../storage/sql';
import { openQuestions, questionsFor, type OwnQuestion } from './own-questions';

/** Of one character, so that no phone can bury the inbox. */
export const MOST_OPEN_LETTERS = 200;
export const LONGEST_LETTER = 10_000;

export type Change =
  Deed | { type: 'answer'; question: string; answer: Answer } | { type: 'boost'; question: string };

export function getSeated(ctx: Context, id: number): Character {
  return seatedCharacter(ctx, id) ?? reject('error.inbox.noPlayer');
}

export function playerName({ player, name }: Character): Text {
  return player || name;
}

export function postLetter(
  campaign: Campaign,
  who: Character,
  type: LetterRow['type'],
  said: Param,
  change?: Change,
): number {
  const { sql } = campaign;
  const isToGm = type !== 'whisper';
  if (isToGm && openLetters(sql).filter((row) => row.character_id === who.id).length >= MOST_OPEN_LETTERS)
    reject('error.inbox.full', { limit: MOST_OPEN_LETTERS });
  return addLetter(sql, {
    character_id: who.id,
    type,
    state: isToGm ? 'open' : 'done',
    at: campaign.context().now,
    said: JSON.stringify(said),
    change: change ? JSON.stringify(change) : null,
  });
}

export function findQuestion(campaign: Campaign, who: Character, name: string): OwnQuestion {
  return (
    questionsFor(campaign.context(), who, openQuestions(campaign)).find((each) => each.name === name) ??
    reject('error.phone.late')
  );
}

function rewrite(campaign: Campaign, { id }: OwnQuestion, pending: Pending): void {
  if (id === undefined) writePending(campaign, pending);
  else writeParked(campaign, id, pending);
}

function signed(pending: Pending, who: Character): Pending {
  const others = playersIn(pending.pins).answerers.filter((name) => !isSame(name, playerName(who)));
  return { ...pending, pins: { ...pending.pins, [ANSWERERS]: [...others, playerName(who)] } };
}

/** Spends something on a roll before it is made. The others' dice of a group stand. */
function boost(campaign: Campaign, who: Character, question: OwnQuestion): Outcome {
  const { input } = question.boost ?? reject('error.phone.late');
  const pending =
    upToDate(campaign, { ...signed(question.pending, who), input }) ?? reject('error.phone.late');
  rewrite(campaign, question, pending);
  return { status: 'needs', prompt: pending.prompt };
}

function answer(campaign: Campaign, who: Character, question: OwnQuestion, given: Answer): Outcome {
  const { id, pending, share } = question;
  rewrite(campaign, question, signed(pending, who));
  return answerQuestion(campaign, {
    id,
    answer: given,
    characterId: share.type === 'dice' ? who.id : undefined,
  });
}

/** A question of the player's own action is parked, so it never stands in the GM's way. Each player has one at a time. */
function playDeed(campaign: Campaign, who: Character, deed: Deed): Outcome {
  const { sql, game } = campaign;
  const { name, input } = planDeed(campaign.context(), who, deed);
  const operation = operationNamed(game, name) ?? reject('error.request.unknownName', { name });
  const sender: Sender = { characterId: who.id, name: playerName(who) };
  const run = runAction(
    campaign,
    operation,
    { name, input: fromJson(JSON.stringify(input)) },
    { pins: { [SENDER]: sender } },
  );
  return conclude(campaign, run, {
    keep(pending) {
      const earlier = parkedRows(sql)
        .map(parkedIn)
        .find(({ pins }) => playersIn(pins).sender?.characterId === who.id);
      // Once its dice have fallen, it cannot be dropped for another try.
      if (earlier && Object.keys(earlier.recorded).length > 0) reject('error.phone.finishFirst');
      if (earlier) removeParked(sql, earlier.id);
      addParked(sql, pending);
    },
    leave: () => undefined,
  });
}

/** It is judged by how things stand now, however long it has waited. A refusal is thrown, so that nothing of it stays. */
export function playChange(
  campaign: Campaign,
  who: Character,
  change: Change,
): Exclude<Outcome, { status: 'rejected' }> {
  const outcome =
    change.type === 'answer'
      ? answer(campaign, who, findQuestion(campaign, who, change.question), change.answer)
      : change.type === 'boost'
        ? boost(campaign, who, findQuestion(campaign, who, change.question))
        : playDeed(campaign, who, change);
  if (outcome.status === 'rejected') throw new Rejection(outcome.reason);
  return outcome;
}

/** A new entry would cost the GM what she has undone, or be played in the past. */
export function isUnsettled({ history }: Campaign): boolean {
  return history.aside !== null || history.redoLength() > 0;
}

/** Rolling free dice, or answering what was asked, needs no nod. */
export function hasToWait(campaign: Campaign, change: Change, question: OwnQuestion | undefined): boolean {
  // The GM asked the waiting question after whatever she undid, so its answer is her own next step.
  if (question) return question.id !== undefined && isUnsettled(campaign);
  return isUnsettled(campaign) || (readCorrespondence(campaign.sql).nod === 1 && change.type !== 'roll');
}

/** What an answer is called while it waits. */
export function describeAnswer({ share, boost: offer }: OwnQuestion, given: Answer | undefined): Message {
  const chosen = share.type === 'decision' ? share.choices.find(({ id }) => id === given)?.label : undefined;
  const typed = Array.isArray(given)
    ? given
    : typeof given === 'string' && given !== ROLL_FOR_ME
      ? given
      : content('prompt.rollForMe');
  return message('phone.deed.answer', {
    question: share.text,
    answer: given === undefined ? (offer?.label ?? null) : (chosen ?? typed),
  });
}
