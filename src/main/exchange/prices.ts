// Makes a port's price list from the rows of a spreadsheet.
import type { Arrival } from '#rules/common/model/arrival';
import { getPlace, nameOf } from '#rules/common/model/lookup';
import { counted } from '#rules/common/stock/stock';
import {
  createPort,
  identityOf,
  listWares,
  portAt,
  usualListings,
  waresOf,
  type Listing,
} from '#rules/common/trade/port';
import { Context } from '#rules/core/context';
import { reject } from '#rules/core/rejection';
import { LANGUAGES, message } from '#rules/core/words';
import { normalise } from '#words/matching';
import { translator, wordings, type Translator } from '#words/translator';
import { CellReader } from './cells';
import type { GridRow } from './grid';
import { entriesOf, warningsAbout } from './rows';
import type { Sheet } from './sheet';

function plain(name: string): string {
  return normalise(name).replace(/[^\p{L}\p{N}]/gu, '') || name;
}

/** A good goes by its name, and by its words for one piece. */
function namesOf(ctx: Context, { type, code, name }: Listing): string[] {
  const piece = type === 'good' && code !== null ? counted(ctx, code, 1) : undefined;
  const single = piece ? LANGUAGES.map((language) => translator(language).say(piece).replace('1', '')) : [];
  return [...wordings(name), ...single].map(plain);
}

/** A name in either language stands for that good, supply or template. Any other is plain gear. */
export function addPrices(
  ctx: Context,
  whole: Sheet,
  holderId: number | undefined,
  words: Translator,
): Arrival {
  const { sheet, leftOut } = entriesOf(whole);
  if (!sheet.mapping.includes('price')) reject('error.import.noPrice');
  const place = ctx.store.find('place', holderId ?? null) ?? reject('error.import.noPort');
  const port = portAt(ctx, getPlace(ctx, place.id).id) ?? createPort(ctx, place);
  const usual = usualListings(ctx);
  // The last of one name counts, so the goods come after the templates, and what is listed after both.
  const known = new Map<string, Listing>(
    [...usual.toReversed(), ...waresOf(ctx, port)].flatMap(({ type, code, name, price }) =>
      namesOf(ctx, { type, code, name, price }).map((each) => [each, { type, code, name, price }]),
    ),
  );
  const reader = new CellReader(ctx.game, sheet, words);
  const unpriced: GridRow[] = [];
  const rowOf = new Map<string, GridRow & { price: number }>();
  const listings = sheet.rows.flatMap((row): Listing[] => {
    const { values } = reader.read(row);
    const [name, price] = [String(values.get('name')), values.get('price')];
    if (typeof price !== 'number') {
      unpriced.push(row);
      return [];
    }
    const listing: Listing = { ...(known.get(plain(name)) ?? { type: 'item', code: null, name }), price };
    const first = rowOf.get(identityOf(listing));
    if (first && first.price !== price)
      reject('error.import.twoPrices', {
        name: name.slice(0, 40),
        first: String(first.number),
        second: String(row.number),
      });
    known.set(plain(name), listing);
    rowOf.set(identityOf(listing), { ...row, price });
    return first ? [] : [listing];
  });
  if (listings.length === 0) reject('error.import.noPrice');
  const wares = listWares(ctx, port, listings);
  const gear = wares.filter(({ code }) => code === null).map(({ name }) => name);
  return {
    created: wares.map((ware) => ({ ...nameOf(ware), kind: 'ware' })),
    lines: [
      message('import.prices', { count: wares.length, place }),
      ...(gear.length > 0
        ? [
            message('import.prices.gear', {
              list: [...gear.slice(0, 10), ...(gear.length > 10 ? ['…'] : [])],
            }),
          ]
        : []),
      ...warningsAbout(
        sheet,
        [...leftOut, ...unpriced].toSorted((a, b) => a.number - b.number),
        reader.rounded,
      ),
    ],
  };
}
