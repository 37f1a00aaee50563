// Apart from the GM's channels: a sandboxed preload is one file, so the two preloads can share no module.
import type { Scene } from '#rules/common/features';
import type { Language } from '#rules/core/words';

export const PLAYER_CHANNEL = 'hullwatch:players';

/** `null` is a blank screen. */
export type Broadcast = { language: Language; scene: Scene } | null;

export interface PlayerBridge {
  /** The listener gets the latest broadcast at once, and then each new one. */
  listen(listener: (broadcast: Broadcast) => void): void;
}

declare global {
  interface Window {
    hullwatchPlayers: PlayerBridge;
  }
}
