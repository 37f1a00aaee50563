// Cuts an advance in two at a moment inside it, for a rewind.
import type { IdsByKind, Leg } from '../../core/trace';
import { message } from '../../core/words';
import type { PlayedEntry } from './entry';

function without(all: IdsByKind, taken: IdsByKind): IdsByKind {
  const gone = new Set(Object.values(taken).flat());
  return Object.fromEntries(
    Object.entries(all).map(([kind, ids]) => [kind, ids.filter((id) => !gone.has(id))]),
  );
}

/** The entry as if it had been heading for `at`. Replaying this gives the first part. */
export function cutShort(entry: PlayedEntry, leg: Leg, at: number): PlayedEntry {
  const legs = entry.trace.legs?.map((each) => (each === leg ? { ...leg, to: at, target: at } : each));
  return { ...entry, trace: { ...entry.trace, legs } };
}

/**
 * What is left of an entry after its `first` part, as an ordinary advance with the dice and ids that are left.
 * It keeps the changes of the whole, which are only read for how things ended.
 */
export function remainderOf(entry: PlayedEntry, leg: Leg, first: PlayedEntry): PlayedEntry {
  const from = first.trace.now;
  const seconds = leg.target - from;
  const { asked = [], made = {} } = entry.trace;
  return {
    ...entry,
    name: 'clock.advance',
    input: { seconds },
    title: message('step.advance', { span: { span: seconds } }),
    joined: false,
    events: entry.events.filter(({ at }) => at > from),
    trace: {
      ...entry.trace,
      legs: [{ ...leg, type: 'advance', seconds, from }],
      asked: asked.filter(({ key, at }) => at !== undefined && !(key in first.answers)),
      made: without(made, first.trace.made ?? {}),
    },
  };
}
