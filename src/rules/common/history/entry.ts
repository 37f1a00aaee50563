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

/** The length of an entry that is nothing but a movement of the clock, however it was asked for. */
export function lengthOf(entry: Pick<PlayedEntry, 'name' | 'trace'>): number | undefined {
  const leg = entry.name.startsWith('clock.') ? advanceOf(entry) : undefined;
  return leg && leg.target - leg.from;
}

/** Such an entry as a plain advance by its length, so that it can be given another. */
export function asPlainAdvance(entry: PlayedEntry, seconds: number): PlayedEntry {
  const legs = entry.trace.legs?.map((leg): Leg => ({ ...leg, type: 'advance', seconds }));
  return { ...entry, name: 'clock.advance', input: { seconds }, trace: { ...entry.trace, legs } };
}

export function startOf({ trace }: Pick<PlayedEntry, 'trace'>): number {
  return trace.legs?.[0]?.from ?? trace.now;
}
