// The "Export Data" file of a RollTable in Foundry VTT, of any version and for any game.
import { z } from 'zod';
import type { Context } from '../../core/context';
import { writeFormula } from '../../core/formula';
import { diceIn } from '../../core/notation';
import { locating, parseInput, reject } from '../../core/rejection';
import { message, NAME_LIMIT, nameSchema, proseSchema } from '../../core/words';
import { CELLS_APART } from '../library/table-cells';
import { MOST_ROWS, onOneLine, type RowFields } from '../library/table-rows';
import type { Arrival } from '../model/arrival';
import { signedSchema } from '../model/records';
import { tableArrival } from './arrival';
import { textOfFoundry } from './html-text';

const words = z.string().nullish();
const figure = z.preprocess((value) => (typeof value === 'string' ? Number(value) : value), signedSchema);
const resultSchema = z.object({
  range: z.array(figure).max(2).nullish(),
  weight: figure.nullish().catch(1),
  text: words,
  name: words,
  description: words,
  collection: words,
  documentCollection: words,
  documentUuid: words,
});
const tableSchema = z.object({
  name: z.string(),
  description: words,
  formula: words,
  replacement: z.boolean().nullish(),
  results: z.array(z.unknown()),
});

/** Its `type` is not to be trusted, so whichever words are there count. A link to another table calls it by name. */
function textOf(result: z.output<typeof resultSchema>): string {
  const [title = '', description = ''] = [result.name || result.text, result.description].map((html) =>
    textOfFoundry(html ?? '', (dice) => `[${dice}]`),
  );
  const isCall = [result.collection, result.documentCollection, result.documentUuid].some((link) =>
    link?.includes('RollTable'),
  );
  const parts = [isCall && title ? `[${title}]` : title, onOneLine(description) === title ? '' : description];
  return parts.filter(Boolean).join(CELLS_APART);
}

export function isFoundryTable(json: unknown): boolean {
  return typeof json === 'object' && json !== null && 'results' in json && Array.isArray(json.results);
}

export function addFoundryTable(ctx: Context, json: unknown): Arrival {
  const table = parseInput(tableSchema, json, String);
  if (table.results.length > MOST_ROWS) reject('error.limit.tableRows', { limit: MOST_ROWS });
  const rows: RowFields[] = [];
  table.results.forEach((given, index) =>
    locating(
      (reason) => message('error.import.inRow', { row: String(index + 1), reason }),
      () => {
        const result = parseInput(resultSchema, given, String);
        const next = (rows.at(-1)?.high ?? 0) + 1;
        const [low = next, high = result.range?.length ? low : low + Math.max(1, result.weight ?? 1) - 1] =
          result.range ?? [];
        rows.push({ low, high, text: textOf(result) });
      },
    ),
  );
  const name = parseInput(
    nameSchema,
    onOneLine(table.name.replace(/\p{Cc}/gu, ' ')).slice(0, NAME_LIMIT),
    () => 'name',
  );
  const formula = table.formula?.trim() ?? '';
  const dice = diceIn(formula.replace(/(?<!\d)d66/i, '1d66'));
  const about = parseInput(proseSchema, textOfFoundry(table.description ?? '', String), () => 'description');
  const arrival = tableArrival(ctx, { name, dice: dice && writeFormula(dice), rows }, [
    ...(formula !== '' && !dice ? [message('import.table.formula', { formula: formula.slice(0, 60) })] : []),
    ...(table.replacement === false ? [message('import.table.replacement')] : []),
    ...(about === '' ? [] : [message('import.table.description')]),
  ]);
  for (const { id } of arrival.created) ctx.store.writeNote({ recordId: id, audience: 'gm', body: about });
  return arrival;
}
