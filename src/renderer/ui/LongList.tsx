import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

const USUAL_ROW_PX = 34;
/** A list of about a screenful is drawn whole. */
const OVERSCAN = 24;

interface LongListProps<Row> {
  all: Row[];
  /** It is always drawn, as is the row that has the focus. */
  current?: Row;
  /** What the rows are, so that the gaps between them can be the same. */
  as: 'tr' | 'li';
  /** One element a row. */
  children: (row: Row, index: number) => ReactElement;
}

function scrollerOf(element: HTMLElement | null): HTMLElement | null {
  return !element || getComputedStyle(element).overflowY === 'auto'
    ? element
    : scrollerOf(element.parentElement);
}

/** The rows of a table or list that are near the view, so that a screen opens as fast with a thousand. */
export function LongList<Row>({ all, current, as: Gap, children }: LongListProps<Row>): ReactNode {
  const [list, setList] = useState<{ rows: HTMLElement; scroller: HTMLElement | null; top: number }>();
  const start = useRef<HTMLTableRowElement & HTMLLIElement>(null);
  const focused = list?.rows.querySelector<HTMLElement>(':scope > :focus-within')?.dataset['index'];
  const kept = [current === undefined ? -1 : all.indexOf(current), Number(focused ?? -1)].filter(
    (index) => index >= 0 && index < all.length,
  );
  const virtual = useVirtualizer({
    count: all.length,
    enabled: all.length > OVERSCAN,
    overscan: OVERSCAN / 2,
    scrollMargin: list?.top,
    initialRect: { width: 0, height: (USUAL_ROW_PX * OVERSCAN) / 2 },
    initialOffset: () => list?.scroller?.scrollTop ?? 0,
    useFlushSync: false,
    estimateSize: () => USUAL_ROW_PX,
    getScrollElement: () => list?.scroller ?? null,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...kept])].toSorted((a, b) => a - b),
  });
  const items = virtual.getVirtualItems();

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

  if (all.length <= OVERSCAN) return all.map(children);
  const top = list?.top ?? 0;
  const gap = (key: string, height: number): ReactNode =>
    height > 0 && <Gap key={key} aria-hidden style={{ height, flex: 'none' }} />;
  return [
    <Gap key="start" ref={start} aria-hidden />,
    ...items.flatMap(({ index, start: from }, position) => {
      const row = all[index];
      return [
        gap(`before ${index}`, from - (items[position - 1]?.end ?? top)),
        row !== undefined && children(row, index),
      ];
    }),
    gap('end', virtual.getTotalSize() + top - (items.at(-1)?.end ?? top)),
  ];
}
