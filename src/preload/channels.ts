export const CHANNELS = {
  call: 'hullwatch:call',
  desk: 'hullwatch:desk',
  signal: 'hullwatch:signal',
} as const;

export type MenuSignal =
  'new' | 'open' | 'close' | 'sheets' | 'export' | 'undo' | 'redo' | 'search' | 'keys' | 'about';

/** `changed`: another process wrote to the campaign. `desk`: main opened a file by itself, or failed to. */
export type Signal = MenuSignal | 'changed' | 'desk';
