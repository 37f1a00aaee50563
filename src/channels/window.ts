export const CHANNELS = {
  call: 'hullwatch:call',
  read: 'hullwatch:read',
  desk: 'hullwatch:desk',
  signal: 'hullwatch:signal',
} as const;

export type MenuSignal =
  | 'new'
  | 'open'
  | 'close'
  | 'sheets'
  | 'import'
  | 'export'
  | 'exportCsv'
  | 'exportNotes'
  | 'fromExport'
  | 'backups'
  | 'saveCopy'
  | 'undo'
  | 'redo'
  | 'search'
  | 'keys'
  | 'about';

/** `changed`: another process wrote to the campaign. `switched`: a campaign was opened or closed.
 * `desk`: a file has a problem, the players' window was closed, or a phone came or went. `phones`: a player has done something. */
export type Signal = MenuSignal | 'changed' | 'switched' | 'desk' | 'phones';
