import { basename, parse as parsePath } from 'node:path';
import { app, dialog } from 'electron';
import { z } from 'zod';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { CSV_TABLES, separatorIn } from '../exchange/csv';
import { MARKUPS } from '../posts/markup';
import { perform, performAside } from '../services/hosting';
import type { ExportRequest } from '../services/long-work';
import { EXTENSION } from '../storage/disk';
import { withFile } from '../system/file-errors';
import { ensureFolder, unusedPath } from '../system/folders';
import type { Desk } from './desk';
import { askForFolder, askWhereToSave, campaignFolder, campaignName } from './file-dialogs';
import { readSettings } from './settings';

const operation = declarer<Desk>('view');
const nothing = z.strictObject({});

const EXTENSIONS = { json: 'json', csv: 'csv', markdown: 'md', bbcode: 'txt' };

async function save(desk: Desk, name: string, request: ExportRequest): Promise<string | null> {
  const out = await askWhereToSave(desk, name, EXTENSIONS[request.format]);
  if (out !== null) await perform(desk.currentHost(), 'export', { ...request, out });
  return out;
}

export const exchangeOperations = {
  exportJson: operation({
    about: 'Asks where, and saves the whole campaign there as JSON.',
    input: nothing,
    run: (desk) => save(desk, campaignName(desk), { format: 'json' }),
  }),
  exportCharacter: operation({
    about: 'Asks where, and saves one character there.',
    input: z.strictObject({ id: idSchema }),
    run(desk, { id }) {
      const name = desk.words.say(desk.current().context().store.get('character', id).name);
      return save(desk, name, { format: 'json', character: id });
    },
  }),
  exportCsv: operation({
    about: 'Asks where, and saves a table there.',
    input: z.strictObject({ table: z.enum(CSV_TABLES) }),
    run: (desk, { table }) =>
      save(desk, `${desk.words.t(`csv.${table}`)} — ${campaignName(desk)}`, {
        format: 'csv',
        table,
        separator: separatorIn(app.getSystemLocale()),
      }),
  }),
  exportMarkup: operation({
    about:
      'Asks where, and saves the campaign there for a forum: all of it, or what the players have been shown.',
    input: z.strictObject({ format: z.enum(MARKUPS), players: z.boolean() }),
    run: (desk, request) =>
      save(
        desk,
        [campaignName(desk), ...(request.players ? [desk.words.t('screen.players')] : [])].join(' — '),
        request,
      ),
  }),
  exportNotes: operation({
    about: 'Asks where, and saves the Library there as a new folder of Markdown.',
    input: nothing,
    async run(desk) {
      const parent = await askForFolder(desk);
      if (parent === null) return null;
      const out = unusedPath(parent, campaignName(desk));
      await perform(desk.currentHost(), 'exportNotes', { out });
      return out;
    },
  }),

  chooseFolder: operation({
    about: 'Asks for a folder to import.',
    input: nothing,
    async run(desk) {
      const path = await askForFolder(desk);
      return path === null ? null : { name: basename(path), path };
    },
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
      await performAside('createFromExport', { path: target, from: source });
      desk.open(target);
    },
  }),
};
