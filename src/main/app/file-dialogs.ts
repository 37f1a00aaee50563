import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { campaignOf } from '#rules/common/model/lookup';
import { fileStem, portableHome } from '../system/folders';
import type { Desk } from './desk';
import { readSettings, writeSettings } from './settings';

/** Windows can fail to find it, when it was moved to a drive or cloud that is gone. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

export function campaignFolder(): string {
  return portableHome ? join(portableHome, 'campaigns') : join(documentsFolder(), 'Hullwatch');
}

export function campaignName(desk: Desk): string {
  return desk.words.say(campaignOf(desk.current().context()).name);
}

export async function askWhereToSave(desk: Desk, name: string, extension: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(desk.window, {
    defaultPath: join(
      readSettings().lastFolder ?? dirname(desk.current().path),
      `${fileStem(name)}.${extension}`,
    ),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  writeSettings({ lastFolder: dirname(filePath) });
  return filePath;
}

export async function askForFolder(desk: Desk): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(desk.window, {
    defaultPath: readSettings().lastFolder,
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0] ?? null;
}
