import type { Outcome } from '#preload/bridge';

/** What is to follow the action that is waiting for an answer. */
let sequel: ((result: unknown) => void) | undefined;

/** Goes on with the result, now or once the action's questions have been answered. */
export function whenDone<Value>(outcome: Outcome<Value>, next: (result: Value) => void): void {
  if (outcome.status === 'done') next(outcome.result);
  // The reply to the last answer is that of the action itself.
  else if (outcome.status === 'needs') sequel = (result) => next(result as Value);
}

/** The waiting action is over: done with a result, or dropped. */
export function endSequel(done?: { result: unknown }): void {
  const next = sequel;
  sequel = undefined;
  if (done) next?.(done.result);
}
