import type { WebContents } from 'electron';
import { reject } from '#rules/core/rejection';
import { createWindow, pageUrl } from '../app/windows';
import type { Campaign } from '../campaign/campaign';
import { PRINTABLE, type PrintRequest } from './request';

const PAGE_SIZES = { a4: 'A4', letter: 'Letter' } as const;

/** Lays the sheets out in a hidden window, and waits until its fonts and portraits are in. */
async function withSheets<Result>(
  campaign: Campaign,
  request: PrintRequest,
  offscreen: boolean,
  output: (page: WebContents) => Promise<Result>,
): Promise<Result> {
  const { sheets } = request;
  if (typeof sheets === 'number') campaign.context().store.getAny(PRINTABLE, sheets);
  const window = createWindow({ show: false, webPreferences: { offscreen, backgroundThrottling: false } });
  try {
    await window.loadURL(`${pageUrl('print')}#${encodeURIComponent(JSON.stringify(request))}`);
    const failure: unknown = await window.webContents.executeJavaScript('window.sheetsReady');
    if (failure !== null)
      reject('error.print.failed', { detail: typeof failure === 'string' ? failure : '' });
    return await output(window.webContents);
  } finally {
    window.destroy();
  }
}

/** Offscreen, because with no display an ordinary hidden window kills the process. */
export function sheetsToPdf(campaign: Campaign, request: PrintRequest): Promise<Buffer> {
  return withSheets(campaign, request, true, (page) =>
    page.printToPDF({ pageSize: PAGE_SIZES[request.paper], printBackground: true, preferCSSPageSize: true }),
  );
}

/** Opens the system's print dialog. Returns whether anything was sent. */
export async function sheetsToPrinter(campaign: Campaign, request: PrintRequest): Promise<boolean> {
  const { sent, detail } = await withSheets(
    campaign,
    request,
    false,
    (page) =>
      new Promise<{ sent: boolean; detail: string }>((resolve) => {
        page.print({ pageSize: PAGE_SIZES[request.paper], printBackground: true }, (success, reason) =>
          resolve({ sent: success, detail: reason }),
        );
      }),
  );
  if (!sent && !/cancel/i.test(detail)) reject('error.print.failed', { detail });
  return sent;
}
