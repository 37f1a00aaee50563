import type { GameEvent } from '../../core/context';
import type { Pins, Recorded } from '../../core/prompts';
import type { Change } from '../../core/store';
import type { Leg, Trace } from '../../core/trace';
import type { Message } from '../../core/words';

/** One committed command, as a replay reads and writes it. */
export interface PlayedEntry {
  /** It lasts through corrections, wherever they move the entry. */
  id: number;
  name: string;
  input: unknown;
  answers: Recorded;
  pins: Pins;
  title: Message;
  trace: Trace;
  /** It is undone together with the entry before it. */
  joined: boolean;
  changes: Change[];
  events: GameEvent[];
}

/** The movement of the clock that an entry made other than by rounds of a fight, if it made one. */
export function advanceOf({ trace }: Pick<PlayedEntry, 'trace'>): Leg | undefined {
  return trace.legs?.find(({ type }) => type !== 'round');
}

export function startOf({ trace }: Pick<PlayedEntry, 'trace'>): number {
  return trace.legs?.[0]?.from ?? trace.now;
}
