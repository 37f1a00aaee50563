// The tables in a note, read as roll tables.
import { nodesOf, plainText, type NoteBody, type NoteTable, isDocument } from '../../core/document';
import type { Text } from '../../core/words';
import type { Cells } from './table-cells';

export function tablesIn(body: NoteBody): NoteTable[] {
  return isDocument(body) ? nodesOf(body).filter((node) => node.type === 'table') : [];
}

export function cellsIn(
  table: NoteTable,
  say: (text: Text) => string,
  nameOf?: (id: number) => string,
): Cells {
  const hasHeadings = table.content[0]?.content.every(({ type }) => type === 'tableHeader') ?? false;
  const rows = table.content.map((row, index) => ({
    number: index + 1,
    cells: row.content.map(({ content }) => plainText({ type: 'doc', content }, say, nameOf)),
  }));
  return {
    headings: hasHeadings ? (rows[0]?.cells ?? []) : [],
    rows: rows.slice(Number(hasHeadings)).filter(({ cells }) => cells.some(Boolean)),
  };
}
