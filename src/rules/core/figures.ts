import type { Choice } from './prompts';
import { message } from './words';

/** A judged roll as numbers, for scripts. */
export interface Figures {
  target: number;
  /** `null` if no dice were rolled. */
  total: number | null;
  outcome: 'success' | 'failure';
}

export function figuresOfRoll(target: number, total: number | null, passed: boolean): Figures {
  return { target, total, outcome: passed ? 'success' : 'failure' };
}

export const PASS_OR_FAIL: Choice<Figures['outcome']>[] = [
  { id: 'success', label: message('odds.success') },
  { id: 'failure', label: message('odds.failure') },
];
