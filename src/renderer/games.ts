import type { GameId } from '#rules/games';
import { useStatus } from './api/queries';
import { deepSleepUi } from './deep-sleep/index';
import type { GameUi } from './game-ui';
import { ringUi } from './ring/index';
import { starlightUi } from './starlight/index';

export const GAME_UIS: Record<GameId, GameUi> = {
  ring: ringUi,
  'deep-sleep': deepSleepUi,
  starlight: starlightUi,
};

export function useGameUi(): GameUi {
  return GAME_UIS[useStatus().game];
}
