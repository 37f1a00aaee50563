import { z } from 'zod';
import { LANGUAGES } from '#rules/core/words';
import type { PrintPage } from '../print/page';
import { sheetsToPdf } from '../print/print';
import { SHEET_SETS } from '../print/request';
import { writeOutput } from '../storage/output-file';
import { PAPERS } from '../storage/sql';
import { readState } from '../storage/state';
import type { Source } from '../windows/pages';
import { sourceOf } from '../windows/source';
import { readArguments } from './arguments';
import { runCommand } from './commands';
import { withHost } from './with-host';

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
    await withHost(file, async (host) => {
      const { campaign } = host;
      const { language, paper } = readState(campaign.sql);
      serve(sourceOf(() => host));
      const request = { sheets: flags.only, language: flags.lang ?? language, paper: flags.paper ?? paper };
      writeOutput(flags.out, await sheetsToPdf(campaign, request, page));
    });
  }, args);
}
