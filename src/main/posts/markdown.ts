import type { BlockContent, PhrasingContent } from 'mdast';
import { gfmStrikethroughToMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { codeOf, type Block, type Mark } from '#rules/core/document';
import { cellLine, flatText, spansOf, tasksAsList, withoutCalls, type Span } from './spans';

const NODES = { bold: 'strong', italic: 'emphasis', strike: 'delete' } as const;
const MARKED: Mark[] = ['bold', 'code', 'italic', 'strike'];

const OPTIONS: Options = {
  bullet: '-',
  rule: '-',
  extensions: [gfmStrikethroughToMarkdown(), gfmTableToMarkdown({ tablePipeAlign: false })],
  // Chats and forums give these a meaning that plain Markdown does not.
  unsafe: ['|', ']', '<', '>', '#', '&'].map((character) => ({
    character,
    inConstruct: 'phrasing',
    notInConstruct: 'autolink',
  })),
  // Chats show the backslash of the other kind of break.
  handlers: { break: () => '  \n' },
};

function phrasing(span: Span): PhrasingContent[] {
  if (span.type === 'break') return [span];
  if (span.type === 'code') return [{ type: 'inlineCode', value: flatText(span.spans) }];
  if ('spans' in span) {
    const children = span.spans.flatMap(phrasing);
    return span.type === 'underline' ? children : [{ type: NODES[span.type], children }];
  }
  const text = { type: 'text', value: span.text } as const;
  return [span.type === 'address' ? { type: 'link', url: span.text, children: [text] } : text];
}

function flow(node: Block): BlockContent[] {
  switch (node.type) {
    case 'paragraph':
    case 'heading': {
      const children = spansOf(node.content, MARKED).flatMap(phrasing);
      if (children.length === 0) return [];
      if (node.type === 'paragraph') return [{ type: 'paragraph', children }];
      const depth = ([1, 2, 3, 4, 5] as const).find((level) => level === node.attrs.level) ?? 6;
      return [
        {
          type: 'heading',
          depth,
          children: children.map((child) => (child.type === 'break' ? { type: 'text', value: ' ' } : child)),
        },
      ];
    }
    case 'bulletList':
    case 'orderedList':
      return [
        {
          type: 'list',
          spread: false,
          ...(node.type === 'orderedList' && { ordered: true, start: node.attrs.start }),
          children: node.content.map(({ content }) => ({
            type: 'listItem',
            spread: false,
            children: content.flatMap(flow),
          })),
        },
      ];
    case 'taskList':
      return flow(tasksAsList(node.content));
    case 'table':
      return [
        {
          type: 'table',
          children: node.content.map((row) => ({
            type: 'tableRow',
            children: row.content.map((cell) => ({
              type: 'tableCell',
              children: spansOf(cellLine(cell), MARKED).flatMap(phrasing),
            })),
          })),
        },
      ];
    case 'codeBlock':
      return [{ type: 'code', value: withoutCalls(codeOf(node)) }];
    case 'blockquote':
      return [{ type: 'blockquote', children: node.content.flatMap(flow) }];
    case 'horizontalRule':
      return [{ type: 'thematicBreak' }];
    case 'image':
      return [];
  }
}

export function writeMarkdown(blocks: Block[]): string {
  return toMarkdown({ type: 'root', children: blocks.flatMap(flow) }, OPTIONS) || '\n';
}
