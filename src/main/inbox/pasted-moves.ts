// What a player wrote on a forum: their move, and the roll in it.
import type { Character } from '#rules/common/model/records';
import type { GameEvent } from '#rules/core/context';
import { ANY_DIE, bareDice } from '#rules/core/notation';
import { parseRoll, pastedAnswer } from '#rules/core/pasted-roll';
import type { Answer } from '#rules/core/prompts';
import { reject, Rejection, unlessRejected } from '#rules/core/rejection';
import type { Message } from '#rules/core/words';
import { Campaign } from '../campaign/campaign';
import type { Outcome } from '../campaign/outcome';
import { notice } from '../campaign/questions';
import { describeAnswer, getSeated, hasToWait, playChange, postLetter, type Change } from './changes';
import { openQuestions, questionsFor, type OwnQuestion } from './own-questions';

/** A post with more lines of dice than this is a log, not a move. */
const MOST_ROLLS_TRIED = 50;

/** The faces, or for a whole roll the text itself, since its total alone may do. */
function answerFrom(text: string, who: Character, { share, pending }: OwnQuestion): Answer {
  if (share.type !== 'dice' || pending.prompt.characterId === who.id) return text;
  const answer = pastedAnswer(text, share.dice, false);
  return Array.isArray(answer) ? answer : reject('error.dice.needsFaces');
}

/** From the first die of a line to its last total or bracket. */
function withoutProse(line: string): string {
  const tail = line.slice(line.search(ANY_DIE));
  return /^.*(?:= ?-?\d+|[)\]](?: ?[+-] ?\d+)?)/.exec(tail)?.[0] ?? tail;
}

/** The parts of a post that are rolls with a result. A chat's roller prints one over several lines. */
function rollsIn(text: string): string[] {
  const isResult = (part: string): boolean =>
    part.length <= 1000 && ANY_DIE.test(part) && unlessRejected(() => parseRoll(part))?.total !== undefined;
  const lines = text
    .split('\n')
    .filter((line) => ANY_DIE.test(line))
    .slice(0, MOST_ROLLS_TRIED);
  const pairs = text
    .split('\n')
    .flatMap((line, index, all) => (lines.includes(line) ? all.slice(index, index + 2).join('\n') : []));
  return (
    [
      lines.map((line) => [line, withoutProse(line)].find(isResult) ?? line),
      pairs.slice(0, MOST_ROLLS_TRIED),
      [text],
    ]
      .map((parts) => parts.filter(isResult))
      .find((parts) => parts.length > 0) ?? []
  );
}

/** Each roll answers the first of the character's questions that it fits. Whatever has words in it, or answers nothing, goes to the inbox. */
export function pasteMove(
  campaign: Campaign,
  characterId: number,
  pasted: string,
): Outcome<{ answered: number; id: number | null }> {
  const who = getSeated(campaign.context(), characterId);
  const text = pasted.replace(/\r\n?/g, '\n');
  const events: GameEvent[] = [];
  let [rest, answered] = [text, 0];

  function take(roll: string, question: OwnQuestion): void {
    const answer = answerFrom(roll, who, question);
    const change: Change = { type: 'answer', question: question.name, answer };
    if (hasToWait(campaign, change, question)) {
      postLetter(campaign, who, 'change', describeAnswer(question, answer), change);
      return;
    }
    const outcome = playChange(campaign, who, change);
    if (outcome.status === 'done') events.push(...outcome.events);
  }

  for (const roll of rollsIn(text)) {
    const questions = questionsFor(campaign.context(), who, openQuestions(campaign)).filter(
      ({ share }) => share.type === 'dice',
    );
    const reasons: Message[] = [];
    const isTaken = questions.some((question) => {
      try {
        campaign.sql.db.transaction(take)(roll, question);
        return true;
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        reasons.push(error.reason);
        return false;
      }
    });
    if (isTaken) answered++;
    else if (reasons[0])
      events.push(...notice(campaign, 'event.campaign.rollUnfit', { who, reason: reasons[0] }));
    if (isTaken && !/\p{L}{3}/u.test(bareDice(roll))) rest = rest.replace(roll, '');
  }
  const move = rest.trim();
  return {
    status: 'done',
    result: { answered, id: move === '' ? null : postLetter(campaign, who, 'move', move) },
    events,
  };
}
