import type { GameId } from '#rules/game-ids';
import { onDemand, type OnDemand } from '../api/on-demand';
import type { GameUi } from '../parts/slots/game-ui';

export const GAME_UIS: Record<GameId, OnDemand<GameUi>> = {
  ring: onDemand(async () => (await import('./ring/index')).ringUi),
  'deep-sleep': onDemand(async () => (await import('./deep-sleep/index')).deepSleepUi),
  starlight: onDemand(async () => (await import('./starlight/index')).starlightUi),
};
