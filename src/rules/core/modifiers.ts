import { sum } from './prompts';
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
  const terms = modifiers.map(({ label, value }) =>
    message(value < 0 ? 'sum.minus' : 'sum.plus', { value: Math.abs(value), label }),
  );
  return {
    total: base + sum(modifiers.map(({ value }) => value)),
    working: terms.reduce((left, term) => message('sum.then', { left, term }), message('sum.base', { base })),
  };
}
