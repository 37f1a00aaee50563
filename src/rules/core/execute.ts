import { Context, type GameEvent } from './context';
import type { Dialogue } from './dialogue';
import type { Game } from './game';
import type { Operation } from './operation';
import { Needs, playersIn, type ParkedTimer, type Prompt } from './prompts';
import { parseInput, Rejection } from './rejection';
import type { Change, Note, Source } from './store';
import type { Trace } from './trace';
import { message, type Message } from './words';

export interface Effects {
  title: Message | undefined;
  events: GameEvent[];
  changes: Change[];
  notes: Note[];
  nextId: number;
  trace: Trace;
  parked: ParkedTimer[];
}

export type Execution =
  | { status: 'done'; result: unknown; effects: Effects }
  | { status: 'needs'; prompt: Prompt; soFar: GameEvent[]; timer: ParkedTimer | undefined }
  | { status: 'rejected'; reason: Message };

function unlessEmpty<Each>(list: Each[]): Each[] | undefined {
  return list.length > 0 ? list : undefined;
}

/** Undo names the player whose change or whose dice it would take. */
function titleOf(ctx: Context): Message | undefined {
  const title =
    ctx.title ??
    (ctx.events.find((event) => event.message.code !== 'event.campaign.overruled') ?? ctx.events[0])?.message;
  const { sender, answerers } = playersIn(ctx.dialogue.pins);
  if (!title) return undefined;
  if (sender) return message('step.byPlayer', { player: sender.name, title });
  return answerers.length > 0 ? message('step.answeredBy', { players: answerers, title }) : title;
}

export function effectsOf(ctx: Context): Effects {
  ctx.settle();
  const changes = ctx.store.changes();
  const isOffstage = ctx.events.some(({ told }) => told !== null) && ctx.game.isOffstage(ctx, changes);
  return {
    title: titleOf(ctx),
    events: isOffstage ? ctx.events.map((event) => ({ ...event, told: null })) : ctx.events,
    changes,
    notes: ctx.store.writtenNotes(),
    nextId: ctx.store.nextId(),
    parked: ctx.parked,
    trace: {
      now: ctx.now,
      made: ctx.store.made,
      legs: unlessEmpty(ctx.legs),
      asked: unlessEmpty(ctx.dialogue.asked),
      waived: unlessEmpty(ctx.dialogue.waived),
      held: unlessEmpty(ctx.timers.passedOver),
    },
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
  return executeIn(new Context(game, source, dialogue), (ctx) =>
    operation.run(ctx, parseInput(operation.input, input)),
  );
}

export function executeIn(ctx: Context, work: (ctx: Context) => unknown): Execution {
  try {
    const result = work(ctx);
    return { status: 'done', result, effects: effectsOf(ctx) };
  } catch (error) {
    if (error instanceof Needs)
      return {
        status: 'needs',
        prompt: ctx.game.address(ctx, error.prompt),
        soFar: ctx.events,
        timer: ctx.dialogue.interruptedTimer(error.prompt),
      };
    if (error instanceof Rejection) return { status: 'rejected', reason: error.reason };
    throw error;
  }
}
