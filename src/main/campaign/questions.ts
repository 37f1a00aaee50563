// Actions that have stopped for an answer: the one that is waiting, and those that are parked.
import { randomUUID } from 'node:crypto';
import type { EventCode, GameEvent } from '#rules/core/context';
import { Dialogue } from '#rules/core/dialogue';
import { execute } from '#rules/core/execute';
import type { Operation } from '#rules/core/operation';
import { operationNamed } from '#rules/core/parked-timer';
import {
  NO_DICE,
  type Progress,
  type ParkedTimer,
  type Pins,
  type Prompt,
  type Recorded,
} from '#rules/core/prompts';
import type { Message, Params } from '#rules/core/words';
import { reseal } from '../storage/checksums';
import { parkedRows, removeParked, type ParkedRow } from '../storage/parked';
import { fromJson } from '../storage/sql';
import { readState, writeState } from '../storage/state';
import { Campaign } from './campaign';

/** It is saved, so it survives a restart. */
export interface Pending {
  name: string;
  input: unknown;
  recorded: Recorded;
  pins: Pins;
  prompt: Prompt;
  /** The last things that the action has led to. They are not in the journal until it is done. */
  soFar: GameEvent[];
  /** The timer that asks, if one does. */
  timer?: ParkedTimer;
  /** Tells it from every other action, even an equal one, so that a late answer from a phone finds nothing. */
  serial?: string;
}

export interface Parked extends Pending {
  id: number;
}

export const EVENTS_SO_FAR = 2;

export function readPending(campaign: Campaign): Pending | null {
  const { pending } = readState(campaign.sql);
  return pending === null ? null : fromJson(pending);
}

export function writePending(campaign: Campaign, pending: Pending | null): void {
  writeState(campaign.sql, { pending: pending && JSON.stringify(pending) });
}

export function parkedIn({ id, action }: ParkedRow): Parked {
  return { ...fromJson<Pending>(action), id };
}

export function writeParked({ sql }: Campaign, id: number, pending: Pending): void {
  const row = parkedRows(sql).find((each) => each.id === id);
  if (row) reseal(sql, 'parked', row, { action: JSON.stringify(pending) });
}

/** Something for the GM to read that is no part of the journal. */
export function notice(campaign: Campaign, code: EventCode, params?: Params): GameEvent[] {
  const ctx = campaign.context();
  ctx.warn(code, params);
  return ctx.events;
}

/** Says what a revision of the journal did. */
export function news(campaign: Campaign, title: Message): GameEvent[] {
  const ctx = campaign.context();
  ctx.log('event.campaign.revised', { title });
  return ctx.events;
}

export function droppedNotice(campaign: Campaign, { prompt }: Pending): GameEvent[] {
  return notice(campaign, 'event.campaign.promptDropped', { reason: prompt.reason });
}

/** Runs an action as far as it has answers, without rolling. It gives its question as that now is, if there still is one. */
export function askAgain(
  { game, records }: Campaign,
  operation: Operation,
  {
    name,
    input,
    serial = randomUUID(),
    ...progress
  }: Pick<Pending, 'name' | 'input' | 'recorded' | 'serial'> & Progress,
): Pending | null {
  const dialogue = new Dialogue(NO_DICE, {}, progress);
  const run = execute(game, records, operation, input, dialogue);
  if (run.status !== 'needs') return null;
  const { prompt, timer, soFar } = run;
  return {
    name,
    input,
    recorded: progress.recorded,
    pins: dialogue.pins,
    prompt,
    soFar: soFar.slice(-EVENTS_SO_FAR),
    timer,
    serial,
  };
}

/** A correction that waits is left as it is: it is too long to run after every change, and its answers name their entries. */
export function upToDate(campaign: Campaign, pending: Pending): Pending | null {
  const operation = operationNamed(campaign.game, pending.name);
  return operation ? askAgain(campaign, operation, pending) : pending;
}

/**
 * After a change, the waiting question is brought up to date, or dropped if there no longer is one: an answer
 * must never set off something other than what was asked.
 */
export function revisitPending(campaign: Campaign): GameEvent[] {
  const pending = readPending(campaign);
  if (!pending) return [];
  const fresh = upToDate(campaign, pending);
  writePending(campaign, fresh);
  return fresh ? [] : droppedNotice(campaign, pending);
}

/** The same for every question. While entries are set aside, the parked ones wait for the present to come back. */
export function revisitQuestions(campaign: Campaign): GameEvent[] {
  const { sql, history } = campaign;
  const notices = revisitPending(campaign);
  const rows = parkedRows(sql);
  if (rows.length === 0 || history.aside) return notices;
  for (const row of rows) {
    const pending = fromJson<Pending>(row.action);
    const fresh = upToDate(campaign, pending);
    const action = JSON.stringify(fresh);
    if (!fresh) {
      removeParked(sql, row.id);
      notices.push(...droppedNotice(campaign, pending));
    } else if (action !== row.action) reseal(sql, 'parked', row, { action });
  }
  return notices;
}
