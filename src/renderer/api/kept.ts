import { observable } from '../ui/observable';

// What the GM has half entered. It outlives the screen that it was entered on, but not the campaign.
const kept = observable<ReadonlyMap<string, unknown>>(new Map());

export function forgetKept(): void {
  kept.set(new Map());
}

export function keep(key: string, value: unknown): void {
  kept.set(new Map(kept.get()).set(key, value));
}

/** Like `useState`, with one value for each `key`. A key must always stand for the same type. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const all = kept.use();
  return [all.has(key) ? (all.get(key) as Value) : initial, (value) => keep(key, value)];
}
