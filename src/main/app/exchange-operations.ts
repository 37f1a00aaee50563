import { parse as parsePath } from 'node:path';
import { app, dialog } from 'electron';
import { z } from 'zod';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { exportJson } from '../campaign/export';
import { CSV_TABLES, exportCsv, separatorIn } from '../exchange/csv';
import { createFromExport } from '../exchange/from-export';
import { exportCharacter } from '../exchange/services';
import { withFile } from '../file-errors';
import { ensureFolder, unusedPath } from '../folders';
import { writeOutput } from '../output-file';
import { EXTENSION } from '../storage/disk';
import { inBackground } from './background';
import type { Desk } from './desk';
import { askWhereToSave, campaignFolder, campaignName } from './file-dialogs';
import { readSettings } from './settings';

const operation = declarer<Desk>('view');
const nothing = z.strictObject({});

async function save(
  desk: Desk,
  name: string,
  extension: string,
  contents: () => string,
): Promise<string | null> {
  const path = await askWhereToSave(desk, name, extension);
  if (path !== null) writeOutput(path, desk.current().read(contents));
  return path;
}

export const exchangeOperations = {
  exportJson: operation({
    about: 'Asks where, and saves the whole campaign there as JSON.',
    input: nothing,
    run: (desk) => save(desk, campaignName(desk), 'json', () => exportJson(desk.current())),
  }),
  exportCharacter: operation({
    about: 'Asks where, and saves one character there.',
    input: z.strictObject({ id: idSchema }),
    run(desk, { id }) {
      const name = desk.words.say(desk.current().context().store.get('character', id).name);
      return save(desk, name, 'json', () => JSON.stringify(exportCharacter(desk.current(), id), null, 2));
    },
  }),
  exportCsv: operation({
    about: 'Asks where, and saves a table there.',
    input: z.strictObject({ table: z.enum(CSV_TABLES) }),
    run: (desk, { table }) =>
      save(desk, `${desk.words.t(`csv.${table}`)} — ${campaignName(desk)}`, 'csv', () =>
        exportCsv(desk.current(), table, separatorIn(app.getSystemLocale())),
      ),
  }),
  createFromExport: operation({
    about: 'Makes a campaign from an export, asking which if no path is given, and opens it.',
    input: z.strictObject({ path: z.string().optional() }),
    async run(desk, { path }) {
      const options = {
        defaultPath: readSettings().lastFolder,
        filters: [{ name: 'JSON', extensions: ['json'] }],
      };
      const source = path ?? (await dialog.showOpenDialog(desk.window, options)).filePaths[0];
      if (source === undefined) return;
      const folder = campaignFolder();
      withFile(folder, 'writing', () => ensureFolder(folder));
      const target = unusedPath(folder, parsePath(source).name, EXTENSION);
      createFromExport(target, source);
      desk.open(target);
    },
  }),
  backUpForImport: operation({
    about: 'Takes the backup that an import needs ahead of it, so that the window does not stall.',
    input: nothing,
    run: (desk) => inBackground({ type: 'backUp', path: desk.verified().path, reason: 'import' }),
  }),
};
