// Reads what the GM typed, or rejects it in the same way as the rules do.
import type { Outcome } from '#preload/bridge';
import { reject, Rejection } from '#rules/core/rejection';
import { parseTimeOfDay } from '#rules/core/typed-time';

export function readTimeOfDay(text: string): number {
  return parseTimeOfDay(text) ?? reject('error.time.unreadableClock', { text });
}

export function parseWhole(text: string): number | undefined {
  const digits = text.replace(/\s/g, '').replace(/[−–]/, '-');
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : undefined;
}

export function readWhole(text: string, field: string): number {
  return parseWhole(text) ?? reject('error.input.notWhole', { field });
}

export function required(value: number | null, field: string): number {
  return value ?? reject('error.input.missing', { field: { field } });
}

export function somebody<Each>(chosen: Each[]): Each[] {
  return chosen.length > 0 ? chosen : reject('error.input.nobody');
}

/** The outcome of an edit in place that only changes a draft. */
export function drafted(change: () => void): Promise<Outcome> {
  change();
  return Promise.resolve({ status: 'done', result: undefined, events: [] });
}

/** Turns a rejection thrown while reading the input into the outcome of the request. */
export async function outcomeOf<Value>(request: () => Promise<Outcome<Value>>): Promise<Outcome<Value>> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof Rejection) return { status: 'rejected', reason: error.reason };
    throw error;
  }
}
