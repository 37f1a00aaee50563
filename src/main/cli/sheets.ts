import { z } from 'zod';
import { LANGUAGES } from '#rules/core/words';
import type { Source } from '../app/pages';
import { sourceOf } from '../app/source';
import { writeOutput } from '../output-file';
import type { PrintPage } from '../print/page';
import { sheetsToPdf } from '../print/print';
import { SHEET_SETS } from '../print/request';
import { PAPERS } from '../storage/sql';
import { readState } from '../storage/state';
import { readArguments } from './arguments';
import { runCommand } from './commands';
import { withCampaign } from './with-campaign';

const sheetFlags = z.object({
  out: z.string().min(1),
  lang: z.enum(LANGUAGES).optional(),
  paper: z.enum(PAPERS).optional(),
  only: z.union([z.enum(SHEET_SETS), z.string().regex(/^\d+$/).transform(Number)]).default('all'),
});

/** `serve` gives the page, which is already loading, the campaign to read from. Returns the exit status. */
export function sheetsCommand(
  args: string[],
  page: PrintPage,
  serve: (source: Source) => void,
): Promise<number> {
  return runCommand(async () => {
    const { file, flags } = readArguments(args, sheetFlags);
    await withCampaign(file, async (campaign) => {
      const { language, paper } = readState(campaign.sql);
      serve(sourceOf(() => campaign));
      const request = { sheets: flags.only, language: flags.lang ?? language, paper: flags.paper ?? paper };
      writeOutput(flags.out, await sheetsToPdf(campaign, request, page));
    });
  }, args);
}
