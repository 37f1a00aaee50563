import { Context, type GameEvent } from './context';
import type { Game } from './game';
import type { Operation } from './operation';
import { Needs, type Dialogue, type Prompt } from './prompts';
import { parseInput, Rejection } from './rejection';
import type { Change, Note, Source } from './store';
import type { Message } from './words';

export interface Effects {
  title: Message | undefined;
  events: GameEvent[];
  changes: Change[];
  notes: Note[];
  nextId: number;
}

export type Execution =
  | { status: 'done'; result: unknown; effects: Effects }
  | { status: 'needs'; prompt: Prompt; soFar: GameEvent[] }
  | { status: 'rejected'; reason: Message };

export function effectsOf(ctx: Context): Effects {
  ctx.settle();
  return {
    title:
      ctx.title ??
      (ctx.events.find(({ message }) => message.code !== 'event.campaign.overruled') ?? ctx.events[0])
        ?.message,
    events: ctx.events,
    changes: ctx.store.changes(),
    notes: ctx.store.writtenNotes(),
    nextId: ctx.store.nextId(),
  };
}

/** Runs a command from the top. The source is only read: what to write comes back as effects. */
export function execute(
  game: Game,
  source: Source,
  operation: Operation,
  input: unknown,
  dialogue: Dialogue,
): Execution {
  const ctx = new Context(game, source, dialogue);
  try {
    const result = operation.run(ctx, parseInput(operation.input, input));
    return { status: 'done', result, effects: effectsOf(ctx) };
  } catch (error) {
    if (error instanceof Needs) return { status: 'needs', prompt: error.prompt, soFar: ctx.events };
    if (error instanceof Rejection) return { status: 'rejected', reason: error.reason };
    throw error;
  }
}
