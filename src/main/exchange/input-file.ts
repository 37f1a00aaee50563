// Reads one part of an import into the records that it stands for.
import { z } from 'zod';
import { SHEET_KINDS } from '#rules/common/exchange/arrival';
import { CHARACTER_FORMAT, unpackCharacter } from '#rules/common/exchange/character-file';
import { addFoundryTable, isFoundryTable } from '#rules/common/exchange/foundry-table';
import { withPlainRanges } from '#rules/common/library/table-shapes';
import type { Arrival } from '#rules/common/model/arrival';
import type { Context } from '#rules/core/context';
import { isFields } from '#rules/core/fields';
import { parseInput, reject, Rejection } from '#rules/core/rejection';
import { nameSchema } from '#rules/core/words';
import { isGameId } from '#rules/game-ids';
import type { Translator } from '#words/translator';
import { withOldDice } from '../storage/migrations/002/old-dice';
import { UPGRADES } from '../storage/migrations/index';
import { upgradeCharacterFile } from '../storage/migrations/upgrade';
import type { Grid } from './grid';
import { dropWords, parseJson } from './json';
import { CAMPAIGN_FORMAT, labelSchema, picturesSchema, type PackedPicture } from './own-files';
import type { Part } from './parts';
import { addPrices } from './prices';
import { addRows } from './rows';
import { addTravellerSector } from './sectors/traveller';
import { addSectorExport, isSectorExport } from './sectors/without-number';
import { readSheet, type Sheet } from './sheet';
import { addTableFromLines, addTableFromSheet, isInColumns } from './table';
import { addMap, isUniversalVtt } from './universal-vtt';
import { addNotes } from './vault/add-notes';
import type { PackedFile } from './zip';

export interface Importing {
  ctx: Context;
  words: Translator;
  holderId: number | undefined;
  npcPlaceId: number | undefined;
  /** Gathered here, since they are stored only if the whole import succeeds. */
  pictures: PackedPicture[];
  /** The same for those of a folder, which are read again rather than held. */
  pictureFiles: Set<PackedFile>;
  /** Told how a spreadsheet was understood, before anything in it can fail. */
  onSheet?: (sheet: Sheet) => void;
  /** Likewise, that it is a map. */
  onMap?: () => void;
}

function addFromJson({ ctx, holderId, pictures }: Importing, json: unknown): Arrival {
  const label = labelSchema.safeParse(json).data;
  if (label?.format === CAMPAIGN_FORMAT.format) reject('error.import.wholeCampaign');
  const gameName = (id: string): string | { key: string } =>
    isGameId(id) ? { key: `game.${id}` } : id.slice(0, 60);
  if (isSectorExport(json)) return addSectorExport(ctx, json);
  if (isFoundryTable(json)) return addFoundryTable(ctx, json);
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
    isFields(json) ? ('notation' in json ? json : withOldDice('character', json)) : {},
  );
  return unpackCharacter(ctx, upgraded, holderId);
}

const HEADINGS_FIRST = /^\s*[^\d\s][^\n\t,;|]*[\t,;|] ?[^\d\s]/;

function addFromCells(
  importing: Importing,
  given: string | Grid,
  { as, title, ...choices }: Part['choices'],
): Arrival {
  const { ctx, words, holderId } = importing;
  if (as === 'notes') reject('error.input.notOneOf', { field: 'as', options: [...SHEET_KINDS] });
  // Under a row of headings, the columns say what the numbers are.
  const isBare = typeof given === 'string' && (as ?? 'table') === 'table' && !HEADINGS_FIRST.test(given);
  const source = isBare ? withPlainRanges(given) : given;
  if (typeof source !== 'string' && source.rows.length === 0) reject('error.import.empty');
  const sheet = readSheet(ctx.game, source, { as, ...choices });
  const isLines = sheet.kind === 'table' && !isInColumns(sheet);
  importing.onSheet?.(isLines ? { ...sheet, headings: [], mapping: [], rows: [] } : sheet);
  if (sheet.kind === 'prices') return addPrices(ctx, sheet, holderId, words);
  if (sheet.kind === 'npcs') return addRows(ctx, sheet, holderId ?? importing.npcPlaceId, words);
  if (sheet.kind !== 'table') return addRows(ctx, sheet, holderId, words);
  const name = title.trim().normalize('NFC');
  parseInput(nameSchema, name, () => ({ field: 'name' }));
  return isLines
    ? addTableFromLines(ctx, name, sheet, source)
    : addTableFromSheet(ctx, name, sheet, words, typeof source === 'string' ? '' : source.title);
}

export function addPart(importing: Importing, { contents, choices }: Part): Arrival {
  switch (contents.type) {
    case 'problem':
      throw new Rejection(contents.reason);
    case 'leftOut':
      return { created: [], lines: [contents.reason] };
    case 'json': {
      const json = parseJson(contents.text, 'error.import.notJson');
      if (!isUniversalVtt(json)) return addFromJson(importing, json);
      importing.onMap?.();
      return addMap(importing.ctx, json, choices, importing.pictureFiles);
    }
    case 'sector':
      return addTravellerSector(importing.ctx, contents.text, importing.words);
    case 'notes':
      return addNotes(importing.ctx, contents.folder, importing.words, importing.pictureFiles);
    case 'cells': {
      const { created, lines } = addFromCells(importing, contents.source, choices);
      return { created, lines: [...lines, ...(contents.remarks ?? [])] };
    }
  }
}
