const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    shy: '',
    ndash: '–',
    mdash: '—',
    minus: '−',
    hellip: '…',
    laquo: '«',
    raquo: '»',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    bull: '•',
    times: '×',
    deg: '°',
  }),
);
const BLOCKS = /^(?:p|div|br|hr|li|ul|ol|tr|table|h[1-6]|blockquote|pre|section)$/;
/** No part of a tag can match `<`, so a failed match never looks past the next one. */
const TAG = /<(\/?)([a-z][a-z\d]*)(?=[\s/>])[^<>]*>|<!--[^<>]*>/gi;
const LAST_CODE_POINT = 0x10ffff;

function unescaped(text: string): string {
  return text.replace(/&(#?\w{1,10});/g, (whole, name: string) => {
    const code = name.startsWith('#') ? Number(name.slice(1).replace(/^x/i, '0x')) : undefined;
    if (code === undefined) return ENTITIES.get(name) ?? whole;
    return code > 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code).toWellFormed() : whole;
  });
}

/** The words of some HTML, a line for each paragraph. The result is only ever shown as text. */
export function textOfHtml(html: string): string {
  const pieces: string[] = [];
  let hiddenBy: string | undefined;
  let from = 0;
  for (const { 0: whole, 1: closing, 2: tagName = '', index } of html.matchAll(TAG)) {
    const name = tagName.toLowerCase();
    if (hiddenBy === undefined) pieces.push(html.slice(from, index));
    from = index + whole.length;
    if (hiddenBy !== undefined) hiddenBy = closing && name === hiddenBy ? undefined : hiddenBy;
    else if (!closing && (name === 'script' || name === 'style')) hiddenBy = name;
    else if (BLOCKS.test(name)) pieces.push(name === 'li' && !closing ? '\n• ' : '\n');
    else if (name === 'td' || name === 'th') pieces.push(' ');
  }
  if (hiddenBy === undefined) pieces.push(html.slice(from));
  return unescaped(pieces.join(''))
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '' && line !== '•')
    .join('\n');
}
