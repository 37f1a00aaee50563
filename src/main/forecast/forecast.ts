import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Staged } from '#rules/common/forecast/stage';
import { summarise, type Summary } from '#rules/common/forecast/summary';
import { TRIALS, type Trial } from '#rules/common/forecast/trial';
import { reject, Rejection } from '#rules/core/rejection';
import type { Campaign } from '../campaign/campaign';
import { prepare } from './prepare';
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

/** Fewer fights than this would only make the charts jump about. */
const ENOUGH_TO_SHOW = 30;

/** An encounter being played out in other threads, on a copy. The campaign is read once, and may then change or close. */
export class Forecast {
  readonly staged: Staged;
  readonly trials: number;
  /** It is rejected if the forecast is cancelled. */
  readonly summary: Promise<Summary>;
  private readonly ended: Trial[] = [];
  private readonly workers: Worker[];

  constructor(campaign: Campaign, encounterId: number, options: ForecastOptions) {
    const { script, seed = randomInt(2 ** 31), trials = TRIALS, threads = THREADS } = options;
    const { staged, snapshot } = campaign.read(() => prepare(campaign.context(), encounterId));
    const begun = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const workerData: Share = { gameId: campaign.gameId, snapshot, seed, trials, begun };
    this.staged = staged;
    this.trials = trials;
    this.workers = Array.from({ length: threads }, () => new Worker(script, { workerData }));
    this.summary = Promise.all(this.workers.map((worker) => this.follow(worker))).then(() =>
      this.played === trials ? summarise(staged, this.ended) : reject('error.forecast.gone'),
    );
    // One thread's failure ends the others.
    this.summary.catch(() => this.cancel());
  }

  get played(): number {
    return this.ended.length;
  }

  /** What the fights that have ended add up to. */
  get soFar(): Summary | null {
    return this.played < ENOUGH_TO_SHOW ? null : summarise(this.staged, this.ended);
  }

  async cancel(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private follow(worker: Worker): Promise<unknown> {
    return new Promise((resolve, fail) => {
      worker
        .on('message', (played: Played) => {
          if ('reason' in played) fail(new Rejection(played.reason));
          else this.ended.push(...played.trials);
        })
        .once('error', fail)
        .once('exit', resolve);
    });
  }
}
