import { app } from 'electron';
import { z } from 'zod';
import { LANGUAGES } from '#rules/core/words';
import { serveRenderer } from '../app/serve';
import { writeOutput } from '../output-file';
import { sheetsToPdf } from '../print/print';
import { SHEET_SETS } from '../print/request';
import { PAPERS } from '../storage/sql';
import { readState } from '../storage/state';
import { readArguments } from './arguments';
import { withCampaign } from './with-campaign';

const sheetFlags = z.object({
  out: z.string().min(1),
  lang: z.enum(LANGUAGES).optional(),
  paper: z.enum(PAPERS).optional(),
  only: z.union([z.enum(SHEET_SETS), z.string().regex(/^\d+$/).transform(Number)]).default('all'),
});

export async function sheetsCommand(args: string[]): Promise<void> {
  const { file, flags } = readArguments(args, sheetFlags);
  await withCampaign(file, async (campaign) => {
    const { language, paper } = readState(campaign.sql);
    await app.whenReady();
    serveRenderer(() => campaign);
    const request = { sheets: flags.only, language: flags.lang ?? language, paper: flags.paper ?? paper };
    writeOutput(flags.out, await sheetsToPdf(campaign, request));
  });
}
