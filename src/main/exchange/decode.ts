import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { reject } from '#rules/core/rejection';

// A general detector reads a short Western name as Russian, and Russian UTF-16 with no mark in the wrong byte order.
const SAMPLED_BYTES = 65_536;
/** The start of an .xls, and of an .xlsx that has a password. */
const OLD_WORKBOOK = 'd0cf11e0';

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** With no mark, UTF-16 shows itself by the 0 beside each digit, comma and line break, always on one side. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe' || mark === 'feff') return mark === 'fffe' ? 'utf-16le' : 'utf-16be';
  const sample = bytes.subarray(0, SAMPLED_BYTES);
  const zeros = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) * 40 <= sample.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Russian words are all upper bytes; Western ones have an accented letter among plain ones. */
function windowsCodePage(bytes: Buffer): string {
  const sample = bytes.toString('latin1');
  // A UTF-8 file with a spoilt byte must not turn into nonsense.
  if (count(sample, /[\xd0\xd1][\x80-\xbf]/g) * 4 > count(sample, /[\x80-\xff]/g))
    reject('error.import.encoding');
  const western = count(sample, /[a-z][\xc0-\xff]|[\xc0-\xff][a-z]/gi);
  return western > count(sample, /[\xc0-\xff]{2}/g) ? 'windows-1252' : 'windows-1251';
}

/** The text of a file in any of the encodings that spreadsheets save. */
export function decode(bytes: Buffer): string {
  if (bytes.toString('hex', 0, 4) === OLD_WORKBOOK) reject('error.import.workbook');
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : windowsCodePage(bytes));
  return new TextDecoder(encoding).decode(bytes);
}

/** One form of each letter and line break, and none of what only a machine would put there. */
export function tidy(text: string): string {
  // Old programs end a file with Ctrl+Z or pad it with zeros.
  let end = text.length;
  while (['\0', '\x1a'].includes(text.charAt(end - 1))) end--;
  const body = text.slice(0, end);
  if (body.includes('\0')) reject('error.import.notText');
  return stripVTControlCharacters(body)
    .replace(/\r{1,2}\n|[\r\v\f]/g, '\n')
    .replace(/[\ufeff\u200b]|(?![\t\n])\p{Cc}/gu, '')
    .toWellFormed()
    .normalize('NFC');
}

/** A chat puts a table between fences. */
export function unfenced(text: string): string {
  return /^\s*```\w*\n/.test(text) ? text.replace(/^```\w*$/gm, '') : text;
}
