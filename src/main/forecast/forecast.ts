import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { kindsOf } from '#rules/common/campaign/record-queries';
import { stage, type Staged } from '#rules/common/forecast/stage';
import { summarise, type Summary } from '#rules/common/forecast/summary';
import { TRIALS, type Trial } from '#rules/common/forecast/trial';
import { Rejection } from '#rules/core/rejection';
import { snapshotOf } from '#rules/core/snapshot';
import { message } from '#rules/core/words';
import type { Campaign } from '../campaign/campaign';
import type { Played, Share } from './worker';

/** Each thread has to load and compile the rules anew, so more than a few gain little. */
const THREADS = Math.min(4, availableParallelism());

export interface ForecastOptions {
  /** The built `worker.ts`. */
  script: string;
  seed?: number;
  trials?: number;
  threads?: number;
}

function resultOf(worker: Worker): Promise<Trial[]> {
  return new Promise((resolve, fail) => {
    worker
      .once('message', (played: Played) =>
        'trials' in played ? resolve(played.trials) : fail(new Rejection(played.reason)),
      )
      .once('error', fail)
      .once('exit', () => fail(new Rejection(message('error.forecast.gone'))));
  });
}

/** An encounter being played out in other threads, on a copy. The campaign is read once, and may then change or close. */
export class Forecast {
  readonly staged: Staged;
  readonly trials: number;
  /** It is rejected if the forecast is cancelled. */
  readonly summary: Promise<Summary>;
  private readonly begun = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly workers: Worker[];

  constructor(campaign: Campaign, encounterId: number, options: ForecastOptions) {
    const { script, seed = randomInt(2 ** 31), trials = TRIALS, threads = THREADS } = options;
    const { staged, snapshot } = campaign.read(() => {
      const ctx = campaign.context();
      // The ledger grows without end, and no rule reads it.
      const kinds = kindsOf(ctx).filter((kind) => kind !== 'ledgerEntry');
      return { staged: stage(ctx, encounterId), snapshot: snapshotOf(ctx.store, kinds) };
    });
    const workerData: Share = { gameId: campaign.gameId, snapshot, seed, trials, begun: this.begun };
    this.staged = staged;
    this.trials = trials;
    this.workers = Array.from({ length: threads }, () => new Worker(script, { workerData }));
    this.summary = Promise.all(this.workers.map(resultOf)).then((shares) => summarise(staged, shares.flat()));
    // One thread's failure ends the others.
    this.summary.catch(() => this.cancel());
  }

  get played(): number {
    return Math.max(0, Math.min(this.trials, Atomics.load(this.begun, 0) - this.workers.length));
  }

  async cancel(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
