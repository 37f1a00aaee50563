import { randomInt, randomUUID } from 'node:crypto';
import { seatedCharacter } from '#rules/common/players/deeds';
import { ownShare } from '#rules/common/players/own-questions';
import type { GameEvent } from '#rules/core/context';
import { Dialogue } from '#rules/core/dialogue';
import { execute, type Execution } from '#rules/core/execute';
import type { Operation } from '#rules/core/operation';
import { FIRE_TIMER, fireParkedTimer } from '#rules/core/parked-timer';
import {
  playersIn,
  UNCORRECTED,
  type Answers,
  type DiceSource,
  type ParkedTimer,
  type Pins,
  type Progress,
} from '#rules/core/prompts';
import { reject } from '#rules/core/rejection';
import { isSame, type Change } from '#rules/core/store';
import { message, type WordKey } from '#rules/core/words';
import { backUpNow } from '../backups/back-up';
import { addParked, markLatest } from '../storage/parked';
import { hasPicture } from '../storage/pictures';
import { fromJson } from '../storage/sql';
import { readState } from '../storage/state';
import type { Campaign } from './campaign';
import type { Outcome } from './outcome';
import {
  askAgain,
  EVENTS_SO_FAR,
  notice,
  readPending,
  revisitQuestions,
  writePending,
  type Pending,
} from './questions';

/** Dropping at least this many redoable entries first backs the campaign up. */
export const LONG_REDO = 10;

export interface Request {
  name: string;
  input: unknown;
  answers?: Answers;
}

/** What one run of an action came to. One that is done has been committed. */
export type Run<Result = unknown> =
  Exclude<Outcome<Result>, { status: 'needs' }> | { status: 'needs'; pending: Pending };

/** Where an action is kept while it lacks an answer. */
export interface Seat {
  keep(pending: Pending): void;
  leave(): void;
}

function checkPictures(campaign: Campaign, changes: Change[]): void {
  for (const { after } of changes) {
    if (
      after &&
      'portrait' in after &&
      after.portrait !== null &&
      !hasPicture(campaign.sql, after.portrait)
    ) {
      reject('error.picture.unknown');
    }
  }
}

export function rollDie(sides: number): number {
  return randomInt(1, sides + 1);
}

interface Attempt {
  dialogue: Dialogue;
  execution: Execution;
}

const MISFITS = new Set<WordKey>([
  'error.dice.wrongCount',
  'error.dice.totalOutOfRange',
  'error.request.unaskedAnswer',
]);

/** A player's dice wait for their phone, as do those of an action that they began. */
function waitsForPlayer(campaign: Campaign, pins: Pins = {}): DiceSource['waits'] {
  const { sender } = playersIn(pins);
  const ids = [...campaign.seated, ...(sender ? [sender.characterId] : [])];
  // No phone is shown what is asked during a rewind.
  if (ids.length === 0 || campaign.history.aside) return undefined;
  const ctx = campaign.context();
  const players = ids.flatMap((id) => seatedCharacter(ctx, id) ?? []);
  return (prompt) => {
    const addressed = ctx.game.address(ctx, prompt);
    return players.some((who) => ownShare(ctx, who, addressed));
  };
}

function attempt(
  campaign: Campaign,
  operation: Operation,
  { input, answers }: Request,
  progress: Progress,
): Attempt {
  const dialogue = new Dialogue(
    {
      roll: rollDie,
      ask: readState(campaign.sql).dice === 'ask',
      waits: waitsForPlayer(campaign, progress.pins),
    },
    answers,
    progress,
  );
  const execution = execute(campaign.game, campaign.records, operation, input, dialogue);
  // A misspelt key would otherwise quietly swap a script's faces for the app's.
  const keys =
    execution.status === 'done' ? dialogue.unused().filter((key) => key !== progress.prompt?.key) : [];
  return keys.length === 0
    ? { dialogue, execution }
    : {
        dialogue,
        execution: { status: 'rejected', reason: message('error.request.unaskedAnswer', { keys }) },
      };
}

/** A corrected rule may roll other dice than a script was written for. Then the script gets the rule that it knew. */
function attemptEitherWay(
  campaign: Campaign,
  operation: Operation,
  request: Request,
  progress: Progress,
): Attempt {
  const first = attempt(campaign, operation, request, progress);
  if (first.execution.status !== 'rejected' || !MISFITS.has(first.execution.reason.code)) return first;
  const second = attempt(campaign, operation, request, {
    ...progress,
    pins: { ...progress.pins, [UNCORRECTED]: true },
  });
  return second.execution.status === 'rejected' ? first : second;
}

/** A long branch of undone entries is backed up before a new one takes its place. */
export function dropRedo(campaign: Campaign): GameEvent[] {
  const count = campaign.history.redoLength();
  if (count < LONG_REDO) return [];
  backUpNow(campaign.sql, campaign.path, 'redo');
  return notice(campaign, 'event.campaign.redoDropped', { count });
}

function parkTimer(campaign: Campaign, { type, subjectId, recorded }: ParkedTimer): void {
  const input = { type, subjectId };
  const pending = askAgain(campaign, fireParkedTimer, { name: FIRE_TIMER, input, recorded });
  if (pending) addParked(campaign.sql, pending, input);
}

/** The one write path for play. The caller holds the transaction. */
export function runAction(
  campaign: Campaign,
  operation: Operation,
  request: Request,
  progress: Progress & Pick<Pending, 'serial'>,
): Run {
  const { name, input } = request;
  const { dialogue, execution } = attemptEitherWay(campaign, operation, request, progress);
  const { recorded, pins } = dialogue;
  if (execution.status === 'rejected') return execution;
  if (execution.status === 'needs') {
    const { prompt, soFar, timer } = execution;
    const { serial = randomUUID() } = progress;
    return {
      status: 'needs',
      pending: { name, input, recorded, pins, prompt, soFar: soFar.slice(-EVENTS_SO_FAR), timer, serial },
    };
  }
  const { effects, result } = execution;
  const notices = pins[UNCORRECTED] ? notice(campaign, 'event.campaign.uncorrected') : [];
  if (effects.changes.length > 0 || effects.events.length > 0) {
    checkPictures(campaign, effects.changes);
    notices.push(...dropRedo(campaign));
    campaign.history.commit({ name, input, answers: dialogue.used(), pins, joins: operation.joins, effects });
  }
  for (const timer of effects.parked) parkTimer(campaign, timer);
  return { status: 'done', result, events: [...effects.events, ...notices] };
}

/** The seat of the one action that waits. If another is in it, a new one cannot stop for an answer. */
export function waitingSeat(campaign: Campaign, other: Pending | null, isOwn: boolean): Seat {
  return {
    keep(pending) {
      if (other && !isOwn) reject('error.prompt.busy', { reason: other.prompt.reason });
      writePending(campaign, pending);
      markLatest(campaign.sql);
    },
    leave() {
      if (isOwn) writePending(campaign, null);
    },
  };
}

export function conclude<Result>(campaign: Campaign, run: Run<Result>, seat: Seat): Outcome<Result> {
  if (run.status === 'rejected') return run;
  if (run.status === 'needs') {
    seat.keep(run.pending);
    return { status: 'needs', prompt: run.pending.prompt };
  }
  seat.leave();
  return { ...run, events: [...run.events, ...revisitQuestions(campaign)] };
}

/** Plays a request. One that is the same as the waiting action goes on with it. */
export function play(campaign: Campaign, operation: Operation, request: Request): Outcome {
  // Through JSON, as a pending action's input has been, so that the two can be compared.
  const input = fromJson<unknown>(JSON.stringify(request.input));
  const waiting = readPending(campaign);
  const resumed = waiting?.name === request.name && isSame(waiting.input, input) ? waiting : null;
  const run = runAction(campaign, operation, { ...request, input }, resumed ?? {});
  return conclude(campaign, run, waitingSeat(campaign, waiting, resumed !== null));
}
