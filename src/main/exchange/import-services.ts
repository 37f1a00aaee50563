// Import as operations, for the window and for `run` alike.
import { z } from 'zod';
import type { SheetKind } from '#rules/common/exchange/arrival';
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import { TableCalls } from '#rules/common/library/table-calls';
import { warnOfFaults } from '#rules/common/library/table-faults';
import type { Arrival } from '#rules/common/model/arrival';
import { getPlace } from '#rules/common/model/lookup';
import type { Context } from '#rules/core/context';
import { declarer } from '#rules/core/operation';
import { sum } from '#rules/core/prompts';
import { idSchema } from '#rules/core/records';
import { locating, reject, Rejection } from '#rules/core/rejection';
import { message, type Message, type Param, type WordKey } from '#rules/core/words';
import { backUpNow } from '../backups/back-up';
import type { Campaign } from '../campaign/campaign';
import { fileCommand } from '../campaign/dispatch';
import { campaignWords } from '../campaign/words';
import { addPicture } from '../storage/pictures';
import { addPart, type Importing } from './input-file';
import { storePictures } from './own-files';
import { inputFileSchema, partsOf, type Part } from './parts';
import type { Sheet } from './sheet';

const ROWS_PREVIEWED = 5;
const LINES_REPORTED = 100;
const NOTHING_THERE = new Set<WordKey>(['error.import.empty', 'error.import.noName']);

const importSchema = z.strictObject({
  files: z.array(inputFileSchema).min(1).max(LIMITS.importFiles),
  holderId: idSchema.optional(),
  npcPlaceId: idSchema.optional(),
});
type ImportInput = z.output<typeof importSchema>;

/** What became of one file. `warnings` are the rules' own, such as an overloaded carrier. */
export interface FileReport extends Arrival {
  name: string;
  warnings: Message[];
}

interface SheetPreview extends Pick<Sheet, 'hasHeadings' | 'headings' | 'mapping'> {
  kind: SheetKind;
  columns: { id: string; label: Param }[];
  rows: string[][];
}

export interface FilePreview extends Pick<Part, 'name' | 'files'> {
  /** The sheet of a workbook, or the table among several. */
  part: string | null;
  type: Part['contents']['type'] | 'map';
  /** What a roll table or a map would be called. */
  title: string;
  /** How a spreadsheet was understood; JSON needs no such thing. */
  sheet: SheetPreview | null;
  report: Omit<FileReport, 'created'> | null;
  problem: Message | null;
}

function begin(campaign: Campaign, ctx: Context, { files, holderId, npcPlaceId }: ImportInput): Importing {
  const bytes = sum(
    files.map(({ text, base64 = '' }) => text?.length ?? Buffer.byteLength(base64, 'base64')),
  );
  if (bytes > LIMITS.importMegabytes * MEGABYTE)
    reject('error.limit.import', { limit: LIMITS.importMegabytes });
  if (npcPlaceId !== undefined) getPlace(ctx, npcPlaceId);
  return {
    ctx,
    holderId,
    npcPlaceId,
    words: campaignWords(campaign),
    pictures: [],
    pictureFiles: new Set(),
  };
}

/** A sheet with no rows or no names, such as a workbook's cover, is left out. Both are found before anything is made. */
function addOrLeaveOut(importing: Importing, part: Part): Arrival & { reason?: Message } {
  try {
    return addPart(importing, part);
  } catch (error) {
    if (!(error instanceof Rejection && part.isOptional && NOTHING_THERE.has(error.reason.code))) throw error;
    return {
      created: [],
      lines: [message('import.sheet.unread', { reason: error.reason })],
      reason: error.reason,
    };
  }
}

function reportOn(importing: Importing, part: Part): FileReport & { reason?: Message } {
  const { events } = importing.ctx;
  const known = events.length;
  const { created, lines, reason } = addOrLeaveOut(importing, part);
  const warnings = events.slice(known, known + LINES_REPORTED).map((event) => event.message);
  const more =
    lines.length > LINES_REPORTED
      ? [message('import.moreLines', { more: lines.length - LINES_REPORTED })]
      : [];
  return { name: part.name, created, lines: [...lines.slice(0, LINES_REPORTED), ...more], warnings, reason };
}

/** Tables are judged once all have arrived, since one may call another that comes after it. */
function warnOfTables(ctx: Context, reports: FileReport[]): void {
  const calls = new TableCalls(ctx);
  for (const { created, warnings } of reports)
    for (const { id, kind } of created)
      if (kind === 'rollTable') warnings.push(...warnOfFaults(ctx, ctx.store.get(kind, id), calls));
}

function importFiles(ctx: Context, input: ImportInput, campaign: Campaign): { files: FileReport[] } {
  const importing = begin(campaign, ctx, input);
  let created = 0;
  /** Why each file has so far given nothing. */
  const barren = new Map<number | undefined, Message | null>();
  const files = partsOf(input.files).map((part) => {
    const { name } = part;
    const inFile = (reason: Message): Message => message('error.import.inFile', { name, reason });
    const { reason, ...outcome } = locating(inFile, () => reportOn(importing, part));
    const [file] = part.files;
    if (!reason && part.contents.type !== 'leftOut') barren.set(file, null);
    else if (reason && !barren.has(file)) barren.set(file, inFile(reason));
    ctx.log('event.campaign.imported', { name, summary: outcome.lines.slice(0, 1) });
    if ((created += outcome.created.length) > LIMITS.rows) reject('error.limit.rows', { limit: LIMITS.rows });
    return outcome;
  });
  for (const reason of barren.values()) if (reason) throw new Rejection(reason);
  if (barren.size === 0) reject('error.import.empty');
  warnOfTables(ctx, files);
  const names = input.files.map(({ name }) => name);
  ctx.title = message('import.step', { names: [...names.slice(0, 3), ...(names.length > 3 ? ['…'] : [])] });
  backUpNow(campaign.sql, campaign.path, 'import');
  storePictures(campaign.sql, importing.pictures);
  for (const file of importing.pictureFiles) addPicture(campaign.sql, file.read());
  return { files };
}

function previewPart(importing: Importing, part: Part): FilePreview & { report: FileReport | null } {
  const { name, files, contents, choices } = part;
  const preview: FilePreview & { report: null } = {
    name,
    files,
    part: part.sheet ?? null,
    type: contents.type,
    title: choices.title,
    sheet: null,
    report: null,
    problem: null,
  };
  function onSheet({ kind, hasHeadings, headings, mapping, columns, rows }: Sheet): void {
    preview.sheet = {
      kind,
      hasHeadings,
      headings,
      mapping,
      columns: columns.map(({ id, label }) => ({ id, label })),
      rows: rows.slice(0, ROWS_PREVIEWED).map(({ cells }) => cells.map((cell) => cell.slice(0, 200))),
    };
  }
  function onMap(): void {
    preview.type = 'map';
  }
  try {
    const { reason: _reason, ...report } = reportOn({ ...importing, onSheet, onMap }, part);
    return { ...preview, report };
  } catch (error) {
    if (error instanceof Rejection) return { ...preview, problem: error.reason };
    throw error;
  }
}

export const importCommands = {
  'import.files': fileCommand({
    about:
      'Imports [files](exchange.md#import), each as `text`, `base64` or the `path` of a file or folder, as one undo step or not at all. Items go to `holderId`, by default the home base; NPCs of a table go to its place, or else to `npcPlaceId` or aboard. Result: `files`, one for each file, sheet or folder, each with what it `created` and the `lines` and `warnings` of its report.',
    input: importSchema,
    run: importFiles,
  }),
};

export const importServices = {
  'view.import': declarer<Campaign>('view')({
    about: 'What `import.files` would make of each part of the files, or its problem.',
    input: importSchema,
    run(campaign, input) {
      const importing = begin(campaign, campaign.context(), input);
      const previews = partsOf(input.files).map((part) => previewPart(importing, part));
      warnOfTables(
        importing.ctx,
        previews.flatMap(({ report }) => report ?? []),
      );
      return previews.map(({ report, ...preview }): FilePreview => ({
        ...preview,
        report: report && { name: report.name, lines: report.lines, warnings: report.warnings },
      }));
    },
  }),
};
