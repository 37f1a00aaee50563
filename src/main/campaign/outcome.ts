import type { GameEvent } from '#rules/core/context';
import type { Prompt } from '#rules/core/prompts';
import type { Message } from '#rules/core/words';

/** The answer to every request, from the window and from `run` alike. */
export type Outcome<Result = unknown> =
  | { status: 'done'; result: Result; events: GameEvent[] }
  | { status: 'needs'; prompt: Prompt }
  | { status: 'rejected'; reason: Message };

export function done<Result>(result: Result): Outcome<Result> {
  return { status: 'done', result, events: [] };
}
