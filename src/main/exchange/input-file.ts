// Reads one file of an import into the records that it stands for.
import { parse as parsePath } from 'node:path';
import { z } from 'zod';
import { IMPORT_KINDS } from '#rules/common/exchange/arrival';
import { CHARACTER_FORMAT, unpackCharacter } from '#rules/common/exchange/character-file';
import type { Arrival } from '#rules/common/model/arrival';
import type { Context } from '#rules/core/context';
import { isFields } from '#rules/core/fields';
import { parseInput, reject } from '#rules/core/rejection';
import { NAME_LIMIT, nameSchema } from '#rules/core/words';
import { isGameId } from '#rules/game-ids';
import type { Translator } from '#words/translator';
import { UPGRADES } from '../storage/migrations/index';
import { upgradeCharacterFile } from '../storage/migrations/upgrade';
import { decode, tidy } from './decode';
import { dropWords, parseJson } from './json';
import { CAMPAIGN_FORMAT, labelSchema, picturesSchema, type PackedPicture } from './own-files';
import { addRows } from './rows';
import { readSheet, type Sheet } from './sheet';
import { addTableFromLines, addTableFromSheet, isInColumns } from './table';

export const inputFileSchema = z.strictObject({
  name: z.string().max(1000),
  text: z.string().optional(),
  base64: z.string().optional(),
  as: z.enum(IMPORT_KINDS).optional(),
  hasHeadings: z.boolean().optional(),
  columns: z.array(z.string().max(NAME_LIMIT)).optional(),
  /** The name of a roll table, by default that of its file. */
  title: z.string().optional(),
});
export type InputFile = z.output<typeof inputFileSchema>;

export interface Importing {
  ctx: Context;
  words: Translator;
  holderId: number | undefined;
  npcPlaceId: number | undefined;
  /** Gathered here, since they are stored only if the whole import succeeds. */
  pictures: PackedPicture[];
  /** Told how a spreadsheet was understood, before anything in it can fail. */
  onSheet?: (sheet: Sheet) => void;
}

function addFromJson({ ctx, holderId, pictures }: Importing, json: unknown): Arrival {
  const label = labelSchema.safeParse(json).data;
  if (label?.format === CAMPAIGN_FORMAT.format) reject('error.import.wholeCampaign');
  const gameName = (id: string): string | { key: string } =>
    isGameId(id) ? { key: `game.${id}` } : id.slice(0, 60);
  if (label?.format !== CHARACTER_FORMAT.format) {
    const foreign = ctx.game.exchange?.readForeign?.(ctx, json, holderId);
    return foreign ?? reject('error.import.unknownJson', { game: gameName(ctx.game.id) });
  }
  if (label.version > CHARACTER_FORMAT.version) reject('error.import.newer');
  if (label.game !== ctx.game.id)
    reject('error.import.otherGame', { theirs: gameName(label.game), ours: gameName(ctx.game.id) });
  dropWords(json);
  for (const picture of parseInput(z.object({ pictures: picturesSchema }), json).pictures)
    pictures.push(picture);
  const upgraded = UPGRADES.reduce(
    (old, upgrade) => upgradeCharacterFile(upgrade, old),
    isFields(json) ? json : {},
  );
  return unpackCharacter(ctx, upgraded, holderId);
}

export function addFile(importing: Importing, file: InputFile): Arrival {
  const { ctx, words, holderId } = importing;
  const text = tidy(file.text ?? decode(Buffer.from(file.base64 ?? '', 'base64')));
  if (text.trim() === '') reject('error.import.empty');
  if (/^\s*(?:\{|\[\s*[[{\]])/.test(text.slice(0, 1000)) || /\.json$/i.test(file.name))
    return addFromJson(importing, parseJson(text, 'error.import.notJson'));

  const sheet = readSheet(ctx.game, text, file);
  const isLines = sheet.kind === 'table' && !isInColumns(sheet);
  importing.onSheet?.(isLines ? { ...sheet, headings: [], mapping: [], rows: [] } : sheet);
  if (sheet.kind === 'npcs') return addRows(ctx, sheet, holderId ?? importing.npcPlaceId, words);
  if (sheet.kind !== 'table') return addRows(ctx, sheet, holderId, words);
  const name = (file.title ?? parsePath(file.name).name.slice(0, NAME_LIMIT)).trim().normalize('NFC');
  parseInput(nameSchema, name, () => ({ field: 'name' }));
  return isLines ? addTableFromLines(ctx, name, text) : addTableFromSheet(ctx, name, sheet, words);
}
