import { stripVTControlCharacters } from 'node:util';
import { reject } from '#rules/core/rejection';

/** Old programs end a file with Ctrl+Z or pad it with zeros. */
export function unpadded(text: string): string {
  let end = text.length;
  while (['\0', '\x1a'].includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** One form of each letter and line break, and none of what only a machine would put there. */
export function tidy(text: string): string {
  const body = unpadded(text);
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
