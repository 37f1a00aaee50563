import type { GameEvent } from '#rules/core/context';
import type { Prompt } from '#rules/core/prompts';
import { Rejection } from '#rules/core/rejection';
import type { Message } from '#rules/core/words';

/** The answer to every request, from the window and from `run` alike. */
export type Outcome<Result = unknown> =
  | { status: 'done'; result: Result; events: GameEvent[] }
  | { status: 'needs'; prompt: Prompt }
  | { status: 'rejected'; reason: Message };

export function done<Result>(result: Result): Outcome<Result> {
  return { status: 'done', result, events: [] };
}

/** For a caller that has no way to answer a question, and lets a rejection go up. */
export function resultOf<Result>(outcome: Outcome<Result>): Result {
  if (outcome.status === 'done') return outcome.result;
  throw new Rejection(outcome.status === 'rejected' ? outcome.reason : outcome.prompt.reason);
}
