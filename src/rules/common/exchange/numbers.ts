// Numbers as spreadsheets of any country write them.

export type DecimalMark = '.' | ',';

const CURRENCY = /^\p{Sc}|\p{Sc}$/u;
const UNIT = /^[x×х](?=\d)|(?<=\d)(?:[x×х]|шт|pcs?|руб|р|cr|кр|usd|eur|rub)\.?$|^(?:usd|eur|rub)/;
/** `1,200` is either 1.2 or 1200. */
const TWO_READINGS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const LONGEST = 40;

function bare(text: string, units: string[]): string {
  const compact = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s'’]/g, '')
    .replace(/[−–]/, '-');
  const unit = units.find((each) => compact.endsWith(each)) ?? '';
  return compact
    .slice(0, compact.length - unit.length)
    .replace(CURRENCY, '')
    .replace(UNIT, '');
}

function readWith(digits: string, mark: DecimalMark): number | undefined {
  const dotted = mark === '.' ? digits : digits.replace(/[.,]/g, (found) => (found === ',' ? '.' : ','));
  const isNumber = /^[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?$/.test(
    dotted,
  );
  // Adding 0 turns −0 into 0.
  return isNumber ? Number(dotted.replaceAll(',', '')) + 0 : undefined;
}

/** The decimal mark that some numbers show, if those that show one agree. */
export function decimalMarkOf(texts: string[], units: string[] = []): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  for (const text of texts.filter((each) => each.length <= LONGEST && /[.,]/.test(each))) {
    const digits = bare(text, units);
    const [byDot, byComma] = [readWith(digits, '.'), readWith(digits, ',')];
    if ((byDot === undefined) !== (byComma === undefined)) shown.add(byDot === undefined ? ',' : '.');
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** `mark` settles what could be read both ways. `units` are lower-case words that may follow the figure. */
export function readNumber(
  text: string,
  mark?: DecimalMark,
  units: string[] = [],
): number | 'ambiguous' | undefined {
  if (text.length > LONGEST) return undefined;
  const digits = bare(text, units);
  if (TWO_READINGS.test(digits)) return mark ? readWith(digits, mark) : 'ambiguous';
  return readWith(digits, '.') ?? readWith(digits, ',');
}
