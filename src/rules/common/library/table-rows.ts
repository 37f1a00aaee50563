import type { Formula } from '../../core/notation';
import { sum } from '../../core/prompts';
import type { Text } from '../../core/words';

export interface Range {
  low: number;
  high: number;
}

export interface RowFields extends Range {
  text: Text;
}

const NUMBERED = /^(\d{1,9})(?:\s*[-–—]\s*(\d{1,9}))?([.):](?!\d)\s*|\s+|$)(.*)$/;

interface Line {
  whole: string;
  row?: Range & { text: string };
  /** It has a range or a stop after its number, so it is no sentence that happens to begin with a figure. */
  certain?: boolean;
}

/** Percentile tables write 100 as 00. */
function figure(digits: string): number {
  return digits === '00' ? 100 : Number(digits);
}

function readLine(whole: string): Line {
  const [, first, last, mark = '', text = ''] = NUMBERED.exec(whole) ?? [];
  if (first === undefined) return { whole };
  const row = { low: figure(first), high: figure(last ?? first), text };
  return { whole, row, certain: last !== undefined || mark.trim() !== '' };
}

/**
 * Reads numbered lines (`1 text`, `2-3. text`), where an entry may wrap, or else a plain list, which it numbers.
 * Gaps and overlaps are kept, so that they can be named.
 */
export function parseRows(typed: string): RowFields[] {
  const lines = typed.split(/[\r\n]+/).flatMap((line) => (line.trim() ? readLine(line.trim()) : []));
  if (!lines[0]?.row)
    return lines.map(({ whole }, index) => ({ low: index + 1, high: index + 1, text: whole }));

  const rows: (Range & { text: string })[] = [];
  const numbered = lines.flatMap(({ row }) => row ?? []);
  let passed = 0;
  for (const { whole, row, certain } of lines) {
    const above = rows.at(-1);
    const next = row && numbered[++passed];
    const outOfTurn =
      above && row && (row.low < above.low || (next?.low === above.high + 1 && row.low > next.low));
    if (row && (certain || !outOfTurn)) rows.push(row);
    else if (above) above.text = `${above.text} ${whole}`.trim();
  }
  return rows;
}

export function writeRange({ low, high }: Range): string {
  return low === high ? String(low) : `${low}–${high}`;
}

/** The dice that a table with these rows most likely has. */
export function diceFor(rows: Range[]): string {
  const low = Math.min(...rows.map((row) => row.low));
  const high = Math.max(1, ...rows.map((row) => row.high));
  if (low === 0) return `1d${high + 1}−1`;
  return low > 1 && low <= 4 && [4, 6, 8, 10, 12].includes(high / low) ? `${low}d${high / low}` : `1d${high}`;
}

export function reachOf({ terms, bonus }: Formula): Range {
  const ends = terms.map(({ sign, count, sides, keep }) => {
    const least = sign * (keep?.count ?? count);
    return [least, least * sides];
  });
  return {
    low: bonus + sum(ends.map((pair) => Math.min(...pair))),
    high: bonus + sum(ends.map((pair) => Math.max(...pair))),
  };
}

/** Where the rows fail to give each total in `reach` exactly one entry. */
export function coverage(rows: Range[], reach: Range): Record<'gaps' | 'overlaps' | 'unreachable', Range[]> {
  const gaps: Range[] = [];
  const overlaps: Range[] = [];
  let covered = -Infinity;
  for (const { low, high } of [
    ...rows.toSorted((a, b) => a.low - b.low),
    { low: Infinity, high: Infinity },
  ]) {
    const gap = { low: Math.max(covered + 1, reach.low), high: Math.min(low - 1, reach.high) };
    if (gap.low <= gap.high) gaps.push(gap);
    if (low <= covered) overlaps.push({ low, high: Math.min(high, covered) });
    covered = Math.max(covered, high);
  }
  return {
    gaps,
    overlaps,
    unreachable: rows.filter(({ low, high }) => high < reach.low || low > reach.high),
  };
}
