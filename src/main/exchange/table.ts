// Makes a roll table from a spreadsheet or from numbered lines.
import { libraryKinds } from '#rules/common/library/records';
import { createTable, MOST_ROWS } from '#rules/common/library/table';
import { parseRows, type RowFields } from '#rules/common/library/table-rows';
import type { Arrival } from '#rules/common/model/arrival';
import { nameOf } from '#rules/common/model/lookup';
import type { Context } from '#rules/core/context';
import { locating, parseInput, reject } from '#rules/core/rejection';
import { message, type Message } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { CellReader } from './cells';
import { fold, isDiceHeading } from './columns';
import { listRows, warningsAbout } from './rows';
import { checkMapping, type Sheet } from './sheet';

const NUMBERED = /^\d{1,9}(?:\s*[-–—]\s*\d{1,9})?(?:[.):]|\s|$)/;
/** An entry may wrap, but not without end. */
const MOST_LINES = 5 * MOST_ROWS;

const rowSchema = libraryKinds.tableRow.pick({ low: true, high: true, text: true });

/** Whether it is cells rather than lines of text, in which a comma is only a comma. */
export function isInColumns({ hasHeadings, headings, mapping }: Sheet): boolean {
  return (
    mapping.includes('roll') || (hasHeadings && (headings.length > 1 || !isDiceHeading(headings[0] ?? '')))
  );
}

function arrival(
  ctx: Context,
  name: string,
  dice: string | undefined,
  rows: RowFields[],
  remarks: Message[],
): Arrival {
  if (rows.every(({ text }) => text === '')) reject('error.import.empty');
  if (rows.length > MOST_ROWS) reject('error.limit.tableRows', { limit: MOST_ROWS });
  const what = createTable(ctx, { name, dice, rows: rows.map((row) => parseInput(rowSchema, row)) });
  return {
    created: [{ ...nameOf(what), kind: 'rollTable' }],
    lines: [message('import.table', { what, dice: what.dice, count: rows.length }), ...remarks],
  };
}

export function addTableFromLines(ctx: Context, name: string, text: string): Arrival {
  // A spreadsheet of one column quotes the lines that have its delimiter in them.
  const lines = text.split('\n').map((line) => {
    const bare = line.trim().replace(/^[,;]+$/, '');
    const unquoted = /^".*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare;
    // In `1 — text` the dash only parts the two.
    return unquoted.replace(/^([\d–—-]{1,19}) [-–—] (?=\D)/, '$1. ');
  });
  const filled = lines.filter((line) => line !== '');
  if (filled.length > MOST_LINES) reject('error.limit.tableRows', { limit: MOST_ROWS });
  const isPlainList = filled.filter((line) => NUMBERED.test(line)).length * 3 < filled.length;
  // A title may begin with a figure too, but then the entries count from a lower one.
  const [first, second] = filled.filter((line) => NUMBERED.test(line));
  const opening =
    Number.parseInt(first ?? '') > Number.parseInt(second ?? '') &&
    first === filled[0] &&
    /^\d+ /.test(first ?? '')
      ? second
      : first;
  const start = Math.max(
    0,
    lines.findIndex((line) => (isPlainList ? line !== '' && !isDiceHeading(line) : line === opening)),
  );
  const titles = lines.slice(0, start);
  const dice = titles.flatMap((title) => title.split(/[\s(),:;]+/)).find(isDiceHeading);
  const list = listRows(titles.flatMap((title, index) => (title === '' ? [] : index + 1)));
  const remarks = list.length > 0 ? [message('import.skippedRows', { list })] : [];
  return arrival(ctx, name, dice && fold(dice), parseRows(lines.slice(start).join('\n')), remarks);
}

export function addTableFromSheet(ctx: Context, name: string, sheet: Sheet, words: Translator): Arrival {
  checkMapping(sheet);
  if (sheet.rows.length > MOST_LINES) reject('error.limit.tableRows', { limit: MOST_ROWS });
  const reader = new CellReader(ctx.game, sheet, words);
  const isNumbered = sheet.mapping.includes('roll') || sheet.mapping.includes('rollFrom');
  const rows: (RowFields & { text: string })[] = [];
  for (const row of sheet.rows) {
    const [lone = ''] = row.cells;
    const isWrapped = isNumbered && row.cells.length === 1 && /^\D/.test(lone);
    const { values, notes: text } = isWrapped
      ? { values: new Map<string, unknown>(), notes: lone }
      : reader.read(row);
    const low = isNumbered ? (values.get('roll') ?? values.get('rollFrom')) : rows.length + 1;
    const high = values.get('rollTo') ?? values.get('rollMax') ?? low;
    const above = rows.at(-1);
    locating(
      (reason) => message('error.import.inRow', { row: String(row.number), reason }),
      () => {
        if (typeof low === 'number' && typeof high === 'number') {
          if (low > high) reject('error.table.backwards', { low, high });
          rows.push({ low, high, text });
        } else if (above) above.text = `${above.text} ${text}`.trim();
        else reject('error.input.missing', { field: { field: 'roll' } });
      },
    );
  }
  const dice = sheet.headings.find(isDiceHeading);
  return arrival(ctx, name, dice && fold(dice), rows, warningsAbout(sheet, [], []));
}
