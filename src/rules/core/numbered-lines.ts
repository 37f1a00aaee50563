import { reject } from './rejection';

/**
 * Reads a table typed or pasted as numbered lines (`1 text`, `2-3. text`). A line continues the one above
 * unless it starts with a higher number, so wrapped text that happens to begin with a figure stays whole.
 */
export function parseNumberedLines(text: string, rows: number): Map<number, string> {
  const entries: { from: number; to: number; text: string }[] = [];
  for (const line of text.split(/\r\n?|\n/).map((each) => each.trim())) {
    const [, first, last = first, rest = ''] =
      /^(\d+)(?:\s*[-–—]\s*(\d+))?(?:[.):]\s*|\s+)(.*)$/.exec(line) ?? [];
    const [from, to] = [Number(first), Number(last)];
    const previous = entries.at(-1);
    if (from > (previous?.to ?? 0) && to >= from && to <= rows) entries.push({ from, to, text: rest });
    else if (previous) previous.text = `${previous.text} ${line}`.trim();
  }
  if (entries.length === 0) reject('error.table.noRows', { rows });
  return new Map(
    entries.flatMap(({ from, to, text: words }) =>
      Array.from({ length: to - from + 1 }, (_, index) => [from + index, words] as const),
    ),
  );
}
