// Numbers as spreadsheets of any country write them.

export type DecimalMark = '.' | ',';

const CURRENCY = /^\p{Sc}|\p{Sc}$/u;
const UNIT =
  /^[x×х](?=\d)|(?<=\d)(?:[x×х]|шт|pcs?|руб|р|cr|creds?|credits?|кр|кредит\p{L}*|usd|eur|rub)\.?$|^(?:usd|eur|rub|cr|кр)\.?/u;
/** `2k`, `2kcr`, `MCr1.5`, `2 тыс.`. A lone `m` could be metres. */
const SCALES: [RegExp, number][] = [
  [/^(?:kcr|ккр)|(?<=\d)(?:kcr|ккр|[kк]|тыс\.?)(?=\p{Sc}?$|cr|кр|руб)/u, 1000],
  [/^(?:mcr|мкр)|(?<=\d)(?:mcr|мкр|млн\.?)/u, 1_000_000],
];
/** `1,200` is either 1.2 or 1200. */
const TWO_READINGS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const LONGEST = 40;

function bare(text: string, units: string[]): { digits: string; scale: number } {
  const compact = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s'’]/g, '')
    .replace(/[−–]/, '-');
  const unit = units.find((each) => compact.endsWith(each)) ?? '';
  const figure = compact.slice(0, compact.length - unit.length);
  const [word = '', scale = 1] = SCALES.find(([pattern]) => pattern.test(figure)) ?? [];
  return { digits: figure.replace(word, '').replace(CURRENCY, '').replace(UNIT, ''), scale };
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
    const { digits } = bare(text, units);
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
  const { digits, scale } = bare(text, units);
  const isTwofold = TWO_READINGS.test(digits);
  if (isTwofold && !mark) return 'ambiguous';
  const value = isTwofold && mark ? readWith(digits, mark) : (readWith(digits, '.') ?? readWith(digits, ','));
  // 1.1 × 1000 is not quite 1100.
  return value === undefined || scale === 1 ? value : Number((value * scale).toPrecision(15));
}
