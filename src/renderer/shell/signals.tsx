import type { Signal } from '#channels/window';
import { actAtDesk, redo, switchCampaign, undo } from '../api/commands';
import { refresh, refreshDesk } from '../api/queries';
import { saveFile } from '../api/save-file';
import { BackupsDialog } from '../parts/backups/BackupsDialog';
import { EXPORT_CSV, EXPORT_NOTES, startImport } from '../parts/exchange/actions';
import { hearPhones } from '../parts/inbox/phone-news';
import { go } from '../parts/routes/route';
import { NewCampaignDialog } from '../screens/start/NewCampaignDialog';
import { isDialogOpen, openDialog } from '../ui/Dialog';
import { isTextField } from '../ui/keys';
import { AboutDialog, KeysDialog } from './help';
import { openPalette } from './palette-store';

/** In a field, undo and redo are the field's own. macOS sends the keys to the menu even from a dialog, where they do nothing. */
function inFieldOr(command: 'undo' | 'redo', inGame: () => Promise<void>): void {
  const field = document.activeElement;
  // The editor of notes keeps a history of its own, which only this event reaches.
  const inputType = command === 'undo' ? 'historyUndo' : 'historyRedo';
  if (field instanceof HTMLElement && field.isContentEditable)
    field.dispatchEvent(new InputEvent('beforeinput', { inputType, cancelable: true }));
  else if (isTextField(field)) document.execCommand(command);
  else if (!isDialogOpen()) void inGame();
}

const HANDLERS: Record<Signal, () => unknown> = {
  changed: refresh,
  switched: switchCampaign,
  desk: refreshDesk,
  phones: hearPhones,
  new: () => openDialog(<NewCampaignDialog />),
  open: () => actAtDesk('open', {}),
  close: () => actAtDesk('close', {}),
  sheets: () => go('sheets'),
  export: () => saveFile('exportJson', {}),
  exportCsv: EXPORT_CSV.run,
  exportNotes: EXPORT_NOTES.run,
  import: () => startImport(),
  fromExport: () => actAtDesk('createFromExport', {}),
  backups: () => openDialog(<BackupsDialog />),
  saveCopy: () => saveFile('saveCopy', {}),
  undo: () => inFieldOr('undo', undo),
  redo: () => inFieldOr('redo', redo),
  search: openPalette,
  keys: () => openDialog(<KeysDialog />),
  about: () => openDialog(<AboutDialog />),
};

export function handleSignal(signal: Signal): void {
  HANDLERS[signal]();
}
