import { randomInt } from 'node:crypto';
import type { GameEvent } from '#rules/core/context';
import { execute } from '#rules/core/execute';
import type { Operation } from '#rules/core/operation';
import { Dialogue, NO_DICE, type Answers, type Prompt, type Recorded } from '#rules/core/prompts';
import { reject } from '#rules/core/rejection';
import { isSame, type Change } from '#rules/core/store';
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
  const replay = execute(
    campaign.game,
    campaign.records,
    operation,
    pending.input,
    new Dialogue(NO_DICE, {}, pending.recorded),
  );
  if (replay.status === 'needs') {
    writePending(campaign, { ...pending, prompt: replay.prompt, soFar: replay.soFar.slice(-EVENTS_SO_FAR) });
    return [];
  }
  writePending(campaign, null);
  const ctx = campaign.context();
  ctx.warn('event.campaign.promptDropped', { reason: pending.prompt.reason });
  return ctx.events;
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
  const ask = readState(campaign.sql).dice === 'ask';
  const dialogue = new Dialogue({ roll: rollDie, ask }, answers, resumed?.recorded);
  const execution = execute(campaign.game, campaign.records, operation, input, dialogue);

  if (execution.status === 'rejected') return execution;
  if (execution.status === 'needs') {
    if (waiting && !resumed) reject('error.prompt.busy', { reason: waiting.prompt.reason });
    const { prompt, soFar } = execution;
    writePending(campaign, {
      name,
      input,
      recorded: dialogue.recorded,
      prompt,
      soFar: soFar.slice(-EVENTS_SO_FAR),
    });
    return { status: 'needs', prompt };
  }

  // A misspelt key would otherwise quietly swap a script's faces for the app's.
  const keys = dialogue.unused().filter((key) => key !== resumed?.prompt.key);
  if (keys.length > 0) reject('error.request.unaskedAnswer', { keys });

  const { effects, result } = execution;
  if (effects.changes.length > 0 || effects.events.length > 0) {
    checkPictures(campaign, effects.changes);
    if (campaign.history.redoLength() >= LONG_REDO) backUpNow(campaign.sql, campaign.path, 'redo');
    campaign.history.commit({ name, input, answers: dialogue.recorded, joins: operation.joins, effects });
  }
  if (resumed) writePending(campaign, null);
  return { status: 'done', result, events: [...effects.events, ...revisitPending(campaign)] };
}
