// Makes items and NPCs from the rows of a spreadsheet.
import { createCharacter } from '#rules/common/crew/character';
import { placeFor } from '#rules/common/exchange/arrival';
import { createItem } from '#rules/common/items/item';
import type { Arrival } from '#rules/common/model/arrival';
import { campaignOf, getHolder, nameOf } from '#rules/common/model/lookup';
import type { Stats } from '#rules/common/model/records';
import { homeOf } from '#rules/common/model/ship';
import { warnIfOverloaded } from '#rules/common/stock/load';
import { moveGoods } from '#rules/common/stock/stock';
import type { Context } from '#rules/core/context';
import { locating, parseInput } from '#rules/core/rejection';
import { message, proseSchema, type Message, type Named } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { report } from '../system/progress';
import { armingOf, type Arming } from './arms';
import { CellReader, type Entry } from './cells';
import { fold, SKIPPED, TO_NOTES } from './columns';
import type { GridRow } from './grid';
import { checkMapping, columnName, type Sheet } from './sheet';

const TOTALS = new Set(['total', 'totals', 'grandtotal', 'sum', 'итого', 'итог', 'всего', 'сумма']);
const ROWS_LISTED = 10;

export function listRows(numbers: number[]): string[] {
  return [...numbers.slice(0, ROWS_LISTED).map(String), ...(numbers.length > ROWS_LISTED ? ['…'] : [])];
}

function numberIn({ values }: Entry, id: string): number | undefined {
  const value = values.get(id);
  return typeof value === 'number' ? value : undefined;
}

function statsIn({ values }: Entry): Stats {
  return Object.fromEntries(
    [...values].flatMap(([id, value]) =>
      id.startsWith('stats.') ? [[id.slice('stats.'.length), value]] : [],
    ),
  );
}

function addItem(ctx: Context, holderId: number, entry: Entry, arming: Arming, cells: string[]): Named {
  const name = String(entry.values.get('name'));
  // A maximum of 0 says that the thing has no such quantity.
  const pair = (id: string): [number | undefined, number | undefined] =>
    numberIn(entry, `${id}Max`) === 0
      ? [undefined, undefined]
      : [numberIn(entry, id), numberIn(entry, `${id}Max`)];
  const [[condition, conditionMax], [ammo, ammoMax]] = [pair('condition'), pair('ammo')];
  return createItem(ctx, holderId, {
    name,
    description: entry.notes,
    ...arming(name, statsIn(entry), Boolean(ammo) || Boolean(ammoMax), cells),
    quantity: numberIn(entry, 'quantity'),
    slots: numberIn(entry, 'slots'),
    price: numberIn(entry, 'price'),
    condition,
    conditionMax,
    // A list that has a column for ammunition says 0 for a knife.
    ...(ammo || ammoMax ? { ammo, ammoMax } : {}),
  });
}

function addNpc(ctx: Context, placeId: number, entry: Entry): Named {
  const who = createCharacter(ctx, {
    name: String(entry.values.get('name')),
    type: 'npc',
    health: numberIn(entry, 'health'),
    healthMax: numberIn(entry, 'healthMax') || undefined,
    placeId,
    stats: statsIn(entry),
  });
  moveGoods(ctx, {
    good: ctx.game.money,
    quantity: numberIn(entry, 'money') ?? 0,
    toId: who.id,
    reason: 'found',
  });
  if (entry.notes !== '') ctx.store.writeNote({ recordId: who.id, audience: 'gm', body: entry.notes });
  return who;
}

/** A sum under the table, or a comment. */
function isAside({ cells, isBanner }: GridRow): boolean {
  const first = cells.find((cell) => cell !== '') ?? '';
  const figures = cells.filter((cell) => cell !== '').slice(1);
  const isSum = TOTALS.has(fold(first)) && figures.length > 0 && figures.every((cell) => /\d/.test(cell));
  return isSum || Boolean(isBanner) || (cells.length === 1 && first.startsWith('# '));
}

/** Remarks under a table are the rows of a few stray words at its end, if one of them has no name or is a sentence. */
function remarksUnder({ rows, mapping }: Sheet): GridRow[] {
  const isLoose = ({ cells }: GridRow): boolean =>
    cells.filter(Boolean).length * 2 <= Math.max(2, mapping.length) &&
    !cells.some((cell) => /^\P{L}*\d\P{L}*$/u.test(cell));
  const end = rows.findLastIndex((row) => !isLoose(row));
  const tail = rows.slice(end + 1);
  const nameIn = ({ cells }: GridRow): string => cells[mapping.indexOf('name')] ?? '';
  const isApart = (row: GridRow, at: number): boolean => row.number > (rows[end + at]?.number ?? 0) + 1;
  if (end < 0 || !mapping.includes('name')) return [];
  if (tail.some((row) => nameIn(row) === '')) return tail;
  const from = tail.findIndex(
    (row, at) =>
      (isApart(row, at) && /\s.*\s.*\s|[.:!]$/.test(nameIn(row))) || /^(?:\*|note:|прим)/i.test(nameIn(row)),
  );
  return from < 0 ? [] : tail.slice(from);
}

/** The report's lines on what was not taken as it stood. */
export function warningsAbout(sheet: Sheet, leftOut: GridRow[], rounded: number[]): Message[] {
  const { mapping, headings, columns, rows } = sheet;
  const ownNotes = columns.find(({ id }) => id === TO_NOTES)?.headings ?? [];
  const going = (to: string): string[] =>
    mapping.flatMap((id, index) => {
      const isNews = id === to && (to === SKIPPED || !ownNotes.includes(fold(headings[index] ?? '')));
      return isNews && rows.some(({ cells }) => cells[index]) ? columnName(sheet, index) : [];
    });
  const lists = [
    ['import.toNotes', going(TO_NOTES)],
    ['import.skippedColumns', going(SKIPPED)],
    ['import.skippedRows', listRows([...sheet.titles, ...leftOut].map(({ number }) => number))],
    ['import.rounded', listRows(rounded)],
  ] as const;
  return lists.flatMap(([code, list]) => (list.length > 0 ? message(code, { list }) : []));
}

/** The sheet without its sums, comments and remarks, and those. */
export function entriesOf(whole: Sheet): { sheet: Sheet; leftOut: GridRow[] } {
  const asides = new Set(whole.rows.filter(isAside));
  for (const row of remarksUnder({ ...whole, rows: whole.rows.filter((each) => !asides.has(each)) }))
    asides.add(row);
  const sheet = { ...whole, rows: whole.rows.filter((row) => !asides.has(row)) };
  checkMapping(sheet);
  return { sheet, leftOut: whole.rows.filter((row) => asides.has(row)) };
}

export function addRows(
  ctx: Context,
  whole: Sheet,
  holderId: number | undefined,
  words: Translator,
): Arrival {
  const { sheet, leftOut } = entriesOf(whole);
  const isItems = sheet.kind === 'items';
  const holder = getHolder(
    ctx,
    isItems ? (holderId ?? campaignOf(ctx).storeId) : (placeFor(ctx, holderId) ?? homeOf(ctx).id),
  );
  const reader = new CellReader(ctx.game, sheet, words);
  const arming = armingOf(ctx.game, sheet);
  const created = sheet.rows.map((row, index) => {
    report('reading', index, sheet.rows.length);
    const entry = reader.read(row);
    const made = locating(
      (reason) => message('error.import.inRow', { row: String(row.number), reason }),
      () => {
        parseInput(proseSchema, entry.notes, () => ({ field: TO_NOTES }));
        return isItems ? addItem(ctx, holder.id, entry, arming, row.cells) : addNpc(ctx, holder.id, entry);
      },
    );
    return { ...nameOf(made), kind: isItems ? ('item' as const) : ('character' as const) };
  });
  warnIfOverloaded(ctx, holder.id);
  const summary = message(isItems ? 'import.items' : 'import.npcs', { count: created.length, holder });
  return {
    created,
    lines: [summary, ...warningsAbout(sheet, leftOut, reader.rounded)],
  };
}
