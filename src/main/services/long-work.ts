import { backUp, restore } from '../backups/back-up';
import { saveCopy } from '../backups/copy';
import type { Reason } from '../backups/folder';
import type { Campaign } from '../campaign/campaign';
import { openCampaign } from '../campaign/opening';
import { done, type Outcome } from '../campaign/outcome';
import { exportCsv, type CsvTable, type Separator } from '../exchange/csv';
import { exportJson } from '../exchange/export';
import { createFromExport } from '../exchange/from-export';
import { exportCharacter } from '../exchange/services';
import { exportNotes } from '../exchange/vault/export-notes';
import type { Markup } from '../posts/markup';
import { exportMarkup } from '../posts/services';
import { writeOutput } from '../storage/output-file';
import { report } from '../system/progress';
import { dispatchAny } from './whole-table';

function withOwnConnection<Result>(path: string, work: (campaign: Campaign) => Result): Result {
  const campaign = openCampaign(path);
  try {
    return work(campaign);
  } finally {
    campaign.close();
  }
}

export type ExportRequest =
  | { format: 'json'; character?: number }
  | { format: 'csv'; table: CsvTable; separator?: Separator }
  | { format: Markup; players: boolean };

function exported(campaign: Campaign, request: ExportRequest): string {
  if (request.format === 'csv') return exportCsv(campaign, request.table, request.separator);
  if (request.format !== 'json') return exportMarkup(campaign, request.format, request.players);
  const { character } = request;
  return character === undefined
    ? exportJson(campaign)
    : `${JSON.stringify(exportCharacter(campaign, character), null, 2)}\n`;
}

interface At {
  path: string;
}

/** All that takes long enough to be done in a worker. `path` is the campaign's. */
export const LONG_WORK = {
  request: ({ path, request }: At & { request: unknown }) =>
    withOwnConnection(path, (campaign) => dispatchAny(campaign, request)),
  /** Without `out`, the result is the text. */
  export({ path, out, ...request }: At & ExportRequest & { out?: string }): Outcome<string> {
    const text = withOwnConnection(path, (campaign) => campaign.read(() => exported(campaign, request)));
    report('writing', 1, 1);
    if (out !== undefined) writeOutput(out, text);
    return done(out === undefined ? text : '');
  },
  exportNotes: ({ path, out }: At & { out: string }) =>
    done(withOwnConnection(path, (campaign) => exportNotes(campaign, out))),
  createFromExport: ({ path, from }: At & { from: string }) => done(createFromExport(path, from)),
  backUp: async ({ path, reason, label }: At & { reason: Reason; label?: string }) =>
    done(await backUp(path, reason, label)),
  restore: async ({ path, from }: At & { from: string }) => done(await restore(path, from)),
  copy: async ({ path, to }: At & { to: string }) => done(await saveCopy(path, to)),
};

export type WorkName = keyof typeof LONG_WORK;
export type WorkInput<Name extends WorkName> = Parameters<(typeof LONG_WORK)[Name]>[0];
export type WorkResult<Name extends WorkName> = Extract<
  Awaited<ReturnType<(typeof LONG_WORK)[Name]>>,
  { status: 'done' }
>['result'];
