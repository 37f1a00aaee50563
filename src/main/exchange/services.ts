// Exports as operations, for the window and for `run` alike.
import { z } from 'zod';
import { CHARACTER_FORMAT, packCharacter } from '#rules/common/exchange/character-file';
import { picturesOf } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import type { Campaign } from '../campaign/campaign';
import { NOTATION } from '../storage/migrations/002/old-dice';
import { CSV_TABLES, exportCsv } from './csv';
import { packPictures } from './own-files';

export function exportCharacter(campaign: Campaign, id: number): object {
  const packed = packCharacter(campaign.context(), id);
  const hashes = [packed.character.portrait ?? '', ...Object.values(packed.notes).flatMap(picturesOf)];
  return {
    ...CHARACTER_FORMAT,
    game: campaign.gameId,
    notation: NOTATION,
    ...packed,
    pictures: packPictures(campaign.sql, hashes),
  };
}

export const exchangeServices = {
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
