import { use } from 'react';

export interface OnDemand<Value> {
  load: () => Promise<Value>;
  isLoaded: () => boolean;
  /** Suspends only if it has not been loaded yet. */
  use: () => Value;
}

/** Code that the first screen does without. Unlike `lazy`, it draws without a pause once it has been loaded ahead. */
export function onDemand<Value>(fetchCode: () => Promise<Value>): OnDemand<Value> {
  let loading: Promise<Value> | undefined;
  let loaded: Value | undefined;
  const load = (): Promise<Value> => (loading ??= fetchCode().then((value) => (loaded = value)));
  return {
    load,
    isLoaded: () => loaded !== undefined,
    use: function useLoaded() {
      return loaded ?? use(load());
    },
  };
}
