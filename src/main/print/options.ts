import type { WebContentsPrintOptions } from 'electron';
import type { PrintRequest } from './request';

export const PAGE_SIZES = { a4: 'A4', letter: 'Letter' } as const;

/** With any option at all Electron asks for the default printer, and fails if there is none. With none it opens the dialog. */
export function printOptions(paper: PrintRequest['paper'], printers: number): WebContentsPrintOptions {
  return printers === 0 ? {} : { pageSize: PAGE_SIZES[paper], printBackground: true };
}
