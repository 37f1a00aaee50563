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

function play({ gameId, snapshot, seed, trials: wanted, begun }: Share): Played {
  const source = sourceOf(snapshot);
  const trials: Trial[] = [];
  try {
    // The dice go by the trial's number, so it does not matter which thread plays it.
    for (let number; (number = Atomics.add(begun, 0, 1)) < wanted;)
      trials.push(playTrial(GAMES[gameId], source, seededDie(seed, number)));
    return { trials };
  } catch (error) {
    if (error instanceof Rejection) return { reason: error.reason };
    throw error;
  }
}

parentPort?.postMessage(play(workerData as Share));
