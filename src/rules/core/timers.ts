import type { TimerType } from './game';
import type { Timer } from './records';
import type { Store } from './store';
import { isSameTimer, type TimerName } from './trace';

/** The campaign's timers: at most one of each type for each subject. */
export class Timers {
  /** Those that were passed over, because their question was parked before this action. */
  readonly passedOver: TimerName[] = [];
  private held: TimerName[] | undefined;
  private readonly justHeld: TimerName[] = [];
  private readonly store: Store;
  private readonly types: Record<string, TimerType>;
  /** Latest first, so that the next one pops off the end. Entries that were since moved or cleared are skipped. */
  private queue: Timer[] | undefined;

  constructor(store: Store, types: Record<string, TimerType>) {
    this.store = store;
    this.types = types;
  }

  typeOf(timer: Timer): TimerType {
    const type = this.types[timer.type];
    if (!type) throw new Error(`unknown timer type ${timer.type}`);
    return type;
  }

  dueOf(type: string, subjectId: number): number | undefined {
    return this.find(type, subjectId)?.due;
  }

  /** Starts or moves a timer; `null` clears it. */
  set(type: string, subjectId: number, due: number | null): void {
    const existing = this.find(type, subjectId);
    if (due === null) {
      if (existing) this.store.remove('timer', existing.id);
    } else if (existing?.due !== due) {
      this.enqueue(
        existing
          ? this.store.update('timer', existing.id, { due })
          : this.store.create('timer', { type, subjectId, due }),
      );
    }
  }

  /** Keeps a timer from firing, however late it gets. */
  hold(timer: TimerName): void {
    this.justHeld.push(timer);
  }

  /** The earliest timer that is not held, by time, then priority, then creation. */
  next(): Timer | undefined {
    this.queue ??= this.store.all('timer').toSorted((a, b) => this.compare(b, a));
    for (let timer = this.queue.at(-1); timer; timer = this.queue.at(-1)) {
      if (this.store.find('timer', timer.id)?.due === timer.due && !this.passesOver(timer)) return timer;
      this.queue.pop();
    }
    return undefined;
  }

  private passesOver(timer: Timer): boolean {
    this.held ??= this.store.held();
    const held = this.held.find((each) => isSameTimer(each, timer));
    if (held && !this.passedOver.includes(held)) this.passedOver.push(held);
    return held !== undefined || this.justHeld.some((each) => isSameTimer(each, timer));
  }

  find(type: string, subjectId: number): Timer | undefined {
    return this.store.where('timer', 'subjectId', subjectId).find((timer) => timer.type === type);
  }

  private compare(a: Timer, b: Timer): number {
    return (
      a.due - b.due ||
      this.typeOf(a).priority - this.typeOf(b).priority ||
      this.store.byCreation('timer')(a, b)
    );
  }

  private enqueue(timer: Timer): void {
    if (!this.queue) return;
    let [low, high] = [0, this.queue.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = this.queue[middle];
      if (other && this.compare(other, timer) > 0) low = middle + 1;
      else high = middle;
    }
    this.queue.splice(low, 0, timer);
  }
}
