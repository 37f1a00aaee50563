import { Worker } from 'node:worker_threads';
import { message } from '#rules/core/words';
import { explainFailure } from '../system/file-errors';
import { isCancelled, type SharedProgress } from '../system/progress';
import type { Outcome } from './outcome';

/** What a worker is given. */
export interface Order {
  name: string;
  input: object;
  shared: SharedProgress;
}

const CANCELLED = { status: 'rejected', reason: message('error.work.cancelled') } as const;

let queue: Promise<unknown> = Promise.resolve();

function runInWorker<Result>(script: string, workerData: Order): Promise<Outcome<Result>> {
  return new Promise((resolve) => {
    let outcome: Outcome<Result> = CANCELLED;
    new Worker(script, { workerData })
      .once('message', (reply: Outcome<Result>) => (outcome = reply))
      .once(
        'error',
        (error) => (outcome = { status: 'rejected', reason: explainFailure(error, '', 'reading') }),
      )
      .once('exit', () =>
        resolve(outcome.status === 'rejected' && isCancelled(workerData.shared) ? CANCELLED : outcome),
      );
  });
}

/**
 * Runs work in a thread that ends with it, so an idle app holds none. It goes one at a time, because closing a
 * file in one thread drops the locks of all.
 */
export function inWorker<Result>(script: string, order: Order): Promise<Outcome<Result>> {
  const turn = queue.then(() => runInWorker<Result>(script, order));
  queue = turn;
  return turn;
}

export async function workersIdle(): Promise<void> {
  await queue;
}
