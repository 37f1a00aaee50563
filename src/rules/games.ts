// The registry of games. A new game is a line in each of these two.
import type { commonOperations } from './common/index';
import { deepSleep, type deepSleepOperations } from './deep-sleep/index';
import { ring, type ringOperations } from './ring/index';
import { starlight, type starlightOperations } from './starlight/index';

export const GAMES = { ring, 'deep-sleep': deepSleep, starlight };

export type GameOperations = typeof commonOperations &
  typeof ringOperations &
  typeof deepSleepOperations &
  typeof starlightOperations;

export type GameId = keyof typeof GAMES;

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(GAMES, id);
}

export const GAME_IDS: GameId[] = Object.keys(GAMES).filter(isGameId);
