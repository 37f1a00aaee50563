// Makes a roll table from a spreadsheet or from lines.
import { z } from 'zod';
import { tableArrival } from '#rules/common/exchange/arrival';
import { diceNamed, inTurn, isDiceHeading, settleRows, type Entry } from '#rules/common/library/table-ranges';
import { MOST_LINES, MOST_ROWS, onOneLine, parseTable } from '#rules/common/library/table-rows';
import type { Arrival } from '#rules/common/model/arrival';
import type { Context } from '#rules/core/context';
import { locating, reject } from '#rules/core/rejection';
import { message, type Message } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { CellReader } from './cells';
import type { Grid } from './grid';
import { listRows, warningsAbout } from './rows';
import { checkMapping, type Sheet } from './sheet';

const figure = z.number().transform(String);
const rollSchema = z.object({
  low: z.string(),
  high: z.string(),
  open: z.enum(['below', 'above']).optional(),
});

/** Whether it is cells rather than lines of text, in which a comma is only a comma. */
export function isInColumns({ hasHeadings, headings, mapping, delimiter }: Sheet): boolean {
  return mapping.includes('roll') || (headings.length > 1 && (hasHeadings || delimiter === undefined));
}

/** Without numbers beside the rows, nothing but its word tells a heading from a row. */
function headingRemark({ hasHeadings, headings }: Sheet): Message[] {
  return hasHeadings ? [message('import.takenForHeading', { headings: headings.filter(Boolean) })] : [];
}

function linesOf(source: string | Grid): string[] {
  if (typeof source !== 'string') return source.rows.map(({ cells }) => onOneLine(cells.join(' ')));
  // A spreadsheet of one column quotes the lines that have its delimiter in them.
  return source.split('\n').map((line) => {
    const bare = line.trim().replace(/^[,;]+$/, '');
    return /^".*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare;
  });
}

export function addTableFromLines(ctx: Context, name: string, sheet: Sheet, source: string | Grid): Arrival {
  const lines = linesOf(source);
  const heading = sheet.hasHeadings ? lines.findIndex(Boolean) : -1;
  const named = typeof source === 'string' ? undefined : diceNamed(source.title ?? '');
  const { dice, rows, titles } = parseTable(
    lines.map((line, index) => (index === heading && !isDiceHeading(line) ? '' : line)).join('\n'),
    named,
  );
  const list = listRows(
    titles.map((line) => (typeof source === 'string' ? line : (source.rows[line - 1]?.number ?? line))),
  );
  return tableArrival(ctx, { name, dice, rows }, [
    ...headingRemark(sheet),
    ...(list.length > 0 ? [message('import.skippedRows', { list })] : []),
  ]);
}

/** `title` stood above the cells, and may name their dice. */
export function addTableFromSheet(
  ctx: Context,
  name: string,
  sheet: Sheet,
  words: Translator,
  title = '',
): Arrival {
  checkMapping(sheet);
  if (sheet.rows.length > MOST_LINES) reject('error.limit.tableRows', { limit: MOST_ROWS });
  const reader = new CellReader(ctx.game, sheet, words);
  const column = sheet.mapping.findIndex((id) => id === 'roll' || id === 'rollFrom');
  const above = [title, ...sheet.titles.map(({ cells }) => cells.join(' '))].toReversed();
  const named = [sheet.headings[column] ?? '', ...sheet.headings.filter(isDiceHeading), ...above]
    .map(diceNamed)
    .find(Boolean);
  const remarks = warningsAbout(sheet, [], []);
  if (column < 0) {
    const entries = inTurn(
      sheet.rows.map((row) => reader.read(row).notes),
      named,
    );
    return tableArrival(ctx, { name, ...settleRows(entries, undefined, named) }, [
      ...headingRemark(sheet),
      ...remarks,
    ]);
  }

  const entries: Entry[] = [];
  for (const row of sheet.rows) {
    const [lone = ''] = row.cells;
    const isWrapped = row.cells.length === 1 && /^[^\d≤≥<>−-]/.test(lone);
    const { values, notes: text } = isWrapped
      ? { values: new Map<string, unknown>(), notes: lone }
      : reader.read(row);
    const [low, high = low] = ['rollFrom', 'rollTo'].map((id) => figure.safeParse(values.get(id)).data);
    const roll = rollSchema.safeParse(values.get('roll') ?? { low, high }).data;
    const last = entries.at(-1);
    locating(
      (reason) => message('error.import.inRow', { row: String(row.number), reason }),
      () => {
        const ends = { low: Number(roll?.low), high: Number(high ?? roll?.high) };
        if (ends.low > ends.high && ends.high !== 0) reject('error.table.backwards', ends);
        if (roll) entries.push({ roll: { ...roll, high: high ?? roll.high }, text });
        else if (last) last.text = `${last.text} ${text}`.trim();
        else reject('error.input.missing', { field: { field: 'roll' } });
      },
    );
  }
  return tableArrival(ctx, { name, ...settleRows(entries, undefined, named) }, remarks);
}
