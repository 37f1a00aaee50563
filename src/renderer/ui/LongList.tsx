import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';

const USUAL_ROW_PX = 34;
/** A list of about this height, a screenful, is drawn whole. */
const WHOLE_PX = 24 * USUAL_ROW_PX;

interface LongListProps<Row> {
  all: Row[];
  /** It is always drawn, as is the row that has the focus. */
  current?: Row;
  /** What the rows are, so that the gaps between them can be the same. */
  as: 'tr' | 'li';
  /** A guess, until they are measured. */
  rowHeight?: number;
  /** One element a row. */
  children: (row: Row, index: number) => ReactElement;
}

function scrollerOf(element: HTMLElement | null): HTMLElement | null {
  return !element || getComputedStyle(element).overflowY === 'auto'
    ? element
    : scrollerOf(element.parentElement);
}

function drawingOnce<Row>(all: Row[], draw: LongListProps<Row>['children']): (index: number) => ReactNode {
  const drawn: ReactNode[] = [];
  return (index) => (drawn[index] ??= all[index] !== undefined && draw(all[index], index));
}

/** The rows of a table or list that are near the view, so that a screen opens as fast with a thousand. */
export function LongList<Row>({
  all,
  current,
  as: Gap,
  rowHeight = USUAL_ROW_PX,
  children,
}: LongListProps<Row>): ReactNode {
  const [list, setList] = useState<{ rows: HTMLElement; scroller: HTMLElement | null; top: number }>();
  const start = useRef<HTMLTableRowElement & HTMLLIElement>(null);
  const focused = list?.rows.querySelector<HTMLElement>(':scope > :focus-within')?.dataset['index'];
  const kept = [current === undefined ? -1 : all.indexOf(current), Number(focused ?? -1)].filter(
    (index) => index >= 0 && index < all.length,
  );
  const screenful = Math.floor(WHOLE_PX / rowHeight);
  const virtual = useVirtualizer({
    count: all.length,
    enabled: all.length > screenful,
    overscan: Math.ceil(screenful / 5),
    scrollMargin: list?.top,
    initialRect: { width: 0, height: rowHeight },
    initialOffset: () => list?.scroller?.scrollTop ?? 0,
    useFlushSync: false,
    estimateSize: () => rowHeight,
    getScrollElement: () => list?.scroller ?? null,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...kept])].toSorted((a, b) => a - b),
  });
  const items = virtual.getVirtualItems();
  // Scrolling and measuring then draw only the rows that have come into view.
  const rowAt = useMemo(() => drawingOnce(all, children), [all, children]);

  useLayoutEffect(() => {
    const rows = start.current?.parentElement;
    if (!rows) return;
    const scroller = scrollerOf(rows);
    const top = Math.round(
      (start.current?.getBoundingClientRect().top ?? 0) -
        (scroller?.getBoundingClientRect().top ?? 0) +
        (scroller?.scrollTop ?? 0),
    );
    if (rows !== list?.rows || top !== list.top) setList({ rows, scroller, top });
    rows.querySelectorAll<HTMLElement>(':scope > :not([aria-hidden])').forEach((row, position) => {
      row.dataset['index'] = String(items[position]?.index);
      virtual.measureElement(row);
    });
  }, [items, list, virtual]);

  if (all.length <= screenful) return all.map(children);
  const top = list?.top ?? 0;
  const gap = (key: string, height: number): ReactNode =>
    height > 0 && <Gap key={key} aria-hidden style={{ height, flex: 'none' }} />;
  return [
    <Gap key="start" ref={start} aria-hidden />,
    ...items.flatMap(({ index, start: from }, position) => [
      gap(`before ${index}`, from - (items[position - 1]?.end ?? top)),
      rowAt(index),
    ]),
    gap('end', virtual.getTotalSize() + top - (items.at(-1)?.end ?? top)),
  ];
}
