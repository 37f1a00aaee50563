import { useSyncExternalStore } from 'react';

export interface Observable<Value> {
  get: () => Value;
  set: (value: Value) => void;
  use: () => Value;
}

/** A value that code outside React can set and components can watch. */
export function observable<Value>(initial: Value): Observable<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  const get = (): Value => current;
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use: function useBox() {
      return useSyncExternalStore(subscribe, get);
    },
  };
}
