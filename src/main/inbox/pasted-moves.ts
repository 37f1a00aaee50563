// What a player wrote on a forum: their move, and the roll in it.
import type { Character } from '#rules/common/model/records';
import type { GameEvent } from '#rules/core/context';
import { bareDice } from '#rules/core/notation';
import { pastedAnswer } from '#rules/core/pasted-roll';
import type { Answer } from '#rules/core/prompts';
import { reject, Rejection } from '#rules/core/rejection';
import type { Message } from '#rules/core/words';
import { Campaign } from '../campaign/campaign';
import type { Outcome } from '../campaign/outcome';
import { notice } from '../campaign/questions';
import { describeAnswer, getSeated, hasToWait, playChange, postLetter, type Change } from './changes';
import { openQuestions, questionsFor, type OwnQuestion } from './own-questions';
import { facesFrom, rollsIn, withDiceJoined } from './pasted-rolls';

/** The faces, or for a whole roll the text itself, since its total alone may do. `used` counts the rolls that it takes. */
function answerFrom(
  rolls: string[],
  who: Character,
  { share, pending }: OwnQuestion,
): { answer: Answer; used: number } {
  const [text = ''] = rolls;
  if (share.type !== 'dice') return { answer: text, used: 1 };
  const joined = facesFrom(rolls, share.dice);
  if (joined && joined.used > 1) return { answer: joined.faces, used: joined.used };
  if (pending.prompt.characterId === who.id) return { answer: text, used: 1 };
  const answer = pastedAnswer(text, share.dice, false);
  return Array.isArray(answer) ? { answer, used: 1 } : reject('error.dice.needsFaces');
}

/** Each roll answers the first of the character's questions that it fits. Whatever has words in it, or answers nothing, goes to the inbox. */
export function pasteMove(
  campaign: Campaign,
  characterId: number,
  pasted: string,
): Outcome<{ answered: number; id: number | null }> {
  const who = getSeated(campaign.context(), characterId);
  const text = withDiceJoined(pasted.replace(/\r\n?/g, '\n'));
  const rolls = rollsIn(text);
  const events: GameEvent[] = [];
  let [rest, answered] = [text, 0];

  /** Returns how many of the rolls it has used. */
  function take(question: OwnQuestion): number {
    const { answer, used } = answerFrom(rolls, who, question);
    const change: Change = { type: 'answer', question: question.name, answer };
    if (hasToWait(campaign, change, question)) {
      postLetter(campaign, who, 'change', describeAnswer(question, answer), change);
      return used;
    }
    const outcome = playChange(campaign, who, change);
    events.push(
      ...(outcome.status === 'done'
        ? outcome.events
        : notice(campaign, 'event.campaign.rollTaken', { who, reason: outcome.prompt.reason })),
    );
    return used;
  }

  function takeForAny(): number {
    const reasons: Message[] = [];
    for (const question of questionsFor(campaign.context(), who, openQuestions(campaign)))
      try {
        if (question.share.type === 'dice') return campaign.sql.db.transaction(take)(question);
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        reasons.push(error.reason);
      }
    if (reasons[0]) events.push(...notice(campaign, 'event.campaign.rollUnfit', { who, reason: reasons[0] }));
    return 0;
  }

  while (rolls.length > 0) {
    const used = takeForAny();
    answered += Math.sign(used);
    for (const roll of rolls.splice(0, used || 1))
      if (used > 0 && !/\p{L}{3}/u.test(bareDice(roll))) rest = rest.replace(roll, '');
  }
  const move = rest.trim();
  return {
    status: 'done',
    result: { answered, id: move === '' ? null : postLetter(campaign, who, 'move', move) },
    events,
  };
}
