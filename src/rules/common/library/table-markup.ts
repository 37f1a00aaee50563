// Finds the tables in Markdown, HTML or a wiki's source, as cells of plain words.
import { Parser } from 'htmlparser2';
import { diceIn } from '../../core/notation';
import type { CellRow } from './table-cells';

export interface MarkedTable {
  /** Its caption, or the heading or line above it. */
  title: string;
  hasHeadings: boolean;
  rows: CellRow[];
}

export interface MarkedTables {
  tables: MarkedTable[];
  /** The lines of text that are in no table, but for headings. */
  prose: string[];
}

const WIDEST_SPAN = 200;
const RULE = /^(?=.*[|+])[\s|+:]*-[\s|+:-]*$/;
const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  nbsp: ' ',
  ndash: '–',
  mdash: '—',
};

function addRow({ rows }: MarkedTable, number: number, cells: string[]): void {
  const length = cells.findLastIndex(Boolean) + 1;
  if (length > 0) rows.push({ number, cells: cells.slice(0, length) });
}

/** Dice in double brackets are left in single ones, to be rolled. */
function wordsOfMarkup(text: string): string {
  return text
    .replace(/<br\s*\/?>/gi, ' ')
    .replace(/<\/?(?:b|i|u|em|strong|span|sup|sub|small)\b[^<>]*>/gi, '')
    .replace(/!?\[\[([^[\]]*)\]\]/g, (_all, inside: string) =>
      diceIn(inside) ? `[${inside}]` : (inside.split('|').at(-1) ?? ''),
    )
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(
      /(?<![\\\p{L}\d])(\*{1,3}|_{1,3}|~~|`|'{2,3})(?=\S)([^*_`]{1,500}?)(?<=\S)\1(?![\p{L}\d])/gu,
      '$2',
    )
    .replace(
      /\\([^\w\s])|&(\w+);/g,
      (all, sign?: string, name = '') =>
        sign ?? (Object.hasOwn(ENTITIES, String(name)) ? (ENTITIES[String(name)] ?? all) : all),
    )
    .trim();
}

/** The cells of a row of Markdown as they are written. A bar that is escaped or inside a link parts nothing. */
export function pipeCells(line: string): string[] {
  const cells = [''];
  for (const [piece] of line.trim().matchAll(/\[\[[^[\]]*\]\]|\\\||[^|[\\]+|./g))
    if (piece === '|') cells.push('');
    else cells[cells.length - 1] += piece.replaceAll('\\|', '|');
  return cells
    .slice(Number(cells[0] === ''), cells.at(-1) === '' ? -1 : undefined)
    .map((cell) => cell.trim());
}

function markdownTables(lines: string[]): MarkedTables {
  const found: MarkedTables = { tables: [], prose: [] };
  const isFenced = (line = ''): boolean => line.length > 2 && line.startsWith('|') && line.endsWith('|');
  let table: MarkedTable | undefined;
  let [heading, above] = ['', ''];
  lines.forEach((line, index) => {
    const next = lines[index + 1] ?? '';
    if (RULE.test(line)) return;
    if (!line.includes('|')) table = undefined;
    else if (!table && (RULE.test(next) || (isFenced(line) && isFenced(next)))) {
      found.tables.push((table = { title: heading || above, hasHeadings: RULE.test(next), rows: [] }));
      [heading, above] = ['', ''];
      // Markdown cannot do without a row of headings, so it is left empty.
      table.hasHeadings &&= pipeCells(line).some(Boolean);
    }
    if (table) addRow(table, index + 1, pipeCells(line).map(wordsOfMarkup));
    else if (/^#+ /.test(line)) heading = wordsOfMarkup(line.replace(/^#+ /, ''));
    else if (line !== '') found.prose.push((above = wordsOfMarkup(line)));
  });
  return found;
}

/** MediaWiki's source has a line for each cell or each row, so it is turned into Markdown. */
function fromWikiSource(text: string): string {
  return text.replace(/^\{\|.*\n([^]*?)^\|\}/gm, (_all, body: string) => {
    const [, caption = ''] = /^\|\+(.*)/m.exec(body) ?? [];
    const rows = body
      .replace(/^\|\+.*\n/m, '')
      .split(/^\|-.*\n/m)
      .filter((row) => row.trim() !== '');
    const lines = rows.map((row) => {
      const cells = row.split(/^[|!]|\|\||!!/m).slice(1);
      return `|${cells.map((cell) => cell.replace(/^[^|[]*="[^|]*\|/, '').replace(/\n/g, ' ')).join('|')}|`;
    });
    return [caption, ...(rows[0]?.startsWith('!') ? lines.toSpliced(1, 0, '|-|') : lines)].join('\n');
  });
}

function htmlTables(html: string): MarkedTables {
  const found: MarkedTables = { tables: [], prose: [] };
  /** What reaches down from the rows above, by column. */
  const spanning = new Map<number, { text: string; rows: number }>();
  let [text, title, depth, hidden, number] = ['', '', 0, 0, 0];
  let [cells, span, isHead]: [string[], { across: number; down: number }, boolean] = [
    [],
    { across: 1, down: 1 },
    true,
  ];
  function take(): string {
    const words = text.replace(/\s+/g, ' ').trim();
    text = '';
    return words;
  }
  function fillSpans(): void {
    for (let from = spanning.get(cells.length); from && from.rows-- > 0; from = spanning.get(cells.length))
      cells.push(from.text);
  }
  function closeCell(): void {
    const words = take();
    fillSpans();
    for (let column = 0; column < span.across; column++) {
      // One number beside several lines is one row.
      spanning.set(cells.length, {
        text: column > 0 || cells.length === 0 ? '' : words,
        rows: span.down - 1,
      });
      cells.push(column === 0 ? words : '');
    }
  }
  function closeOutside(name: string): void {
    const words = take();
    if (words !== '') title = words;
    if (words !== '' && !/^(h\d|title)$/.test(name)) found.prose.push(words);
  }
  const spanOf = (value: string | undefined): number =>
    Math.min(WIDEST_SPAN, Math.max(1, Number(value) || 1));
  new Parser({
    ontext: (piece) => void (text += hidden > 0 ? '' : piece),
    onopentag(name, { colspan, rowspan }) {
      if (name === 'script' || name === 'style') hidden++;
      if (name === 'table' && ++depth === 1) {
        closeOutside(name);
        found.tables.push({ title, hasHeadings: false, rows: [] });
        spanning.clear();
        [title, number] = ['', 0];
      } else if (depth === 1 && name === 'tr') [cells, isHead] = [[], true];
      else if (depth === 1 && (name === 'td' || name === 'th')) {
        [text, span] = ['', { across: spanOf(colspan), down: spanOf(rowspan) }];
        isHead &&= name === 'th';
      } else if (/^(br|p|div|li|t[dh])$/.test(name)) text += ' ';
    },
    onclosetag(name) {
      const table = found.tables.at(-1);
      if (name === 'script' || name === 'style') hidden--;
      if (name === 'table') depth--;
      else if (depth === 0 && /^(h\d|p|div|li|title)$/.test(name)) closeOutside(name);
      else if (depth !== 1 || !table) return;
      else if (name === 'caption') table.title = take();
      else if (name === 'td' || name === 'th') closeCell();
      else if (name === 'tr') {
        fillSpans();
        if (
          table.rows.length === 0 &&
          isHead &&
          cells.length > 1 &&
          cells.filter(Boolean).length === 1 &&
          cells[0]
        )
          table.title = cells[0];
        else {
          table.hasHeadings ||= isHead && table.rows.length === 0;
          addRow(table, ++number, cells);
        }
      }
    },
  }).end(html);
  return found;
}

/** A forum's table is HTML in square brackets, and a list is a table of one column. */
function asHtmlTable(text: string): string {
  if (/^[ \t]*\[table[\]= ]/im.test(text))
    return text.replaceAll('<', '&lt;').replace(/\[(\/?(?:table|t[rdh]|[biu]))(?:[= ][^[\]]*)?\]/gi, '<$1>');
  const isList = /^\s*<[ou]l[\s>]/i.test(text) && !/<table[\s>]/i.test(text);
  return isList ? text.replace(/<li(?=[\s>])/gi, '<tr><td').replace(/<\/li>/gi, '</td></tr>') : text;
}

export function markedTables(source: string): MarkedTables {
  const text = asHtmlTable(source);
  if (!text.includes('|') && !/<t(?:able|r)[\s>]/i.test(text)) return { tables: [], prose: [] };
  const { tables, prose } =
    /^\s*</.test(text) || /^[ \t]*<table[\s>]/im.test(text)
      ? htmlTables(/<table[\s>]/i.test(text) ? text : `<table>${text}</table>`)
      : markdownTables(
          (/^\|\}/m.test(text) ? fromWikiSource(text) : text).split('\n').map((line) => line.trim()),
        );
  return { tables: tables.filter(({ rows }) => rows.length > 0), prose };
}
