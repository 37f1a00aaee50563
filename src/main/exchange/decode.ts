import { isUtf8 } from 'node:buffer';
import { chardet, type DetectionResult } from 'jschardet';
import { reject } from '#rules/core/rejection';
import { unpadded } from './tidy';

const SAVED_BY_SPREADSHEETS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1251', 'cp1252'];
const SAMPLED_BYTES = 20_000_000;
/** They say nothing of the code page, and twenty English rows would outvote one Russian name. */
const ASCII_CELLS = /(?<=^|[;,\t\r\n])[ -~\t\r\n]{2,}[;,\t\r\n]/g;
/** The start of an .xls, and of an .xlsx that has a password. */
const OLD_WORKBOOK = 'd0cf11e0';
/** A letter outside ASCII with no Latin letter beside it. Without one, the detector would still read `Piña` as `Piсa`. */
const MAY_BE_RUSSIAN = /(?<![a-z])[\xa8\xb8\xb9\xc0-\xff](?![a-z])/i;
const RUSSIAN_IN_UTF8 = /([\xd0\xd1][\x80-\xbf]){3}/;

/**
 * With no mark, the detector takes Russian in UTF-16 for Chinese in the other byte order, figures for binary data,
 * and one stray zero for UTF-16, which never has a cell of plain ASCII.
 */
function labelOf({ encoding, mimeType }: DetectionResult, bytes: Buffer, hasAsciiCells: boolean): string {
  if (encoding === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  const zero = bytes.indexOf(0);
  const seemsWide = encoding?.startsWith('utf-16') || (mimeType === 'application/octet-stream' && zero >= 0);
  if (seemsWide && !hasAsciiCells) return zero % 2 === 0 ? 'utf-16be' : 'utf-16le';
  return encoding?.startsWith('cp') ? encoding : 'utf-8';
}

/** The text of a file in any of the encodings that spreadsheets save. */
export function decode(bytes: Buffer): string {
  const start = unpadded(bytes.toString('latin1', 0, SAMPLED_BYTES));
  const sample = start.replace(ASCII_CELLS, '');
  if (bytes.toString('hex', 0, 4) === OLD_WORKBOOK) reject('error.import.workbook');
  if (RUSSIAN_IN_UTF8.test(sample) && !isUtf8(bytes)) reject('error.import.encoding');

  const detected = chardet.detect(Buffer.from(sample, 'latin1'), {
    includeEncodings: SAVED_BY_SPREADSHEETS,
    excludeEncodings: MAY_BE_RUSSIAN.test(sample) ? null : ['cp1251'],
    compatNames: false,
  });
  return new TextDecoder(labelOf(detected, bytes, sample !== start)).decode(bytes);
}
