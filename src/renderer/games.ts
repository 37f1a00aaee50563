import type { GameId } from '#rules/games';
import { useStatus } from './api/queries';
import type { GameUi } from './game-ui';
import { ringUi } from './ring/index';

export const GAME_UIS: Record<GameId, GameUi> = { ring: ringUi };

export function useGameUi(): GameUi {
  return GAME_UIS[useStatus().game];
}
