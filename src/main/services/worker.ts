// The entry point of a thread that does one piece of long work and ends.
import { parentPort, workerData } from 'node:worker_threads';
import type { Order } from '../campaign/long-work';
import type { Outcome } from '../campaign/outcome';
import { explainFailure } from '../system/file-errors';
import { report, reportTo } from '../system/progress';
import { LONG_WORK, type WorkName } from './long-work';

async function work({
  name,
  input,
  shared,
}: Order & { name: WorkName; input: { path: string } }): Promise<Outcome> {
  reportTo(shared);
  try {
    report('starting', 0, 1);
    // `perform` has paired the input with its name.
    return await LONG_WORK[name](input as never);
  } catch (error) {
    return { status: 'rejected', reason: explainFailure(error, input.path, 'reading') };
  }
}

parentPort?.postMessage(await work(workerData as Parameters<typeof work>[0]));
