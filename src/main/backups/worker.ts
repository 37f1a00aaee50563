// The entry point of a thread that does one slow job on a file and ends.
import { parentPort, workerData } from 'node:worker_threads';
import type { Message } from '#rules/core/words';
import { explainFailure } from '../file-errors';
import { backUp, restore } from './back-up';
import { saveCopy } from './copy';
import type { Reason } from './shelf';

export type Job = { path: string } & (
  | { type: 'backUp'; reason: Reason; label?: string }
  | { type: 'restore'; from: string }
  | { type: 'copy'; to: string }
);

/** Resolves to why the job failed, or `null`. */
async function work(job: Job): Promise<Message | null> {
  try {
    if (job.type === 'backUp') await backUp(job.path, job.reason, job.label);
    else if (job.type === 'restore') await restore(job.path, job.from);
    else await saveCopy(job.path, job.to);
    return null;
  } catch (error) {
    return explainFailure(error, job.path, 'reading');
  }
}

parentPort?.postMessage(await work(workerData as Job));
