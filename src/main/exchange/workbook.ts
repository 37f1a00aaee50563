// Reads the sheets of an .xlsx workbook as the cells that they show. A formula gives its last result.
import { posix } from 'node:path';
import { Parser } from 'htmlparser2';
import { format, isDateFormat, isPercentFormat } from 'numfmt';
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import { sum } from '#rules/core/prompts';
import { reject } from '#rules/core/rejection';
import { decode } from './decode';
import { tidy } from './tidy';
import { HEAD_ROWS, type Grid, type GridRow } from './grid';
import type { PackedFile } from './zip';

export interface WorkbookSheet {
  name: string;
  isHidden: boolean;
  /** A chart has no rows. */
  read(): Grid;
}

type Attributes = Record<string, string | undefined>;

interface Listener {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what stood in the element, if it has no others in it. */
  close?: (name: string, text: string) => void;
}

const WORKBOOK = 'xl/workbook.xml';
const DAYS_FROM_1900_TO_1904 = 1462;

/** The formats that a workbook refers to by number alone, where they change what a cell means. */
function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return '0%';
  if (id === 46) return '[h]:mm:ss';
  return (id >= 14 && id <= 22) || id === 45 || id === 47 ? 'yyyy-mm-dd' : 'General';
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function readXml(file: PackedFile | undefined, { open, close }: Listener): void {
  let text = '';
  new Parser(
    {
      onopentag(name, attributes) {
        text = '';
        open?.(localName(name), attributes);
      },
      ontext: (piece) => void (text += piece),
      onclosetag: (name) => close?.(localName(name), text),
    },
    { xmlMode: true },
  ).end(file ? decode(file.read()) : '');
}

/** Gathers the runs of a styled string, without the reading aids of Japanese. */
function stringReader(): Required<Listener> & { take: () => string } {
  let [text, isAid] = ['', false];
  return {
    open: (name) => void (isAid ||= name === 'rPh'),
    close(name, piece) {
      if (name === 'rPh') isAid = false;
      if (name === 't' && !isAid) text += piece;
    },
    take() {
      const whole = text.replace(/_x([\da-f]{4})_/gi, (_all, code: string) =>
        String.fromCodePoint(Number.parseInt(code, 16) || 32),
      );
      text = '';
      return tidy(whole).trim();
    },
  };
}

function sharedStrings(file: PackedFile | undefined): string[] {
  const [strings, reader] = [Array<string>(), stringReader()];
  readXml(file, {
    open: reader.open,
    close: (name, text) => (name === 'si' ? void strings.push(reader.take()) : reader.close(name, text)),
  });
  return strings;
}

type Show = (value: number) => string;

/** Money and grouping are left out, so that the figure stays exact. */
function showing(code: string, epoch: number): Show | undefined {
  if (/^0{2,3}$/.test(code)) return (value) => String(value).padStart(code.length, '0');
  if (code.length > 255) return undefined;
  if (isPercentFormat(code)) return (value) => `${Number((value * 100).toPrecision(15))}%`;
  if (!isDateFormat(code)) return undefined;
  return (value) =>
    /\[[hms]+\]/i.test(code) || value < 1
      ? format('[h]:mm:ss', value)
      : format(Number.isInteger(value) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm', value + epoch);
}

function cellStyles(file: PackedFile | undefined, epoch: number): (Show | undefined)[] {
  const codes = new Map<string | undefined, string | undefined>();
  const styles: (Show | undefined)[] = [];
  let isInCells = false;
  readXml(file, {
    open(name, { numFmtId, formatCode }) {
      if (name === 'numFmt' && !codes.has(numFmtId)) codes.set(numFmtId, formatCode);
      if (name === 'cellXfs') isInCells = true;
      if (name === 'xf' && isInCells)
        styles.push(showing(codes.get(numFmtId) ?? builtInFormat(Number(numFmtId)), epoch));
    },
    close: (name) => void (isInCells &&= name !== 'cellXfs'),
  });
  return styles;
}

/** `C7` is column 2, counted from 0, of row 7. */
function addressOf(reference: string): { column: number; row: number } {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  return {
    column: Array.from(letters).reduce((all, letter) => all * 26 + Number.parseInt(letter, 36) - 9, 0) - 1,
    row: Number(row),
  };
}

/** A value that is merged down a column holds for each row. In the first column, those rows are one entry. */
function merge(rows: Map<number, GridRow>, reference: string): void {
  const [from, to = from] = reference.split(':').map(addressOf);
  const first = from && rows.get(from.row);
  const text = from && first?.cells[from.column];
  if (!to || !first || !text) return;
  if (to.column > from.column && first.cells.filter(Boolean).length === 1) first.isBanner = true;
  if (first.cells.findIndex(Boolean) === from.column) return;
  for (
    let row = rows.get(from.row + 1);
    row && row.number <= to.row && !row.cells[from.column];
    row = rows.get(row.number + 1)
  ) {
    row.cells[from.column] = text;
    if (first.figures?.includes(from.column)) row.figures?.push(from.column);
  }
}

function readCells(file: PackedFile | undefined, strings: string[], styles: (Show | undefined)[]): Grid {
  const rows = new Map<number, GridRow>();
  const inline = stringReader();
  let [number, column, value] = [0, -1, ''];
  let cell: Attributes = {};
  function put(): void {
    const { t: type = 'n', s: style } = cell;
    const figure = type === 'n' && value !== '' ? Number(Number(value).toPrecision(15)) : Number.NaN;
    const shown = Number.isFinite(figure) ? styles[Number(style)]?.(figure) : undefined;
    const words = {
      s: strings[Number(value || Number.NaN)],
      b: value === '1' ? 'true' : 'false',
      inlineStr: inline.take(),
    };
    const text =
      type === 's' || type === 'b' || type === 'inlineStr'
        ? words[type]
        : (shown ?? (Number.isFinite(figure) ? String(figure) : tidy(value).trim()));
    if (!text || column < 0) return;
    if (column >= LIMITS.columns) reject('error.limit.columns', { limit: LIMITS.columns });
    const row = rows.get(number) ?? { number, cells: [], figures: [] };
    if (rows.set(number, row).size > LIMITS.rows + HEAD_ROWS)
      reject('error.limit.rows', { limit: LIMITS.rows });
    row.cells[column] = text;
    if (Number.isFinite(figure) && shown === undefined) row.figures?.push(column);
  }
  readXml(file, {
    open(name, attributes) {
      const { r: reference, ref = '' } = attributes;
      if (name === 'row') [number, column] = [Number(reference) || number + 1, -1];
      else if (name === 'c')
        [cell, value, column] = [attributes, '', reference ? addressOf(reference).column : column + 1];
      else if (name === 'mergeCell') merge(rows, ref);
      else inline.open(name, attributes);
    },
    close(name, text) {
      if (name === 'v') value = text;
      else if (name === 'c') put();
      else inline.close(name, text);
    },
  });
  return {
    rows: [...rows.values()].map((row) => ({
      ...row,
      cells: Array.from(row.cells, (text: string | undefined) => text ?? ''),
    })),
  };
}

export function isWorkbook(files: PackedFile[]): boolean {
  return files.some(({ path }) => path === WORKBOOK);
}

export function sheetsOf(files: PackedFile[]): WorkbookSheet[] {
  const limit = LIMITS.workbookMegabytes;
  if (sum(files.map(({ size }) => size)) > limit * MEGABYTE) reject('error.limit.workbook', { limit });
  const byPath = new Map(files.map((file) => [file.path, file]));
  /** By the id of the relationship, and by the last word of its type. */
  const related = new Map<string | undefined, PackedFile | undefined>();
  readXml(byPath.get('xl/_rels/workbook.xml.rels'), {
    open(_name, { Id, Type = '', Target = '' }) {
      const file = byPath.get(posix.resolve('/xl', Target).slice(1));
      related.set(Id, file).set(posix.basename(Type), file);
    },
  });
  const listed: Attributes[] = [];
  let epoch = 0;
  readXml(byPath.get(WORKBOOK), {
    open(name, attributes) {
      if (name === 'sheet') listed.push(attributes);
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes['date1904'] ?? ''))
        epoch = DAYS_FROM_1900_TO_1904;
    },
  });
  if (listed.length > LIMITS.sheets) reject('error.limit.sheets', { limit: LIMITS.sheets });
  const [strings, styles] = [
    sharedStrings(related.get('sharedStrings')),
    cellStyles(related.get('styles'), epoch),
  ];
  const taken = new Set<PackedFile>();
  return listed.map(({ name = '', state = 'visible', ...rest }) => {
    const file = related.get(Object.entries(rest).find(([key]) => localName(key) === 'id')?.[1]);
    if (!file || taken.has(file)) reject('error.import.brokenZip');
    taken.add(file);
    return { name: tidy(name), isHidden: state !== 'visible', read: () => readCells(file, strings, styles) };
  });
}
