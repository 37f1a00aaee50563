import { readPdf } from './pdf';
import { hullwatch } from './runtime';

/** Prints a campaign with the real command, and reads the pages back. */
export function printSheets(file, ...flags) {
  const out = `${file.path}.pdf`;
  const { status, stderr } = hullwatch(['sheets', file.path, '--out', out, ...flags]);
  if (status !== 0 || stderr !== '') throw new Error(stderr);
  return readPdf(out);
}

const squeezed = (words) => words.replace(/\s/g, '').toLowerCase();

/** The phrases that are not on the pages, whatever their case and spacing. */
export function missingFrom(pages, phrases) {
  const text = squeezed(pages.map((page) => page.text).join(''));
  return phrases.filter((words) => !text.includes(squeezed(words)));
}
