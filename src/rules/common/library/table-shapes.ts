// Rewrites the rarer ways of numbering a table as ranges at the start of its lines. Each is taken only if the whole
// table bears it out, since one line of any of them could mean something else.
import { follows, isDiceHeading, readRoll, takeRoll, type Roll } from './table-ranges';

const LISTED = /^\d{1,3}(?:(?: ?[,;/&] ?|\t| or | и | или )\d{1,3}){1,19}(?![\d%]|[dдк]\d)/;
const PAIR = /^([1-6])(?: ?[-–,.:/] ?| )([1-6])(?!\d)/;
const LAST_CELL = /^(.*)[\t,;|]([^\t,;|]{1,20})$/;

function isInTurn(rolls: (Roll | undefined)[]): boolean {
  return (
    rolls.length > 1 &&
    rolls.every((roll, at) => {
      const before = rolls[at - 1];
      return roll && (!before || follows(before, roll));
    })
  );
}

/** d66 as `1-1`, `1-2` … `2-1`. */
function joinPairs(lines: string[]): string[] | undefined {
  const joined = lines.map((line) => line.replace(PAIR, '$1$2'));
  const isD66 = lines.length > 6 && lines.every((line) => PAIR.test(line));
  return isD66 && isInTurn(joined.map((line) => takeRoll(line.slice(0, 2))?.roll)) ? joined : undefined;
}

/** `1, 2 Dust`, `3 or 4 Ice`, or cells of the first and the last number. */
function joinLists(lines: string[]): string[] | undefined {
  const joined = lines.map((line) =>
    line.replace(LISTED, (list) => `${/^\d+/.exec(list)?.[0]}-${/\d+$/.exec(list)?.[0]}`),
  );
  const rolls = joined.map((line) => takeRoll(line)?.roll);
  // No row follows the last, so by itself it may be `2,3 crates`.
  const isBorneOut = rolls
    .slice(0, -1)
    .some((roll, at) => joined[at] !== lines[at] && Number(roll?.high) > Number(roll?.low));
  return isBorneOut && isInTurn(rolls) ? joined : undefined;
}

/** Cells that have the roll after the result. */
function rollsFirst(lines: string[]): string[] | undefined {
  if (lines.some((line) => /^\d\S*[\t,;|]/.test(line)) || lines.every((line) => takeRoll(line)))
    return undefined;
  const cells = lines.map((line) => LAST_CELL.exec(line)?.slice(1) ?? []);
  return isInTurn(cells.map(([, roll = '']) => readRoll(roll.trim())))
    ? cells.map(([text, roll = '']) => `${roll.trim()}\t${text}`)
    : undefined;
}

/** `1. Dust 2. Ice 3. Rust`, as books run a short table into a sentence. */
function partRunIn(line: string): string {
  const [, mark] = /^1(?:[-–]\d+)?([.):]) /.exec(line) ?? [];
  const entries = mark ? line.split(new RegExp(`[,;]? (?=\\d+(?:[-–]\\d+)?[${mark}] )`)) : [];
  return entries.length > 2 && isInTurn(entries.map((entry) => takeRoll(entry)?.roll))
    ? entries.join('\n')
    : line;
}

/** Each line keeps its place, and the first may be a title. Text of any other shape is left as it is. */
export function withPlainRanges(text: string): string {
  const all = text.split('\n');
  const places = all.flatMap((line, index) => (line.trim() === '' ? [] : index));
  const lineAt = (index: number): string => all[index]?.trim() ?? '';
  if (places.length === 1) return text.replace(/\S.*/, partRunIn);
  for (const body of [places, places.slice(1)]) {
    if (body !== places && /^\d/.test(lineAt(places[0] ?? 0))) break;
    const lines = body.map(lineAt);
    const plain = joinPairs(lines) ?? joinLists(lines) ?? rollsFirst(lines);
    if (!plain) continue;
    body.forEach((index, at) => (all[index] = plain[at] ?? ''));
    return all.join('\n');
  }
  return text;
}

/** The tables of a text that has several, one under another: after a title, the numbers start again. */
export function numberedTables(text: string): { title: string; text: string }[] {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  const rolls = lines.map((line) => {
    const { roll, rest = '' } = takeRoll(line) ?? {};
    return /^[.):]?\s/.test(rest) ? roll : undefined;
  });
  const starts = [0];
  let above: Roll[] = [];
  rolls.forEach((roll, at) => {
    if (!roll) return;
    const startsAgain =
      above.length > 1 && Number(roll.low) <= Number(above.at(-1)?.high) && /^(?:0*[0-3]|11)$/.test(roll.low);
    if (startsAgain && !rolls[at - 1] && isInTurn([roll, rolls[at + 1]]) && isInTurn(above.slice(0, 2))) {
      // The dice may have a line of their own under the title.
      starts.push(at - (!rolls[at - 2] && isDiceHeading(lines[at - 1] ?? '') ? 2 : 1));
      above = [];
    }
    above.push(roll);
  });
  return starts.map((start, index) => ({
    title: rolls[start] ? '' : (lines[start] ?? '').replace(/^#+ |:$/g, ''),
    text: lines.slice(start, starts[index + 1]).join('\n'),
  }));
}
