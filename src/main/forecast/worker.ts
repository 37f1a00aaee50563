// The entry point of a thread that plays its share of a forecast's trials and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { playTrial, type Trial } from '#rules/common/forecast/trial';
import { seededDie } from '#rules/core/rehearsal';
import { Rejection } from '#rules/core/rejection';
import { sourceOf, type Snapshot } from '#rules/core/snapshot';
import type { Message } from '#rules/core/words';
import { type GameId } from '#rules/game-ids';
import { GAMES } from '#rules/games';

export interface Share {
  gameId: GameId;
  snapshot: Snapshot;
  seed: number;
  trials: number;
  /** The number of trials that have been begun. The threads share it, and each takes the next when it is free. */
  begun: Int32Array;
}

export type Played = { trials: Trial[] } | { reason: Message };

const REPORT_EVERY_MS = 100;

function tell(played: Played): void {
  parentPort?.postMessage(played);
}

function play({ gameId, snapshot, seed, trials: wanted, begun }: Share): void {
  const source = sourceOf(snapshot);
  const trials: Trial[] = [];
  let toldAt = performance.now();
  // The dice go by the trial's number, so it does not matter which thread plays it.
  for (let number; (number = Atomics.add(begun, 0, 1)) < wanted;) {
    trials.push(playTrial(GAMES[gameId], source, seededDie(seed, number)));
    if (performance.now() - toldAt < REPORT_EVERY_MS) continue;
    tell({ trials: trials.splice(0) });
    toldAt = performance.now();
  }
  tell({ trials });
}

try {
  play(workerData as Share);
} catch (error) {
  if (!(error instanceof Rejection)) throw error;
  tell({ reason: error.reason });
}
