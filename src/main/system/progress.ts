import { reject } from '#rules/core/rejection';

// How far long work has got. The worker writes it and the host reads it, through memory that they share.
export const STAGES = ['starting', 'reading', 'replaying', 'writing', 'copying'] as const;
export interface Progress {
  stage: (typeof STAGES)[number];
  percent: number;
}

const [STAGE, PERCENT, CANCELLED] = [0, 1, 2];

export type SharedProgress = Int32Array<SharedArrayBuffer>;
let followed: SharedProgress | undefined;

export function newProgress(): SharedProgress {
  return new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
}

export function progressOf(shared: SharedProgress): Progress {
  return { stage: STAGES[Atomics.load(shared, STAGE)] ?? 'starting', percent: Atomics.load(shared, PERCENT) };
}

export function cancel(shared: SharedProgress): void {
  Atomics.store(shared, CANCELLED, 1);
}

export function isCancelled(shared: SharedProgress): boolean {
  return Atomics.load(shared, CANCELLED) === 1;
}

/** Has this thread report to a meter. */
export function reportTo(shared: SharedProgress): void {
  followed = shared;
}

/** Called only where stopping leaves nothing half done, since it throws if the work was cancelled. */
export function report(stage: Progress['stage'], done: number, total: number): void {
  if (!followed) return;
  if (isCancelled(followed)) reject('error.work.cancelled');
  Atomics.store(followed, STAGE, STAGES.indexOf(stage));
  Atomics.store(followed, PERCENT, Math.floor((100 * done) / (total || 1)));
}
