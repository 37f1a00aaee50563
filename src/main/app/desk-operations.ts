// What the window asks of the desktop: files, dialogs, printing and settings.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog, nativeTheme, shell } from 'electron';
import { z } from 'zod';
import { campaignOf } from '#rules/common/model/lookup';
import { statsSchema } from '#rules/common/model/records';
import { declarer, type Operation } from '#rules/core/operation';
import { parseInput, reject } from '#rules/core/rejection';
import { momentSchema } from '#rules/core/time';
import { LANGUAGES, NAME_LIMIT } from '#rules/core/words';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { createCampaign } from '../campaign/opening';
import { done, type Outcome } from '../campaign/outcome';
import { homeOf } from '../campaign/unsaved-notes';
import { sheetsToPdf, sheetsToPrinter } from '../print/print';
import { PRINTABLE, printRequestSchema, type PrintRequest } from '../print/request';
import { EXTENSION } from '../storage/disk';
import { writeOutput } from '../storage/output-file';
import { explainFailure, withFile } from '../system/file-errors';
import { ensureFolder, unusedPath } from '../system/folders';
import { backupOperations } from './backup-operations';
import type { Desk } from './desk';
import { exchangeOperations } from './exchange-operations';
import { askWhereToSave, campaignFolder } from './file-dialogs';
import { forecastOperations } from './forecast-operations';
import { installMenu } from './menu';
import { noteOperations } from './note-operations';
import { phoneOperations } from './phone-operations';
import { playerOperations } from './player-operations';
import { readSettings, THEMES, writeSettings } from './settings';

const operation = declarer<Desk>('view');
const nothing = z.strictObject({});

function pdfName(desk: Desk, { sheets, language }: PrintRequest): string {
  const { say, t } = translator(language);
  const ctx = desk.current().context();
  if (typeof sheets === 'number') {
    const record = ctx.store.getAny(PRINTABLE, ctx.store.find('room', sheets)?.placeId ?? sheets);
    return 'name' in record
      ? say(record.name)
      : `${say(ctx.store.get('place', record.placeId).name)} — ${t('port.list')}`;
  }
  return `${say(campaignOf(ctx).name)} — ${t(`sheets.set.${sheets}`)}`;
}

export const deskOperations = {
  ...backupOperations,
  ...playerOperations,
  ...phoneOperations,
  ...exchangeOperations,
  ...forecastOperations,
  ...noteOperations,
  state: operation({
    about: 'What is open, and the settings of this computer.',
    input: nothing,
    run(desk) {
      const { theme, recent } = readSettings();
      return {
        path: desk.campaign?.path ?? null,
        game: desk.campaign?.gameId ?? null,
        serial: desk.serial,
        wasAway: desk.wasAway,
        problem: desk.problem,
        work: desk.host?.progress ?? null,
        home: desk.campaign ? homeOf(desk.campaign) : null,
        unsaved: desk.notes.waiting(),
        playerScreen: { open: desk.players.isOpen, blank: desk.players.blank },
        seated: [...(desk.campaign?.seated ?? [])],
        phonesOn: desk.phones !== undefined,
        language: desk.language,
        theme,
        recent: recent.map((entry) => ({ ...entry, missing: !existsSync(entry.path) })),
        folder: campaignFolder(),
        version: app.getVersion(),
      };
    },
  }),
  create: operation({
    about: 'Makes a campaign, under a file name that is free, and opens it.',
    input: z.strictObject({
      name: z.string().trim().min(1).max(NAME_LIMIT),
      game: z.enum(GAME_IDS),
      sample: z.boolean().optional(),
      start: momentSchema.optional(),
      houseRules: statsSchema.optional(),
      folder: z.string().optional(),
    }),
    run(desk, { folder = campaignFolder(), ...founding }) {
      withFile(folder, 'writing', () => ensureFolder(folder));
      const path = unusedPath(folder, founding.name, EXTENSION);
      createCampaign(path, { ...founding, language: desk.language });
      desk.open(path);
    },
  }),
  open: operation({
    about: 'Opens a campaign, asking which if no path is given.',
    input: z.strictObject({ path: z.string().optional() }),
    async run(desk, { path }) {
      const filters = [
        { name: 'Hullwatch', extensions: [EXTENSION] },
        { name: '*', extensions: ['*'] },
      ];
      const defaultPath = dirname(readSettings().recent[0]?.path ?? join(campaignFolder(), '.'));
      const chosen =
        path ??
        (await dialog.showOpenDialog(desk.window, { defaultPath, filters, properties: ['openFile'] }))
          .filePaths[0];
      if (chosen !== undefined) desk.tryToOpen(chosen);
    },
  }),
  cancelWork: operation({
    about: 'Calls off the long work, which then changes nothing.',
    input: nothing,
    run: (desk) => desk.host?.cancelWork(),
  }),
  close: operation({ about: 'Goes back to the start screen.', input: nothing, run: (desk) => desk.close() }),
  forget: operation({
    about: 'Takes a campaign off the recent list.',
    input: z.strictObject({ path: z.string() }),
    run: (_desk, { path }) =>
      writeSettings({ recent: readSettings().recent.filter((entry) => entry.path !== path) }),
  }),
  pickFolder: operation({
    about: 'Asks for a folder.',
    input: nothing,
    async run(desk) {
      const { filePaths } = await dialog.showOpenDialog(desk.window, {
        properties: ['openDirectory', 'createDirectory', 'promptToCreate'],
      });
      return filePaths[0] ?? null;
    },
  }),
  prefer: operation({
    about: 'Sets the theme, or the language of the start screen.',
    input: z.strictObject({ theme: z.enum(THEMES), language: z.enum(LANGUAGES) }).partial(),
    run(_desk, preferences) {
      writeSettings(preferences);
      nativeTheme.themeSource = readSettings().theme;
    },
  }),
  reveal: operation({
    about: "Shows the campaign's file in the file manager.",
    input: nothing,
    run: (desk) => shell.showItemInFolder(desk.current().path),
  }),
  savePdf: operation({
    about: 'Asks where, and saves sheets there.',
    input: printRequestSchema,
    async run(desk, request) {
      const path = await askWhereToSave(desk, pdfName(desk, request), 'pdf');
      if (path !== null) writeOutput(path, await sheetsToPdf(desk.current(), request));
      return path;
    },
  }),
  print: operation({
    about: 'Sends sheets to a printer.',
    input: printRequestSchema,
    run: (desk, request) => sheetsToPrinter(desk.current(), request),
  }),
};

const DURING_LONG_WORK = new Set<string>([
  'state',
  'cancelWork',
  'saveNote',
] satisfies (keyof typeof deskOperations)[]);

const requestSchema = z.strictObject({ name: z.string(), input: z.unknown() });

export async function dispatchToDesk(desk: Desk, request: unknown): Promise<Outcome> {
  try {
    const { name, input } = parseInput(requestSchema, request);
    const table = new Map<string, Operation<z.ZodType, unknown, Desk>>(Object.entries(deskOperations));
    const found = table.get(name) ?? reject('error.request.unknownName', { name });
    const run = (): unknown => found.run(desk, parseInput(found.input, input));
    const result = await (desk.host && !DURING_LONG_WORK.has(name) ? desk.host.whenFree(run) : run());
    installMenu(desk);
    return done(result);
  } catch (error) {
    return { status: 'rejected', reason: explainFailure(error, desk.campaign?.path ?? '', 'reading') };
  }
}
