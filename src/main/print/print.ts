import type { WebContents } from 'electron';
import { reject } from '#rules/core/rejection';
import type { Campaign } from '../campaign/campaign';
import { PAGE_SIZES, printOptions } from './options';
import { PrintPage } from './page';
import { PRINTABLE, type PrintRequest } from './request';

async function withSheets<Result>(
  campaign: Campaign,
  request: PrintRequest,
  page: PrintPage,
  output: (contents: WebContents) => Promise<Result>,
): Promise<Result> {
  try {
    if (typeof request.sheets === 'number') campaign.context().store.getAny(PRINTABLE, request.sheets);
    const detail = await page.layOut(request);
    if (detail !== undefined) reject('error.print.failed', { detail });
    return await output(page.contents);
  } finally {
    page.close();
  }
}

export function sheetsToPdf(
  campaign: Campaign,
  request: PrintRequest,
  page = new PrintPage({ offscreen: true }),
): Promise<Buffer> {
  return withSheets(campaign, request, page, (contents) =>
    contents.printToPDF({
      pageSize: PAGE_SIZES[request.paper],
      printBackground: true,
      preferCSSPageSize: true,
    }),
  );
}

/** Opens the system's print dialog. Returns whether anything was sent. */
export async function sheetsToPrinter(campaign: Campaign, request: PrintRequest): Promise<boolean> {
  const { sent, detail } = await withSheets(
    campaign,
    request,
    new PrintPage({ offscreen: false }),
    async (contents) => {
      const options = printOptions(request.paper, (await contents.getPrintersAsync()).length);
      return new Promise<{ sent: boolean; detail: string }>((resolve) => {
        contents.print(options, (success, reason) => resolve({ sent: success, detail: reason }));
      });
    },
  );
  if (!sent && !/cancel/i.test(detail)) reject('error.print.failed', { detail });
  return sent;
}
