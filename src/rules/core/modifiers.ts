import { message, type Message, type Param } from './words';

/** A labelled part of a total, so that the total can be explained. */
export interface Modifier {
  label: Param;
  value: number;
}

export interface Tally {
  total: number;
  /** `14 + 2 Tech`. */
  working: Message;
}

export function tally(base: number, modifiers: Modifier[]): Tally {
  let total = base;
  let working = message('sum.base', { base });
  for (const { label, value } of modifiers) {
    const term = message(value < 0 ? 'sum.minus' : 'sum.plus', { value: Math.abs(value), label });
    total += value;
    working = message('sum.then', { left: working, term });
  }
  return { total, working };
}
