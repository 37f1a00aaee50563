import { fire } from '../../core/clock';
import type { Context } from '../../core/context';
import { CLOCK_ID } from '../../core/records';

/** A forecast that would take more timers than this ends early. */
const MOST_TIMERS = 3000;

interface Watch {
  /** Countdowns and the like after this moment are left out; otherwise a repeating one would never let the forecast end. */
  countdownsUntil: number;
  /** Called now and after each later instant at which timers fired. Returns whether it has seen enough. */
  observe(): boolean;
}

/**
 * Plays a fork ahead with the real rules, through every stop. Timers that roll dice are left out, so
 * one person's suffocation does not hide everybody else's future.
 */
export function playAhead(fork: Context, watch: Watch): void {
  fork.settle();
  let fired = 0;
  for (let timer = fork.timers.next(); timer && fired < MOST_TIMERS; timer = fork.timers.next()) {
    const { rolls, recurs } = fork.timers.typeOf(timer);
    if (rolls || (recurs && timer.due > watch.countdownsUntil)) {
      fork.store.remove('timer', timer.id);
      continue;
    }
    if (timer.due > fork.store.get('clock', CLOCK_ID).now && watch.observe()) return;
    fire(fork, timer);
    fired++;
  }
  watch.observe();
}
