export const CHANNELS = {
  call: 'hullwatch:call',
  desk: 'hullwatch:desk',
  signal: 'hullwatch:signal',
} as const;

export type MenuSignal =
  'new' | 'open' | 'close' | 'sheets' | 'export' | 'undo' | 'redo' | 'search' | 'keys' | 'about';

/** `changed`: another process wrote to the campaign. `switched`: a campaign was opened or closed.
 * `problem`: a file that the system handed over did not open. */
export type Signal = MenuSignal | 'changed' | 'switched' | 'problem';
