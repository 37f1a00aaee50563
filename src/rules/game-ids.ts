// Apart from the registry, so that naming a game loads none of its rules.
export const GAME_IDS = ['ring', 'deep-sleep', 'starlight'] as const;

export type GameId = (typeof GAME_IDS)[number];

export function isGameId(id: string): id is GameId {
  return GAME_IDS.some((known) => known === id);
}
