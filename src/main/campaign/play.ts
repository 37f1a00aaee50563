import { randomInt } from 'node:crypto';
import type { EventCode, GameEvent } from '#rules/core/context';
import { execute, type Execution } from '#rules/core/execute';
import type { Operation } from '#rules/core/operation';
import {
  Dialogue,
  NO_DICE,
  UNCORRECTED,
  type Answers,
  type Pins,
  type Progress,
  type Prompt,
  type Recorded,
} from '#rules/core/prompts';
import { reject } from '#rules/core/rejection';
import { isSame, type Change } from '#rules/core/store';
import { message, type Params, type WordKey } from '#rules/core/words';
import { backUpNow } from '../backups/back-up';
import { hasPicture } from '../storage/pictures';
import { fromJson } from '../storage/sql';
import { readState, writeState } from '../storage/state';
import type { Campaign } from './campaign';
import type { Outcome } from './outcome';

/** An action that stopped for an answer. It is saved, so it survives a restart. */
export interface Pending {
  name: string;
  input: unknown;
  recorded: Recorded;
  pins: Pins;
  prompt: Prompt;
  /** The last things that the action has led to. They are not in the journal until it is done. */
  soFar: GameEvent[];
}

const EVENTS_SO_FAR = 2;
/** Dropping at least this many redoable entries first backs the campaign up. */
export const LONG_REDO = 10;

export interface Request {
  name: string;
  input: unknown;
  answers?: Answers;
}

export function readPending(campaign: Campaign): Pending | null {
  const { pending } = readState(campaign.sql);
  return pending === null ? null : fromJson(pending);
}

export function writePending(campaign: Campaign, pending: Pending | null): void {
  writeState(campaign.sql, { pending: pending && JSON.stringify(pending) });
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

function rollDie(sides: number): number {
  return randomInt(1, sides + 1);
}

/**
 * After a change, replays the waiting action without rolling. Its question is brought up to date, or it is
 * dropped if there no longer is one: an answer must never set off something other than what was asked.
 */
export function revisitPending(campaign: Campaign): GameEvent[] {
  const pending = readPending(campaign);
  const operation = pending && campaign.game.operations[pending.name];
  if (!pending || !operation) return [];
  const dialogue = new Dialogue(NO_DICE, {}, pending);
  const replay = execute(campaign.game, campaign.records, operation, pending.input, dialogue);
  if (replay.status === 'needs') {
    writePending(campaign, {
      ...pending,
      pins: dialogue.pins,
      prompt: replay.prompt,
      soFar: replay.soFar.slice(-EVENTS_SO_FAR),
    });
    return [];
  }
  writePending(campaign, null);
  return notice(campaign, 'event.campaign.promptDropped', { reason: pending.prompt.reason });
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

function attempt(
  campaign: Campaign,
  operation: Operation,
  { input, answers }: Request,
  progress: Progress,
): Attempt {
  const dialogue = new Dialogue(
    { roll: rollDie, ask: readState(campaign.sql).dice === 'ask' },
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

/** Something for the GM to read that is no part of the journal. */
function notice(campaign: Campaign, code: EventCode, params?: Params): GameEvent[] {
  const ctx = campaign.context();
  ctx.warn(code, params);
  return ctx.events;
}

/** A long branch of undone entries is backed up before a new one takes its place. */
function dropRedo(campaign: Campaign): GameEvent[] {
  const count = campaign.history.redoLength();
  if (count < LONG_REDO) return [];
  backUpNow(campaign.sql, campaign.path, 'redo');
  return notice(campaign, 'event.campaign.redoDropped', { count });
}

/** The one write path for play. The caller holds the transaction. */
export function play(
  campaign: Campaign,
  operation: Operation,
  { name, answers, ...request }: Request,
): Outcome {
  // Through JSON, as a pending action's input has been, so that the two can be compared.
  const input = fromJson<unknown>(JSON.stringify(request.input));
  const waiting = readPending(campaign);
  const resumed = waiting?.name === name && isSame(waiting.input, input) ? waiting : null;
  const { dialogue, execution } = attemptEitherWay(
    campaign,
    operation,
    { name, input, answers },
    resumed ?? {},
  );
  const { recorded, pins } = dialogue;

  if (execution.status === 'rejected') return execution;
  if (execution.status === 'needs') {
    if (waiting && !resumed) reject('error.prompt.busy', { reason: waiting.prompt.reason });
    const { prompt, soFar } = execution;
    writePending(campaign, {
      name,
      input,
      recorded,
      pins,
      prompt,
      soFar: soFar.slice(-EVENTS_SO_FAR),
    });
    return { status: 'needs', prompt };
  }
  const { effects, result } = execution;
  const notices = pins[UNCORRECTED] ? notice(campaign, 'event.campaign.uncorrected') : [];
  if (effects.changes.length > 0 || effects.events.length > 0) {
    checkPictures(campaign, effects.changes);
    notices.push(...dropRedo(campaign));
    campaign.history.commit({ name, input, answers: recorded, pins, joins: operation.joins, effects });
  }
  if (resumed) writePending(campaign, null);
  return { status: 'done', result, events: [...effects.events, ...notices, ...revisitPending(campaign)] };
}
