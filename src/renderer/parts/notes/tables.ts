// Tables in the editor: what is pasted, and the button above each that can be rolled.
import type { Node } from '@tiptap/pm/model';
import { Plugin, PluginKey } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { isRollable, readCells, type Cells } from '#rules/common/library/table-cells';

const WIDEST_SPAN = 50;

/** A note's cells span no others, so each that did gets empty ones beside and under it. */
export function withoutSpans(html: string): string {
  if (!/(?:col|row)span/i.test(html)) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const { rows } of page.querySelectorAll('table'))
    [...rows].forEach((row, at) => {
      for (let column = 0, cell = row.cells[0]; cell; cell = row.cells[++column]) {
        const { colSpan, rowSpan } = cell;
        cell.removeAttribute('colspan');
        cell.removeAttribute('rowspan');
        for (let more = 1; more < Math.min(colSpan, WIDEST_SPAN); more++)
          Object.assign(row.insertCell(column + 1), { rowSpan });
        const below = rowSpan > 1 ? rows[at + 1] : undefined;
        if (below) below.insertCell(Math.min(column, below.cells.length)).rowSpan = rowSpan - 1;
      }
    });
  return page.documentElement.outerHTML;
}

/** In the order that `note.roll` counts them, each with its position. */
export function tablesOf(document: Node): { table: Node; at: number }[] {
  const tables: { table: Node; at: number }[] = [];
  document.descendants((node, at) => {
    if (node.type.name === 'table') tables.push({ table: node, at });
    return !node.isTextblock;
  });
  return tables;
}

function cellsOf({ children: lines }: Node): Cells {
  const hasHeadings = lines[0]?.children.every(({ type }) => type.name === 'tableHeader') ?? false;
  const rows = lines.map(({ children }, number) => ({
    number,
    cells: children.map(({ textContent }) => textContent.trim()),
  }));
  return { headings: hasHeadings ? (rows[0]?.cells ?? []) : [], rows: rows.slice(Number(hasHeadings)) };
}

/** A table that is not edited stays the same node, so it is read once. */
const diceOfTable = new WeakMap<Node, string>();

function diceOf(table: Node): string {
  let dice = diceOfTable.get(table);
  if (dice !== undefined) return dice;
  const cells = cellsOf(table);
  diceOfTable.set(table, (dice = isRollable(cells) ? readCells(cells).dice : ''));
  return dice;
}

export const ROLL_BUTTONS = new PluginKey('rollButtons');

export function rollButtons(label: (dice: string) => string, roll: (table: number) => void): Plugin {
  function button(text: string, table: number): HTMLElement {
    const element = Object.assign(document.createElement('button'), {
      type: 'button',
      className: 'note-roll',
      textContent: text,
    });
    element.addEventListener('click', () => roll(table));
    return element;
  }
  const decorations = ({ doc }: { doc: Node }): DecorationSet =>
    DecorationSet.create(
      doc,
      tablesOf(doc).flatMap(({ table, at }, index) => {
        const text = diceOf(table) && label(diceOf(table));
        return text
          ? Decoration.widget(at, () => button(text, index), {
              key: `${index} ${text}`,
              stopEvent: () => true,
              ignoreSelection: true,
            })
          : [];
      }),
    );
  return new Plugin({ key: ROLL_BUTTONS, props: { decorations } });
}
