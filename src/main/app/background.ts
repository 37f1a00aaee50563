import { Worker } from 'node:worker_threads';
import { Rejection } from '#rules/core/rejection';
import type { Message } from '#rules/core/words';
import type { Job } from '../backups/worker';
import { builtFile } from './windows';

let queue: Promise<unknown> = Promise.resolve();

function runInWorker(job: Job): Promise<void> {
  return new Promise((resolve, fail) => {
    new Worker(builtFile('main', 'backup-worker.js'), { workerData: job })
      .once('message', (reason: Message | null) => (reason ? fail(new Rejection(reason)) : resolve()))
      .once('error', fail)
      .once('exit', () => fail(new Error('the backup thread ended without an answer')));
  });
}

/** Jobs run one at a time, each in a thread that ends with it, so an idle app holds none. */
export function inBackground(job: Job): Promise<void> {
  const turn = queue.then(() => runInWorker(job));
  queue = turn.catch(() => undefined);
  return turn;
}

export async function backgroundIdle(): Promise<void> {
  await queue;
}
