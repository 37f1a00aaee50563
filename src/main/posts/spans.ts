import {
  inlinesOf,
  nodesOf,
  type Block,
  type Inline,
  type Mark,
  type TableCell,
  type TaskItem,
} from '#rules/core/document';

// A line of text as nested spans, which is how both markups want it.
export type Span =
  { type: 'text' | 'address'; text: string } | { type: 'break' } | { type: Mark; spans: Span[] };

interface Run {
  span: Span;
  marks: Mark[];
}

/** Without the stop or bracket that ends the sentence around it. */
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)»'])/;
/** An invisible space keeps `@everyone` from calling anyone. An address for mail has a letter before the sign. */
const MENTION = /(?<![\p{L}\p{N}])@(?=[\p{L}\p{N}!&])|@(?=everyone|here)/gu;

export function withoutCalls(text: string): string {
  return text.replace(MENTION, '@\u200b');
}

function spansOfLine(line: string): Span[] {
  return line.split(ADDRESS).flatMap((piece, index): Span[] =>
    index % 2 === 1
      ? [{ type: 'address', text: piece }]
      : withoutCalls(piece)
          .split(/(\s+)/)
          .flatMap((text) => (text === '' ? [] : { type: 'text', text })),
  );
}

function runsOf(node: Inline): Run[] {
  if (node.type !== 'text') return node.type === 'hardBreak' ? [{ span: { type: 'break' }, marks: [] }] : [];
  const marks = (node.marks ?? []).map(({ type }) => type);
  return node.text
    .split(/[\r\n]+/)
    .flatMap((line, index): Span[] => [
      ...(index > 0 ? [{ type: 'break' } as const] : []),
      ...spansOfLine(line),
    ])
    .map((span) => ({ span, marks }));
}

function isSpace({ span }: Run): boolean {
  return span.type === 'break' || (span.type === 'text' && span.text.trim() === '');
}

function trimmed(runs: Run[]): Run[] {
  return runs.slice(
    Math.max(
      0,
      runs.findIndex((run) => !isSpace(run)),
    ),
    runs.findLastIndex((run) => !isSpace(run)) + 1,
  );
}

/** A marker that touches a space is not one, so a mark starts and ends on a word, and within a line. */
function nest(runs: Run[], wanted: Mark[]): Span[] {
  const spans: Span[] = [];
  for (let start = 0, run = runs[0]; run; run = runs[start]) {
    const mark = isSpace(run) ? undefined : run.marks.findLast((each) => wanted.includes(each));
    let end = start + 1;
    const last = spans.at(-1);
    if (mark) {
      while (runs[end]?.marks.includes(mark) && runs[end]?.span.type !== 'break') end++;
      const inner = trimmed(runs.slice(start, end));
      end = start + inner.length;
      spans.push({
        type: mark,
        spans: nest(
          inner,
          wanted.filter((each) => each !== mark),
        ),
      });
    } else if (last?.type === 'text' && run.span.type === 'text') last.text += run.span.text;
    else spans.push({ ...run.span });
    start = end;
  }
  return spans;
}

/** With only the marks that are `wanted`, and no space at the ends of its lines. */
export function spansOf(content: Inline[] | undefined, wanted: Mark[]): Span[] {
  const lines: Run[][] = [[]];
  for (const run of trimmed((content ?? []).flatMap(runsOf))) {
    if (run.span.type === 'break') lines.push([]);
    else lines.at(-1)?.push(run);
  }
  return lines.flatMap((line, index): Span[] => [
    ...(index > 0 ? [{ type: 'break' } as const] : []),
    ...nest(trimmed(line), wanted),
  ]);
}

/** The words of some spans, with no marks. */
export function flatText(spans: Span[]): string {
  return spans
    .map((span) => ('spans' in span ? flatText(span.spans) : span.type === 'break' ? ' ' : span.text))
    .join('');
}

/** All that is in a cell of a table, as one line. */
export function cellLine({ content }: TableCell): Inline[] {
  const space = { type: 'text', text: ' ' } as const;
  return nodesOf({ type: 'doc', content }).flatMap((node): Inline[] => {
    if (node.type === 'text') return [{ ...node, text: node.text.replace(/[\r\n]+/g, ' ') }];
    return node.type === 'hardBreak' ||
      node.type === 'paragraph' ||
      node.type === 'heading' ||
      node.type === 'codeBlock'
      ? [space]
      : [];
  });
}

/** Few chats and forums draw boxes to tick, so each task gets a sign. */
export function tasksAsList(tasks: TaskItem[]): Block {
  return {
    type: 'bulletList',
    content: tasks.map(({ attrs, content: [first, ...rest] }) => {
      const box = inlinesOf(attrs.checked ? '☑ ' : '☐ ');
      const [line, others] =
        first?.type === 'paragraph'
          ? [first.content ?? [], rest]
          : [[], [...(first ? [first] : []), ...rest]];
      return { type: 'listItem', content: [{ type: 'paragraph', content: [...box, ...line] }, ...others] };
    }),
  };
}
