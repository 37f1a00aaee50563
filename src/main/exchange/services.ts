// Import and export as operations, for the window and for `run` alike.
import { z } from 'zod';
import type { ImportKind } from '#rules/common/exchange/arrival';
import { CHARACTER_FORMAT, packCharacter } from '#rules/common/exchange/character-file';
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import type { Arrival } from '#rules/common/model/arrival';
import { getPlace } from '#rules/common/model/lookup';
import type { Context } from '#rules/core/context';
import { picturesOf } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { sum } from '#rules/core/prompts';
import { idSchema } from '#rules/core/records';
import { locating, reject, Rejection } from '#rules/core/rejection';
import { message, type Message, type Param } from '#rules/core/words';
import { translator } from '#words/translator';
import { backUpNow } from '../backups/back-up';
import type { Campaign } from '../campaign/campaign';
import { fileCommand } from '../campaign/dispatch';
import { readState } from '../storage/state';
import { CSV_TABLES, exportCsv } from './csv';
import { addFile, inputFileSchema, type Importing, type InputFile } from './input-file';
import { packPictures, storePictures } from './own-files';
import type { Sheet } from './sheet';

const ROWS_PREVIEWED = 5;
const LINES_REPORTED = 100;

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
  kind: ImportKind;
  columns: { id: string; label: Param }[];
  rows: string[][];
}

export interface FilePreview {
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
  return { ctx, holderId, npcPlaceId, words: translator(readState(campaign.sql).language), pictures: [] };
}

function reportOn(importing: Importing, file: InputFile): FileReport {
  const { events } = importing.ctx;
  const known = events.length;
  const { created, lines } = addFile(importing, file);
  const warnings = events.slice(known, known + LINES_REPORTED).map((event) => event.message);
  const more =
    lines.length > LINES_REPORTED
      ? [message('import.moreLines', { more: lines.length - LINES_REPORTED })]
      : [];
  return { name: file.name, created, lines: [...lines.slice(0, LINES_REPORTED), ...more], warnings };
}

function importFiles(ctx: Context, input: ImportInput, campaign: Campaign): { files: FileReport[] } {
  const importing = begin(campaign, ctx, input);
  let created = 0;
  const files = input.files.map((file) => {
    const inFile = (reason: Message): Message => message('error.import.inFile', { name: file.name, reason });
    const outcome = locating(inFile, () => reportOn(importing, file));
    ctx.log('event.campaign.imported', { name: file.name, summary: outcome.lines.slice(0, 1) });
    if ((created += outcome.created.length) > LIMITS.rows) reject('error.limit.rows', { limit: LIMITS.rows });
    return outcome;
  });
  const names = files.map(({ name }) => name);
  ctx.title = message('import.step', { names: [...names.slice(0, 3), ...(names.length > 3 ? ['…'] : [])] });
  backUpNow(campaign.sql, campaign.path, 'import');
  storePictures(campaign.sql, importing.pictures);
  return { files };
}

function previewFile(importing: Importing, file: InputFile): FilePreview {
  const preview: FilePreview = { sheet: null, report: null, problem: null };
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
  try {
    const { created: _created, ...report } = reportOn({ ...importing, onSheet }, file);
    return { ...preview, report };
  } catch (error) {
    if (error instanceof Rejection) return { ...preview, problem: error.reason };
    throw error;
  }
}

export function exportCharacter(campaign: Campaign, id: number): object {
  const packed = packCharacter(campaign.context(), id);
  const hashes = [packed.character.portrait ?? '', ...Object.values(packed.notes).flatMap(picturesOf)];
  return {
    ...CHARACTER_FORMAT,
    game: campaign.gameId,
    ...packed,
    pictures: packPictures(campaign.sql, hashes),
  };
}

export const importCommands = {
  'import.files': fileCommand({
    about:
      'Imports files, each as `text` or `base64`, as one undo step or not at all. Items go to `holderId`, by default the home base; NPCs of a table go to its place, or else to `npcPlaceId` or aboard. Result: `files`, each with what it `created` and the `lines` and `warnings` of its report.',
    input: importSchema,
    run: importFiles,
  }),
};

export const exchangeServices = {
  'view.import': declarer<Campaign>('view')({
    about: 'What `import.files` would make of each file, or its problem.',
    input: importSchema,
    run(campaign, input) {
      const importing = begin(campaign, campaign.context(), input);
      return input.files.map((file) => previewFile(importing, file));
    },
  }),
  'export.character': declarer<Campaign>('query')({
    about: 'One character with all that is theirs, as `import.files` takes it.',
    input: z.strictObject({ id: idSchema }),
    run: (campaign, { id }) => exportCharacter(campaign, id),
  }),
  'export.csv': declarer<Campaign>('query')({
    about: "The stock, the items or the ledger, in the campaign's language. Result: `text`.",
    input: z.strictObject({ table: z.enum(CSV_TABLES) }),
    run: (campaign, { table }) => ({ text: exportCsv(campaign, table) }),
  }),
};
