import { backUp, restore } from '../backups/back-up';
import { saveCopy } from '../backups/copy';
import type { Reason } from '../backups/folder';
import type { Campaign } from '../campaign/campaign';
import { openCampaign } from '../campaign/opening';
import { done } from '../campaign/outcome';
import { exportCsv, type CsvTable, type Separator } from '../exchange/csv';
import { writeJson } from '../exchange/export';
import { createFromExport } from '../exchange/from-export';
import { exportCharacter } from '../exchange/services';
import { exportNotes } from '../exchange/vault/export-notes';
import type { Markup } from '../posts/markup';
import { exportMarkup } from '../posts/services';
import { writeContents, type Contents } from '../storage/disk';
import { writeOutput } from '../storage/output-file';
import { withFile } from '../system/file-errors';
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

function exported(campaign: Campaign, request: ExportRequest): Contents {
  if (request.format === 'csv') return exportCsv(campaign, request.table, request.separator);
  if (request.format !== 'json') return exportMarkup(campaign, request.format, request.players);
  const { character } = request;
  return character === undefined
    ? (write) => writeJson(campaign, write)
    : `${JSON.stringify(exportCharacter(campaign, character), null, 2)}\n`;
}

interface At {
  path: string;
}

/** All that takes long enough to be done in a worker. `path` is the campaign's. */
export const LONG_WORK = {
  request: ({ path, request }: At & { request: unknown }) =>
    withOwnConnection(path, (campaign) => dispatchAny(campaign, request)),
  /** `out` is a path, or the descriptor of a standard output that is a file. */
  export: ({ path, out, ...request }: At & ExportRequest & { out: string | number }) =>
    withOwnConnection(path, (campaign) => {
      const contents = campaign.read(() => exported(campaign, request));
      return done(
        typeof out === 'string'
          ? writeOutput(out, contents)
          : withFile('stdout', 'writing', () => writeContents(out, contents)),
      );
    }),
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
