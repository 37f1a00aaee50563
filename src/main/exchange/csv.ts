import { stringify } from 'csv-stringify/sync';
import { anyHolder } from '#rules/common/model/lookup';
import { getGood } from '#rules/common/stock/stock';
import { dayOf, timeOfDay } from '#rules/core/time';
import type { Translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { ledgerPage } from '../campaign/ledger';
import { campaignWords } from '../campaign/words';
import { readState } from '../storage/state';

export const CSV_TABLES = ['stock', 'items', 'ledger'] as const;
export type CsvTable = (typeof CSV_TABLES)[number];

type Cells = (string | number | null)[];

function stock(campaign: Campaign, { t, say }: Translator): Cells[] {
  const ctx = campaign.context();
  const rows = ctx.store.all('stock').flatMap(({ holderId, good, quantity, reserved }) => {
    const holder = anyHolder(ctx, holderId);
    const cells = [say(holder.name), t(getGood(ctx, good).name), quantity, reserved, quantity - reserved];
    return quantity === 0 || holder.archived ? [] : [cells];
  });
  return [
    [t('stock.where'), t('field.good'), t('field.quantity'), t('csv.reserved'), t('csv.free')],
    ...rows,
  ];
}

/** Condition takes two columns, because Excel would turn `3/5` into a date. The import reads these headings. */
function items(campaign: Campaign, { t, say }: Translator): Cells[] {
  const ctx = campaign.context();
  const figures = ['quantity', 'slots', 'condition', 'conditionMax', 'ammo', 'ammoMax', 'price'] as const;
  const rows = ctx.store.all('item').flatMap((item) => {
    const holder = anyHolder(ctx, item.holderId);
    const { damage } = item.stats;
    const dice = item.role === 'weapon' && typeof damage === 'string' ? damage : '';
    const cells = [
      say(item.name),
      ...figures.map((field) => item[field]),
      dice,
      say(item.description),
      say(holder.name),
    ];
    return item.archived || holder.archived ? [] : [cells];
  });
  const headings = ['name', ...figures, 'damage', 'notes'].map((field) => say({ field }));
  return [[...headings, t('stock.where')], ...rows];
}

function ledger(campaign: Campaign, { t, say, date, calendar }: Translator): Cells[] {
  const ctx = campaign.context();
  const rows = ledgerPage(campaign, { limit: Number.MAX_SAFE_INTEGER })
    .toReversed()
    .map(({ at, good, quantity, from, to, reason, job, remark }) => [
      calendar.calendar === 'days' ? dayOf(at) : date(at),
      timeOfDay(at),
      t(getGood(ctx, good).name),
      quantity,
      from && say(from),
      to && say(to),
      t(`ledger.reason.${reason}`),
      say(job ?? remark),
    ]);
  const headings = [
    'csv.day',
    'csv.time',
    'field.good',
    'field.quantity',
    'stock.from',
    'stock.to',
    'ledger.why',
    'field.notes',
  ] as const;
  return [headings.map((key) => t(key)), ...rows];
}

const SEPARATORS = { comma: ',', semicolon: ';' };
export type Separator = keyof typeof SEPARATORS;

/** Excel splits at semicolons wherever the comma is the decimal mark. */
export function separatorIn(locale: string): Separator {
  // A system may give its locale as `C`, or with a suffix such as `@euro`.
  const tag = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?/.exec(locale.replace('_', '-'))?.[0] ?? 'en';
  return (0.5).toLocaleString(tag).includes(',') ? 'semicolon' : 'comma';
}

/** Excel needs the mark to read UTF-8. */
export function exportCsv(campaign: Campaign, table: CsvTable, separator?: Separator): string {
  const { language } = readState(campaign.sql);
  return stringify({ stock, items, ledger }[table](campaign, campaignWords(campaign)), {
    bom: true,
    delimiter: SEPARATORS[separator ?? separatorIn(language)],
    record_delimiter: 'windows',
    // Whichever delimiter a reader splits at, no piece of a text can begin a cell of its own.
    quoted_match: /[,;\t\r\n]/,
    escape_formulas: true,
  });
}
