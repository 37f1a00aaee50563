// What an entry keeps besides its request and its answers, so that it can be played again on another past.
import type { Choice } from './prompts';
import type { Kind, Timer } from './records';
import type { Message } from './words';

/** One movement of the clock. */
export interface Leg {
  type: 'advance' | 'continue' | 'next' | 'round';
  /** The length that the rule asked for. */
  seconds: number;
  from: number;
  to: number;
  /** Where it was heading. A stop may have ended it sooner. */
  target: number;
}

/** Steers the clock of a replay. It gives nothing for a movement that the entry did not make before. */
export interface Course {
  aim(type: Leg['type'], now: number, seconds: number): Pick<Leg, 'to' | 'target'> | undefined;
}

/** A question that an action met, whoever answered it. */
export interface Asked {
  key: string;
  reason: Message;
  /** Those of a decision, or the outcomes that can be declared for a roll. */
  choices?: Choice[];
  /** When a timer asked it, and what that timer ran for. */
  at?: number;
  subjectId?: number;
}

/** A timer, named so that it is still known once it has been moved or made anew. */
export type TimerName = Pick<Timer, 'type' | 'subjectId'>;

export function isSameTimer(a: TimerName, b: TimerName): boolean {
  return a.type === b.type && a.subjectId === b.subjectId;
}

export type IdsByKind = Partial<Record<Kind, number[]>>;

export interface Trace {
  /** The clock at its end. */
  now: number;
  /** The ids that it gave out, in order, even to records that it removed again. */
  made?: IdsByKind;
  legs?: Leg[];
  asked?: Asked[];
  /** Objections that arose while it waited for an answer, and so were never raised. */
  waived?: string[];
  /** Timers that the clock passed over, because their question was parked. */
  held?: TimerName[];
}
