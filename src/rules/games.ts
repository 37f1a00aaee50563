// The registry of games. A new game is a line in each of these two, and one in `game-ids.ts`.
import type { commonOperations } from './common/define-game';
import type { Game } from './core/game';
import { deepSleep, type deepSleepOperations } from './deep-sleep/index';
import type { GameId } from './game-ids';
import { ring, type ringOperations } from './ring/index';
import { starlight, type starlightOperations } from './starlight/index';

export const GAMES: Record<GameId, Game> = { ring, 'deep-sleep': deepSleep, starlight };

export type GameOperations = typeof commonOperations &
  typeof ringOperations &
  typeof deepSleepOperations &
  typeof starlightOperations;
